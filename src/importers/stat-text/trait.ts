// A trait's paragraph, as what it changes in a fight, the actions that it gives, and reminders of the rest.

import { spend } from '../../budget.ts';
import { findEffect } from '../../engine/actions/effect-tree.ts';
import { TRIGGER_EFFECTS } from '../../model/effect.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import { TRAITS, type Trait } from '../../model/trait.ts';
import { checked, type NamedAction, plainAction } from './action.ts';
import { BODY_TRAITS } from './body-traits.ts';
import { type Heading, readHeading } from './heading.ts';
import { type Gives, KNOWN_TRAITS, MOMENT_WORDS, OUTSIDE_A_FIGHT } from './known-traits.ts';
import { MAGIC_TRAITS } from './magic-traits.ts';
import { note } from './outcomes.ts';
import { Paragraph } from './paragraph.ts';
import { leading, unlessUnreadable, whole } from './phrases.ts';
import { understands } from './rules.ts';
import { noteTexts, type Sentence, sentencesOf } from './sentences.ts';
import type { Given, TraitRule } from './trait-rule.ts';

export interface ReadTrait {
  /** Undefined if it changes nothing in a fight. */
  trait?: Trait;
  actions: NamedAction[];
  resources: Resource[];
}

const TRAITS_COST = 30;

const AS_BONUS_ACTION = whole('as a bonus action, .+|.+ (?:as|use) a bonus action(?: .+)?');
const AS_ACTION = whole('(?:if [^,]{1,60}, )?SELF can use its action to .+');
const AT_DEATH = leading('when SELF dies, it explodes(?: in [a-z ]{1,40}$|, and )');
const STARTS_NEAR = whole(
  '(?:any|each) (?<who>creature|humanoid)(?: hostile to SELF)? that starts its turn (?<near>within FEET ft of .+?)(?:, unless SELF is incapacitated)?',
);
const GAZES = whole(
  '(?:if|when) a creature (?:that can see OWN eyes )?starts its turn (?<near>within FEET ft) of .+, SELF can force (?:it|the creature) to make (?<save>a dc DC SAVE save)(?: if .+)?',
);
const BURNS_NEAR = whole(
  "at the start of each of OWN turns, each creature within (?<feet>FEET) ft of it (?<takes>takes DAMAGE)(?:, and flammable objects in the aura that aren't being worn or carried ignite)?",
);

/** Off the map the bot cannot see who stands near, so the DM is reminded, and names the targets of an action that costs nothing. */
function areaTrait(name: string, [first, ...rest]: Sentence[]): Gives | undefined {
  if (!first) return undefined;
  const { plain } = first;
  const [death, near, gaze, burns] = [AT_DEATH(plain), STARTS_NEAR(plain), GAZES(plain), BURNS_NEAR(plain)];
  const opening = near
    ? `each ${near.who} ${near.near}`
    : gaze
      ? `each creature ${gaze.near} must make ${gaze.save}`
      : burns
        ? burns.takes
        : death?.rest;
  if (opening === undefined) return undefined;
  const body = [...(opening ? [{ ...first, plain: opening }] : []), ...(burns ? [] : rest)];
  const action = { ...plainAction(name, body), cost: undefined };
  if (!findEffect(action.effects, 'save') && !findEffect(action.effects, 'damage')) return undefined;
  const feet = /within (\d+) ft/.exec(body.map((one) => one.plain).join())?.[1] ?? burns?.feet;
  const who = death || burns ? 'each creature' : 'whoever is up, if they are';
  const text = `\`/use\` ${name} on ${who} ${feet ? `within ${feet} ft` : 'in range'}.`;
  const at = death ? 'death' : burns ? 'turn-start' : 'foe-turn-start';
  const made = checked(action, body);
  // A gaze can be avoided, and a sentence that was not understood has to be read, so those stay with the DM.
  const effects = gaze || findEffect(made.effects, 'note') ? undefined : TRIGGER_EFFECTS.safeParse(made.effects).data;
  const aura = Number(feet) >= 5 && Number(feet) < 1000 ? { feet: Number(feet), effects } : undefined;
  return {
    actions: [made],
    triggers: [{ at, effects: [note(text)], aura }],
    sentences: burns ? 1 : rest.length + 1,
  };
}

