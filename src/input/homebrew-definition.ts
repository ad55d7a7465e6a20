// From what somebody wrote to the action, trait and resource that it means.
import type { Context } from '../app/context.ts';
import { withoutBudget } from '../budget.ts';
import { countOf } from '../dice/dice.ts';
import { parseDice } from '../dice/parse.ts';
import { allEffects, findEffect, mapEffects, ofType } from '../engine/actions/effect-tree.ts';
import { resourceId } from '../engine/actions/resources.ts';
import { CANTRIP_TIERS, scaled } from '../engine/actions/scaling.ts';
import { readTrait } from '../importers/stat-text/trait.ts';
import type { Action, Effect } from '../model/action.ts';
import { HOMEBREW_LIMITS, type Homebrew, type HomebrewKind, type Written } from '../model/homebrew.ts';
import { LIMITS } from '../model/limits.ts';
import { SHEET } from '../model/sheet.ts';
import type { Trait, Trigger } from '../model/trait.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, keyOf } from '../text/typed.ts';
import { type Draft, readEffect } from './homebrew-effect.ts';
import { withNotesTold } from './homebrew-on-sheet.ts';
import { type Uses, usesIn } from './homebrew-terms.ts';
import { isNone } from './lists.ts';

const TOO_LARGE = 'That is too large, and was not saved:';
const FIELD_WORDS: Record<string, string> = { by: 'AC bonus', feet: 'speed' };

function parseLevel(text: string | undefined): number {
  if (!text) refuse('A spell needs its `level`: 1 to 9, or `cantrip`.');
  const [, level] =
    /^(?:level |lvl ?)?(\d)(?:st|nd|rd|th)?(?:[ -]level)?$/.exec(fold(text).replace('cantrip', '0')) ?? [];
  return level ? Number(level) : refuse(`A spell's \`level\` is 1 to 9, or \`cantrip\`, not ${quoted(text)}.`);
}

function parseUses(text: string | undefined): Uses | undefined {
  if (!text || isNone(text) || /^(at[ -]will|unlimited)$/i.test(text)) return undefined;
  return (
    usesIn(fold(text).replace(/\.$/, '')) ??
    refuse(
      `I can't read ${quoted(text)} as uses. Say how many, and when they return: \`3/long rest\`, \`1/short rest\`, \`1/turn\` or \`recharge 5-6\`.`,
    )
  );
}

const SETS_OFF = /(?:^|[,;.:] |\b(?:then|and) )(?:it |you )?(?:use|cast|trigger|repeat|activate)s? ([^,;.]{1,80})/g;

function refuseLoop(name: string, effect: string): void {
  for (const [words, used = ''] of fold(effect).matchAll(SETS_OFF)) {
    const what = used.replace(/ (again|once more)\b.*/, '');
    const isItself = keyOf(what) === keyOf(name) || /^(itself|this( spell| feature| action| effect)?)$/.test(what);
    if (isItself)
      refuse(
        `That loops, and was not saved: with ${quoted(words.replace(/^\W+/, ''))}, ${bold(name)} sets itself off. For a fixed number of times, write \`3 rays\`.`,
      );
  }
}

function diceOf(effect: Effect): number {
  const amounts = effect.type === 'damage' ? effect.amounts : 'dice' in effect ? [effect] : [];
  return amounts.reduce((sum, { dice = '0' }) => sum + countOf(parseDice(dice)), 0);
}

/** At its highest level, which is where it would otherwise first be refused. */
function requireRollable(action: Action): void {
  const level = action.spell?.level;
  const { effects } = scaled(action, level ? 9 - level : CANTRIP_TIERS.length);
  const times = findEffect(effects, 'use')?.times ?? 1;
  const dice = times * allEffects(effects).reduce((sum, effect) => sum + diceOf(effect), 0);
  if (dice > HOMEBREW_LIMITS.dice)
    refuse(`${TOO_LARGE} it could roll ${dice} dice for one use, and the limit is ${HOMEBREW_LIMITS.dice}.`);
  if (times > LIMITS.count) refuse(`${TOO_LARGE} it could strike ${times} times, and the limit is ${LIMITS.count}.`);
}

