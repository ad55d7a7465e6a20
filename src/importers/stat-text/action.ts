// A named paragraph of a stat block, as the actions that it gives.
import { spend } from '../../budget.ts';
import { average } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import { allEffects, findEffect, ofType } from '../../engine/actions/effect-tree.ts';
import type { Size } from '../../model/abilities.ts';
import { ACTION, type Action, type Effect } from '../../model/action.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Resource } from '../../model/resource.ts';
import type { SavedAttack, Sheet } from '../../model/sheet.ts';
import type { Trigger } from '../../model/trait.ts';
import { clip } from '../../text/markdown.ts';
import { fold } from '../../text/typed.ts';
import { castingFreely, ONCE_A_ROUND } from './actor-rules.ts';
import { type NamedAction, readAttack } from './attack.ts';
import { formsIn } from './form-rules.ts';
import { labelled, readHeading } from './heading.ts';
import { type Option, optionKey, readMultiattack, routinesIn } from './multiattack.ts';
import { note } from './outcomes.ts';
import { Paragraph, type Setting } from './paragraph.ts';
import { diceIn, leading, unlessUnreadable, whole } from './phrases.ts';
import { readSentences, understands } from './rules.ts';
import { noteTexts, type Sentence, sentencesOf } from './sentences.ts';

export type { NamedAction };

export interface ReadAction {
  actions: NamedAction[];
  /** The limit in its name. */
  resources: Resource[];
  /** An attack in few words, for the sheet. */
  saved?: SavedAttack;
}

const MOST_PARTS = 10;
const EFFECT_COST = 30;
/** "Fire Breath." within a paragraph, or a bullet. */
const SUBHEADING = /^[*_]{0,3}([A-Z][a-z'-]{1,20}(?: [A-Z][a-z'-]{1,20}){1,3})\.[*_]{0,3}$/;
const INTRODUCES = whole('SELF (?:uses one of the following WORDS:?|emits a magical [a-z]{1,12})');
const IN_ORDER = whole(
  'each time it [a-z]{1,12} before finishing a long rest, [a-z ]{1,40} the effect is different, as detailed below',
);
const HEARD_WITHIN = whole(
  'each creature within (?<feet>FEET) ft of SELF and able to hear the [a-z]{1,12} must make a save',
);
const MAKES = leading('SELF (?:makes |(?=uses ))');
const MOVES_AND = leading(
  '(?<moves>SELF (?:can )?(?:moves?|teleports?|fly|flies) up to [a-z\\d ]{1,80}),? and (?=it makes )',
);
const SWALLOWS = whole(
  'SELF makes one (?<name>WORDS) attack against an? (?<size>SIZE) or smaller (?:target|creature) it is grappling',
);
const SPELL_ATTACK = whole(
  '(?:you )?make a (?<way>melee|ranged) spell attack(?: against (?:the|a|one) (?:target|creature))?',
);
const ON_A_HIT = leading('on a hit, ');
const ROLLED_ATTACKS = whole('SELF makes (?<dice>[1-9]d[2-8]) (?<name>WORDS) attacks');
const PERCEIVES = whole('SELF makes a wisdom \\(perception\\) check');
const BITE_DAMAGE = /(?:that creature|the target) takes the bite's damage(?: and|, the target)/;

const notesOf = (sentences: Sentence[]): Effect[] => noteTexts(sentences).map(note);

const isAttack = ({ kind, routines }: Action): boolean => kind === 'attack' && !routines;

function optionOf(action: NamedAction): Option {
  const { name, range, spends, needs, effects } = action;
  const [first] = ofType(findEffect(effects, 'attack')?.hit ?? [], 'damage');
  return {
    name,
    key: optionKey(fold(name)),
    melee: isAttack(action) && range?.reach !== undefined,
    ranged: isAttack(action) && range?.feet !== undefined,
    damage: first?.amounts.reduce((sum, { dice }) => sum + average(parseDice(dice)), 0) ?? 0,
    special: Boolean(spends || needs?.some(({ holding, ...test }) => Object.keys(test).length)) || effects.length > 1,
  };
}

/** Another way to make an attack, such as "Spear (two-handed)", is left to the DM to choose. */
function optionsAmong(known: NamedAction[]): Option[] {
  spend(known.length * 2);
  const options = known.filter(({ cost, routines }) => cost === 'action' && !routines).map(optionOf);
  return options.filter((one, index) => options.findIndex(({ key }) => key === one.key) === index);
}

