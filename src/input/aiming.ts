// From a spell or any other action to its move: its choice, its targets and their rolls.

import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { flag, internal, text } from '../app/options.ts';
import type { Outcome } from '../app/outcome.ts';
import { findEffect, ofType, reachesDead, stepsOf } from '../engine/actions/effect-tree.ts';
import { affectsTargets } from '../engine/actions/intent.ts';
import { withChoice } from '../engine/actions/scaling.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import type { Action, Casting, Effect } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import { Lookup } from '../text/lookup.ts';
import { clip, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { plural } from '../text/words.ts';
import { leadingName, withRepeats } from './action-line.ts';
import { aimOnMap } from './area-aim.ts';
import { BLOCK_OPTIONS, withBlock, withBlockNamed } from './chosen-block.ts';
import { namedOneByOne, type Objection } from './creatures.ts';
import { limitExceeded } from './excess-targets.ts';
import { ask, FACTS, withFacts } from './facts.ts';
import { hitFollowed, withFollowUps } from './follow-ups.ts';
import { namesAt } from './names.ts';
import { ACTING, enteredForEach, ROLLS, rolling } from './rolls.ts';
import { targets, unlessDead, unlessDeadOrMarker } from './targets.ts';
import { withTeleportTo } from './teleport-aim.ts';

export const AIMING = {
  ...FACTS,
  ...ROLLS,
  ...ACTING,
  ...BLOCK_OPTIONS,
  labelled: internal(flag('The square that was named is the label of a creature')),
  choice: internal(text('Which of its effects')),
};
export type Aiming = InputOf<typeof AIMING> & { target?: string; hit?: string };

export const note = (text: string, dmOnly?: boolean): Effect => ({ type: 'note', text, dmOnly });

export const withEffect = (action: Action, effect: Effect): Action => ({
  ...action,
  effects: [...action.effects, effect],
});

/** Takes a choice off either end of the words, if what is left is nothing or could be the targets. */
function takeChoice(
  context: Context,
  words: string,
  named: (text: string) => string | undefined,
): { found?: string; rest: string } {
  const bare = words.replace(/[()]/g, '').replace(/^(with|as|for) /i, '');
  const reversed = (text: string): string => text.split(' ').reverse().join(' ');
  const last = leadingName(reversed(bare), (text) => named(reversed(text)));
  const readings = [
    leadingName(bare, named),
    last && { ...last, rest: reversed(last.rest).replace(/(,| with| as| for)$/i, '') },
  ];
  return readings.find((one) => one && (!one.rest || namesAt(context).mayMean(one.rest))) ?? { rest: words };
}

/**
 * Settles the action's choice from the line, or from an option that `hints` at it, or else asks. What is left of `head`
 * is the target.
 */
export function chosen(
  context: Context,
  action: Action,
  head: string,
  input: Aiming,
  hints: (string | undefined)[] = [],
): { action: Action; target?: string } {
  const names = action.choices?.map(({ name }) => name) ?? [];
  const choices = new Lookup(
    'choice',
    names.map((name) => ({ name, aliases: name.split(' ').filter(({ length }) => length > 2), value: name })),
  );
  const named = (text: string): string | undefined => (text.length > 2 ? choices.exact(text) : undefined);
  const take = (words = ''): ReturnType<typeof takeChoice> =>
    names.length && words && !namesAt(context).knowsExactly(words)
      ? takeChoice(context, words, named)
      : { rest: words };
  const inHead = take(head);
  const isSettled = inHead.found || !names.length || namesAt(context).knows(input.target ?? '');
  const inTarget = isSettled ? { found: undefined, rest: input.target } : take(input.target);
  if (inHead.rest && inTarget.rest)
    refuse(
      `I can't place "${literal(inHead.rest)}" in that line. ${names.length ? `The choices are ${names.map(literal).join(', ')}.` : 'Put the targets after `on`.'}`,
    );
  const target = inHead.rest || inTarget.rest || undefined;
  if (!names.length) return { action, target };
  const name =
    inHead.found ??
    inTarget.found ??
    [input.choice, ...hints].map((hint) => hint && choices.exact(hint)).find(Boolean) ??
    ask(
      `Which for ${literal(action.name ?? 'it')}?`,
      'choice',
      names.map((value) => ({ label: value, value })),
    );
  return { action: withChoice(action, name), target };
}

const NOBODY = /^(nobody|no ?one|none)$/i;

/** An area that lasts, as Spirit Guardians does, may catch nobody at first. */
const mayCatchNobody = ({ area, effects }: Action): boolean =>
  Boolean(area) && ofType(effects, 'lasting').some(({ self }) => self);

function objectionTo(action: Action): Objection {
  if (reachesDead(action)) return () => undefined;
  return findEffect(action.effects, 'attack') || findEffect(action.effects, 'heal') ? unlessDeadOrMarker : unlessDead;
}

export function caught(context: Context, actor: Creature, action: Action, typed: string | undefined): Creature[] {
  if (!typed && action.targets === 'self') return [actor];
  if (typed ? NOBODY.test(typed) && !namesAt(context).exact(typed) : !affectsTargets(action) || mayCatchNobody(action))
    return [];
  const objection = objectionTo(action);
  const repeats = Boolean(findEffect(action.effects, 'attack') || findEffect(action.effects, 'use'));
  return targets(context, typed && repeats ? withRepeats(context, typed) : typed, {
    nobody: reachesDead(action) ? 'Nobody here is dead.' : undefined,
    question:
      action.kind === 'spell' ? 'Who is caught by the spell?' : `Who is the target of ${literal(action.name ?? 'it')}?`,
    objection: !typed && reachesDead(action) ? (one) => (isAlive(one) ? 'is not dead.' : undefined) : objection,
    repeats,
  });
}

/** Rays and darts go round the targets in order, so one name takes them all. */
function oneForEachStep({ name = '', effects }: Action, creatures: Creature[]): Creature[] {
  const steps = stepsOf(effects).length;
  if (!steps || !creatures.length) return creatures;
  if (creatures.length > steps)
    refuse(
      `${literal(name)} strikes ${plural(steps, 'time')}. Name at most that many targets: a name may be repeated.`,
    );
  return Array.from({ length: steps }, (_, index) => creatures[index % creatures.length] as Creature);
}

/** More targets than the action takes are allowed, since a feature may give them, and pointed out. */
function withExcessNoted(action: Action, count: number): Action {
  const most = limitExceeded(action, count);
  if (!most) return action;
  const limit = action.spell?.level ? 'At this level it takes' : 'It takes';
  return withEffect(action, note(`Whether it may have ${count} targets. ${limit} ${most}.`));
}

const ROLLING: Effect['type'][] = ['attack', 'save', 'check', 'contest', 'escape', 'dispel'];

export function useOn(
  context: Context,
  actor: Creature,
  action: Action,
  creatures: Creature[],
  input: Aiming,
  late?: Casting,
): Outcome {
  if ((input.roll ?? input.total) && !ROLLING.some((type) => findEffect(action.effects, type)))
    refuse(`${literal(action.name ?? 'That')} rolls no d20. Leave \`${input.roll ? 'roll' : 'total'}\` out.`);
  const facts = late ? { ...input, force: true, somatic: false } : input;
  const use = withFacts(context, actor, action, creatures, enteredForEach(input, creatures.length), facts);
  const hit = hitFollowed(context, actor, action, creatures, input.hit);
  const move = withFollowUps(context, actor, { actor: actor.id, ...use, ...hit, force: input.force, late });
  const rollers = findEffect(action.effects, 'save') && !findEffect(action.effects, 'attack') ? creatures : [actor];
  const isNamed =
    input.target && creatures.length ? namedOneByOne(context, input.target) : !creatures.some((one) => one !== actor);
  return rolling(context, rollers, input, { type: 'action', ...move }, isNamed);
}

/** What the DM settles may name something that is no creature here: "light on my staff". */
const takesLabel = (action: Action): boolean =>
  action.kind === 'spell'
    ? Boolean(action.name) &&
      action.spell?.level !== undefined &&
      action.effects.every(({ type, self }) => type === 'note' || (self && type !== 'summon'))
    : action.targets === 'self' && ofType(action.effects, 'note').length > 0;

/** `withNumbers` is called once the targets are known, so that nobody is asked for a DC in vain. */
export function aim(
  context: Context,
  actor: Creature,
  action: Action,
  typed: Aiming,
  withNumbers: (action: Action) => Action,
): Outcome {
  const input = withBlockNamed(context, action, typed);
  const teleport = withTeleportTo(context, actor, action, input.target);
  if (teleport) {
    const outcome = aim(context, actor, teleport, { ...input, target: undefined }, withNumbers);
    // It may end in the dark.
    return context.viewer.isDm && 'move' in outcome ? { ...outcome, holdsNoSecret: false } : outcome;
  }
  const placed = aimOnMap(context, actor, action, input);
  if (placed) {
    const outcome = useOn(context, actor, withNumbers(placed.action), placed.targets, { ...input, target: undefined });
    if (!('move' in outcome) || outcome.move.type !== 'action') return outcome;
    // An area may catch the hidden, so a DM's answer is always private.
    return { move: { ...outcome.move, place: placed.place }, holdsNoSecret: !context.viewer.isDm };
  }
  if (input.target && takesLabel(action) && !namesAt(context).mayMean(input.target) && !NOBODY.test(input.target)) {
    const labelled = withEffect(action, note(`What was named: ${clip(input.target, LIMITS.name)}.`));
    return aim(context, actor, labelled, { ...input, target: undefined }, withNumbers);
  }
  const named = caught(context, actor, action, input.target);
  const noted = withExcessNoted(action, stepsOf(action.effects).length ? 0 : named.length);
  const outcome = useOn(context, actor, withNumbers(noted), oneForEachStep(action, named), input);
  return withBlock(context, outcome, { actor, targets: named }, input, withNumbers);
}