/** A sheet that holds it must pass an import's checks. */
function checked(made: Homebrew): Homebrew {
  const { action, trait, resource } = made;
  const parts = { actions: action && [action], traits: trait && [trait], resources: resource && [resource] };
  const json = JSON.stringify(parts);
  if (json.length > HOMEBREW_LIMITS.size)
    refuse(`${TOO_LARGE} one definition takes at most ${HOMEBREW_LIMITS.size / 1000} kB on a sheet.`);
  const [issue] = withoutBudget(() => SHEET.safeParse(JSON.parse(json))).error?.issues ?? [];
  if (issue) {
    const [, most] = /array to have <=(\d+)/.exec(issue.message) ?? [];
    const field = issue.path.findLast((step) => typeof step === 'string');
    refuse(
      most
        ? `${TOO_LARGE} it can have at most ${most} ${field === 'modifiers' ? 'bonuses and penalties' : 'results in one list'}.`
        : `That is past a limit, and was not saved. In its ${FIELD_WORDS[String(field)] ?? String(field)}: ${issue.message}.`,
    );
  }
  if (action) requireRollable(action);
  return withNotesTold(made, 'table');
}

const isOpenEnded = (effect: Effect): boolean => effect.type === 'lasting' && !effect.terms?.duration;

/** A feature that costs nothing, and that only changes its bearer or follows its hits, applies by itself. */
function passive(name: string, { effects, terms, afterHit }: Draft): Trait | undefined {
  const { cost, uses, targets, ...others } = terms;
  const oncePerTurn = uses?.returns === 'turn' && uses.max === 1;
  if (cost || Object.keys(others).length || (uses && !oncePerTurn)) return undefined;
  const lasting = ofType(effects.filter(isOpenEnded), 'lasting');
  const modifiers = lasting.flatMap(({ effect }) => effect.modifiers ?? []);
  // These are put on a foe.
  if (lasting.some(({ effect }) => effect.ongoing) || modifiers.some((one) => one.changes === 'damage-taken'))
    return undefined;
  if (afterHit && modifiers.some((one) => one.changes !== 'damage')) return undefined;
  const rest = effects.filter((effect) => !isOpenEnded(effect)) as Trigger['effects'];
  const hitDamage = modifiers.flatMap((one) => (one.changes === 'damage' ? one : []));
  if (afterHit && !modifiers.length) {
    if (allEffects(rest).some((one) => (one.type === 'save' && !one.dc) || /"plus/.test(JSON.stringify(one))))
      refuse('A trait applies by itself, so write its DC and its bonuses as numbers.');
    return { name, triggers: [{ at: 'hit', oncePerTurn: oncePerTurn || undefined, effects: rest }] };
  }
  if (!modifiers.length || rest.some(({ type }) => type !== 'note')) return undefined;
  const reminders: Trigger[] = rest.length ? [{ at: 'turn-start', effects: rest }] : [];
  if (!oncePerTurn) return { name, modifiers, triggers: reminders.length ? reminders : undefined };
  const [only] = hitDamage;
  if (!only || modifiers.length > 1) return undefined;
  const amounts = [{ dice: only.dice, type: only.type }];
  return {
    name,
    triggers: [{ at: 'hit', when: only.when, oncePerTurn, effects: [{ type: 'damage', amounts }] }, ...reminders],
  };
}

const THIRD_PERSON: Record<string, string> = {
  have: 'has',
  are: 'is',
  regain: 'regains',
  take: 'takes',
  deal: 'deals',
};

/** One of the traits that monsters have, such as Pack Tactics, if nothing else was understood. */
function statBlockTrait(name: string, text: string, { effects, terms }: Draft): Trait | undefined {
  if (Object.keys(terms).length || effects.some(({ type }) => type !== 'note')) return undefined;
  const reworded = text
    .replace(/^(?:you )?(regain|have)s?\b/i, 'you $1')
    .replace(/\byou (have|are|regain|take|deal)\b/gi, (_, verb: string) => `it ${THIRD_PERSON[verb.toLowerCase()]}`)
    .replace(/\byour\b/gi, 'its');
  const { trait, actions, resources } = readTrait(name.replace(/[()]/g, ''), reworded);
  return trait && !actions.length && !resources.length ? { ...trait, name } : undefined;
}

/** A cantrip that says nothing of it grows as the SRD's do: by one ray, or else by its own dice. */
function usualGrowth(effects: Effect[], rays?: number): Action['scaling'] {
  const dice = /^\d*d\d+/.exec(findEffect(effects, 'damage')?.amounts[0]?.dice ?? '')?.[0];
  return dice ? (rays ? { times: 1 } : { dice }) : undefined;
}

function actionFrom(name: string, level: number | undefined, draft: Draft): Action & { name: string } {
  const { uses, times, ...terms } = draft.terms;
  const isSpell = level !== undefined;
  if (terms.scaling && !isSpell) refuse('Only a spell grows with its level. Give it a `level`, or leave that out.');
  if (terms.scaling?.times && !times) refuse('Say how many there are at first, as in `3 rays; +1 ray a level`.');
  const endsBySave = findEffect(draft.effects, 'save')?.repeat;
  if (allEffects(draft.effects).some(isOpenEnded) && !terms.concentration && !endsBySave)
    refuse('Say how long it lasts, as in `+2 AC for 1 minute` or `until the end of its next turn`.');
  const all = mapEffects(draft.effects, (one) => (one.type === 'heal' && isSpell ? { ...one, magical: true } : one));
  const repeated = all.filter(({ type, self }) => times && type !== 'note' && !self);
  const effects = times
    ? [{ type: 'use', times, effects: repeated } as Effect, ...all.filter((one) => !repeated.includes(one))]
    : all;
  const isForSelf = effects.every(({ type, self }) => self || type === 'note') && effects.some(({ self }) => self);
  const attacks = Boolean(findEffect(effects, 'attack'));
  return {
    cost: draft.afterHit ? 'free' : 'action',
    targets: isForSelf ? 'self' : attacks && !times && !terms.area ? 1 : undefined,
    scaling: level === 0 ? usualGrowth(effects, times) : undefined,
    ...terms,
    name,
    kind: isSpell ? 'spell' : attacks && draft.isWeapon ? 'attack' : 'other',
    spell: isSpell ? { level, somatic: true } : attacks && draft.isWeapon === false ? {} : undefined,
    // "Self" beside an area is where the area starts.
    ...(terms.area && terms.targets === 'self' && { targets: undefined }),
    ...(terms.area?.shape === 'sphere' && terms.targets === 'self' && { area: { ...terms.area, shape: 'emanation' } }),
    spends: uses && resourceId(name),
    afterHit: draft.afterHit ? {} : undefined,
    effects,
  };
}

function counter(name: string, written: Written): Omit<Homebrew, 'name' | 'kind' | 'written'> {
  if (written.effect && written.uses) refuse('A counter only counts. With an `effect`, make it a feature.');
  const uses =
    parseUses(written.uses ?? written.effect) ?? refuse('A counter needs its `uses`, such as `3/long rest`.');
  const id = resourceId(name);
  return { resource: { id, name, ...uses }, action: { name, kind: 'other', spends: id, targets: 'self', effects: [] } };
}

export function readHomebrew(context: Context, name: string, kind: HomebrewKind, written: Written): Homebrew {
  const base = { name, kind, written };
  if (kind !== 'spell' && written.level) refuse(`Only a spell has a \`level\`. Leave it out for a ${kind}.`);
  if (kind === 'counter') return checked({ ...base, ...counter(name, written) });
  const level = kind === 'spell' ? parseLevel(written.level) : undefined;
  const text = written.effect ?? refuse('Say what it does, in `effect`.');
  if (text.length > HOMEBREW_LIMITS.effect)
    refuse(`${TOO_LARGE} an effect has at most ${HOMEBREW_LIMITS.effect} characters, and that has ${text.length}.`);
  refuseLoop(name, text);

  const draft = readEffect(context, name, text, parseUses(written.uses));
  const { uses } = draft.terms;
  const resource = uses && { id: resourceId(name), name, ...uses };
  if (!draft.effects.length && !uses) refuse('That says how it is used, and not what it does. Add that to `effect`.');
  if (kind === 'feature') {
    const trait = passive(name, draft) ?? statBlockTrait(name, text, draft);
    if (trait) return checked({ ...base, trait });
  }
  return checked({ ...base, action: actionFrom(name, level, draft), resource });
}