export function plainAction(name: string, sentences: Sentence[], setting?: Setting): NamedAction {
  const paragraph = new Paragraph(name, false, setting);
  readSentences(paragraph, sentences);
  const effects: Effect[] = paragraph.finish();
  return { name, kind: 'other', cost: 'action', ...paragraph.terms, effects };
}

/** "The frog makes one bite attack against a Small or smaller target it is grappling. If the attack hits, …" */
function swallowing(name: string, [first, ...rest]: Sentence[], known: NamedAction[]): NamedAction[] | undefined {
  const found = SWALLOWS(first?.plain ?? '');
  const bite = found && known.find((one) => isAttack(one) && optionKey(fold(one.name)) === found.name);
  const attack = bite && findEffect(bite.effects, 'attack');
  if (!attack) return undefined;
  const paragraph = new Paragraph(name);
  paragraph.need({ maxSize: found.size as Size, from: ['grappled'] });
  readSentences(
    paragraph,
    rest.map(({ text, plain }) => ({ text, plain: plain.replace(BITE_DAMAGE, 'the target') })),
  );
  const hit = [...attack.hit.filter(({ type }) => type === 'damage'), ...paragraph.finish()];
  return [{ ...bite, ...paragraph.terms, name, kind: 'other', targets: 1, effects: [{ ...attack, hit }] }];
}

/** "The dragon makes a tail attack", with one action for each choice that it gives. */
function borrowing(name: string, [first, ...rest]: Sentence[], known: NamedAction[]): NamedAction[] | undefined {
  const { moves, rest: makes = first?.plain ?? '' } = MOVES_AND(first?.plain ?? '') ?? {};
  const phrase = MAKES(makes)?.rest;
  const paragraph = new Paragraph(name);
  if (!phrase || (moves && !understands(paragraph, moves))) return undefined;
  for (const sentence of rest)
    if (!(ONCE_A_ROUND(sentence.plain) && understands(paragraph, sentence.plain))) paragraph.leaveToDm(sentence);
  const others = paragraph.finish();
  const routines = routinesIn(optionsAmong(known), phrase);
  const actions = routines.map((routine, index): NamedAction => {
    const steps = routine.flatMap((step) => known.find((one) => one.name === step) ?? []);
    const { kind, ...terms } = steps[0] as NamedAction;
    return {
      ...terms,
      ...(kind === 'attack' && { targets: 1 }),
      name: index ? labelled(name, clip(terms.name, LIMITS.name / 2)) : name,
      kind: 'other',
      effects: [...steps.flatMap(({ effects }) => effects), ...others],
    };
  });
  return actions.length ? actions : undefined;
}

/** As a spell words it: "Make a ranged spell attack against the target. On a hit, the target takes …" */
function castAttack(name: string, [first, second, ...rest]: Sentence[]): NamedAction[] | undefined {
  const { way } = SPELL_ATTACK(first?.plain ?? '') ?? {};
  const onHit = ON_A_HIT(second?.plain ?? '')?.rest;
  if (!way || !second || !onHit) return undefined;
  const paragraph = new Paragraph(name, true);
  readSentences(paragraph, [{ ...second, plain: onHit }, ...rest]);
  const effects: Effect[] = [{ type: 'attack', hit: paragraph.finish() }];
  return [
    { name, kind: 'attack', cost: 'action', spell: {}, ...(way === 'melee' && { range: { reach: 5 } }), effects },
  ];
}

/** "The dragon makes a Wisdom (Perception) check." */
function checking(name: string, sentences: Sentence[]): NamedAction[] | undefined {
  if (sentences.length !== 1 || !PERCEIVES(sentences[0]?.plain ?? '')) return undefined;
  const effects: Effect[] = [{ type: 'check', check: { ability: 'wis', skill: 'perception' }, pass: [] }];
  return [{ name, kind: 'other', cost: 'action', targets: 'self', effects }];
}