const TRAIT_RULES: TraitRule[] = [...MAGIC_TRAITS, ...BODY_TRAITS, ...KNOWN_TRAITS];

function knownTrait(heading: Heading, sentences: Sentence[], sheet: Sheet): Given | undefined {
  spend(TRAITS_COST);
  for (const { says, gives } of TRAIT_RULES) {
    const found = says(sentences[0]?.plain ?? '');
    const given = found && unlessUnreadable(() => gives(found, { ...heading, sheet, following: sentences.slice(1) }));
    if (given) return given;
  }
  return undefined;
}

function reminders(name: string, unread: Sentence[], limit?: Resource): Gives {
  const sentences = unread.filter(({ plain }) => !OUTSIDE_A_FIGHT.test(plain));
  const [first] = sentences;
  if (!first) return {};
  const cost = AS_BONUS_ACTION(first.plain) ? 'bonus-action' : AS_ACTION(first.plain) && 'action';
  const moment = MOMENT_WORDS.find(({ words }) => sentences.some(({ plain }) => words.test(plain) || !plain));
  if (cost && !/^(?:when|if the target)/.test(first.plain)) {
    const body = [{ ...first, plain: first.plain.replace(/^as a bonus action, /, '') }, ...sentences.slice(1)];
    const read = plainAction(name, body);
    // What follows an opening that is not understood may hang on it.
    const isRead = read.choices ?? understands(new Paragraph(name), body[0]?.plain ?? '');
    const action = isRead ? read : { name, kind: 'other' as const, effects: noteTexts(sentences).map(note) };
    return { actions: [checked({ ...action, cost, spends: limit?.id }, sentences)] };
  }
  return moment ? { triggers: [{ ...moment.terms, effects: noteTexts(sentences).map(note) }] } : {};
}

export function readTrait(title: string, text: string, sheet: Sheet = {}): ReadTrait {
  const heading = readHeading(title);
  const { name, limit } = heading;
  const sentences = sentencesOf(text);
  const read: Gives[] = [];
  const unread: Sentence[] = [];
  for (let [index, end] = [0, sentences.length]; index < end; ) {
    const rest = sentences.slice(index, end);
    const given: Given | undefined = knownTrait(heading, rest, sheet) ?? (index ? undefined : areaTrait(name, rest));
    if (given) read.push(given);
    else unread.push(...rest.slice(0, 1));
    index += given?.sentences ?? 1;
    end -= given?.lastSentences ?? 0;
  }
  const traitOf = (all: Gives[]): Trait | undefined => {
    const [modifiers, triggers] = [all.flatMap((one) => one.modifiers ?? []), all.flatMap((one) => one.triggers ?? [])];
    const [{ spellImmunity } = {}, { heads } = {}] = [
      all.find((one) => one.spellImmunity),
      all.find((one) => one.heads),
    ];
    const terms = {
      ...(modifiers.length > 0 && { modifiers }),
      ...(triggers.length > 0 && { triggers }),
      ...(spellImmunity && { spellImmunity }),
      ...(heads && { heads }),
    };
    return Object.keys(terms).length ? { name, ...terms } : undefined;
  };
  let all = [...read, reminders(name, unread, limit)];
  const trait = traitOf(all);
  // One that would not fit on a sheet is left to the DM whole.
  if (trait && !TRAITS.safeParse([trait]).success) all = [reminders(name, sentences, limit)];
  const isCounted = limit && !all.some(({ triggers }) => triggers?.some(({ oncePerTurn }) => oncePerTurn));
  return {
    trait: traitOf(all),
    actions: all.flatMap(({ actions = [] }) => actions),
    resources: isCounted ? [limit] : [],
  };
}