/** The several breaths under one heading, or the bullets of a lair. */
function parts(name: string, sentences: Sentence[]): NamedAction[] | undefined {
  const starts = [...sentences.keys()].filter(
    (index) => /^- /.test(sentences[index]?.text ?? '') || SUBHEADING.test(sentences[index]?.text ?? ''),
  );
  if (starts.length < 2 || starts.length > MOST_PARTS) return undefined;
  const opening = sentences.slice(0, starts[0]);
  const isInOrder = opening.some(({ plain }) => IN_ORDER(plain));
  const feet = opening.map(({ plain }) => HEARD_WITHIN(plain)?.feet).find(Boolean);
  const preface = notesOf(
    opening.filter(({ plain }) => ![INTRODUCES, IN_ORDER, HEARD_WITHIN].some((one) => one(plain))),
  );
  return starts.map((start, index) => {
    const [first, ...body] = sentences.slice(start, starts[index + 1]) as [Sentence, ...Sentence[]];
    const title = SUBHEADING.exec(first.text)?.[1];
    const { effects, ...action } = title
      ? plainAction(clip(title, LIMITS.name), body)
      : plainAction(labelled(name, String(index + 1)), [...sentencesOf(first.text.slice(2)), ...body]);
    return {
      ...action,
      ...(isInOrder && { nthUse: index + 1 }),
      ...(feet && { area: { shape: 'emanation', feet: Number(feet) } }),
      effects: [...effects, ...preface],
    };
  });
}

/** Steps of a Multiattack that are no actions of their own, by the words that name them. */
function extraSteps(sentences: Sentence[], known: NamedAction[]): { key: string; action: NamedAction }[] {
  return sentences.slice(0, MOST_PARTS).flatMap(({ plain }) => {
    if (/ casts one spell$|a use of .*spellcasting/.test(plain)) {
      const effects = [{ ...castingFreely('any'), self: true }];
      return {
        key: 'spell',
        action: { name: 'Spell', kind: 'other', cost: 'action', targets: 'self', asStep: {}, effects },
      };
    }
    const { dice, name } = ROLLED_ATTACKS(plain) ?? {};
    const one = known.find((action) => isAttack(action) && fold(action.name) === name);
    const repeats = dice && unlessUnreadable(() => diceIn(dice));
    if (!one || !repeats) return [];
    const effects = one.effects.map((effect) => (effect.type === 'attack' ? { ...effect, repeats } : effect));
    return {
      key: `${dice} ${name}`,
      action: { ...one, name: labelled(one.name, `${repeats} times`), asStep: {}, effects },
    };
  });
}

function multiattack(name: string, sentences: Sentence[], known: NamedAction[]): NamedAction[] | undefined {
  if (!/^multiattack\b/i.test(name)) return undefined;
  const steps = extraSteps(sentences, known);
  const options = [
    ...optionsAmong(known),
    ...steps.map(({ key, action }) => ({ ...optionOf(action), key, special: true })),
  ];
  const { routines, provisos, unread } = readMultiattack(options, sentences);
  const forms = formsIn(name);
  const aside = forms.forms ? undefined : /\((.+)\)/.exec(name)?.[1];
  const effects = notesOf([...(aside ? [{ text: `${aside}.`, plain: '' }] : []), ...unread]);
  const action = { name: 'Multiattack', cost: 'action', effects, ...forms } as const;
  if (!routines.length) return [{ ...action, kind: 'other' }];
  return [
    { ...action, kind: 'attack', routines, ...(provisos.length > 0 && { provisos }) },
    ...steps.map(({ action }) => action),
  ];
}

/** An action that would not fit on a sheet is left to the DM whole. */
export function checked(action: NamedAction, sentences: Sentence[]): NamedAction {
  spend(EFFECT_COST * allEffects(action.effects).length);
  const { name, cost, spends, amount } = action;
  const fits = (action.effects.length > 0 || action.routines || action.choices) && ACTION.safeParse(action).success;
  return fits ? action : { name, kind: 'other', cost, spends, amount, effects: notesOf(sentences) };
}

/** `known` are the creature's other actions, which a Multiattack or a legendary action may name. `triggers` is added to. */
export function readAction(
  title: string,
  text: string,
  sheet: Sheet,
  known: NamedAction[] = sheet.actions ?? [],
  triggers?: Trigger[],
): ReadAction {
  const { name, limit } = readHeading(title);
  const sentences = sentencesOf(text).filter(({ plain }, index) => index || plain !== fold(name));
  const several = multiattack(name, sentences, known) ?? parts(name, sentences);
  const attack = several ? undefined : readAttack(name, sentences, sheet, { known, triggers });
  const actions = several ??
    attack?.actions ??
    swallowing(name, sentences, known) ??
    castAttack(name, sentences) ??
    checking(name, sentences) ??
    borrowing(name, sentences, known) ?? [plainAction(name, sentences, { known, triggers })];
  return {
    actions: actions.map((action) =>
      checked({ ...formsIn(name), ...action, ...(limit && { spends: limit.id }) }, sentences),
    ),
    resources: limit ? [limit] : [],
    saved: attack?.saved,
  };
}
