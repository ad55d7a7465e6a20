// The options of /condition define and edit, and the change to a definition that they amount to.

import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { choice, flag, parsed, text, whole } from '../app/options.ts';
import { holdsDice } from '../dice/parse.ts';
import { TRACK_END } from '../engine/conditions/track.ts';
import type { Condition, Rulebook } from '../model/condition.ts';
import { ACTIVITIES, type Activity, TIMINGS, type Timing } from '../model/condition-terms.ts';
import { LIMITS } from '../model/limits.ts';
import type { Duration } from '../model/terms.ts';
import type { Patch } from '../store/schema.ts';
import { Lookup } from '../text/lookup.ts';
import { literal, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { EMOJI, fold, wholeNumber } from '../text/typed.ts';
import { readOngoing } from './condition-terms.ts';
import { completeCondition, conditionsIn } from './conditions.ts';
import { completeDuration, parseDuration } from './duration.ts';
import { completeList, isNone, splitList } from './lists.ts';
import { parseModifiers } from './modifiers.ts';
import { parseNote } from './name.ts';
import { SHEET } from './sheet.ts';

const ACTIVITY_NAMES = new Lookup(
  'thing to forbid',
  ACTIVITIES.map((value) => ({ name: value, aliases: [`${value}s`], value })),
);

function parseSpeed(text: string): Condition['speed'] | null {
  const plain = fold(text);
  const factor = new Map([
    ['half', 0.5],
    ['halved', 0.5],
    ['double', 2],
    ['doubled', 2],
    ['0', 0],
    ['zero', 0],
  ]).get(plain);
  if (factor !== undefined) return { factor };
  if (isNone(text)) return null;
  if (!/^[+-]/.test(plain))
    refuse(`\`speed\` is a change such as \`-10\` or \`+10\`, or \`half\`, \`double\` or \`0\`; not ${quoted(text)}.`);
  return { feet: wholeNumber(plain.replace(/ ?f(ee)?t\.?$/, ''), '`speed`', -120, 120) };
}

const conditionList = (description: string) =>
  text(description, (context, typed, others) =>
    completeList(typed, (last) => completeCondition(context, last, others)),
  );

export const DEFINITION = {
  strength: whole('Its pull on the track, -5 to 5', -TRACK_END, TRACK_END),
  persistent: flag('It outlasts a rest'),
  lethal: flag('It drops its bearer to 0 HP at the bottom of the track'),
  stacks: whole('The most stacks that it can have; 1 for none. Numbers count once a stack', 1, LIMITS.stacks),
  damage: text('Its ongoing damage, such as 1d6 fire; or none'),
  timing: choice('When the damage falls (turn-start unless given)', TIMINGS),
  duration: text('How long it lasts when /apply does not say', completeDuration),
  modifiers: parsed('disadvantage on attacks; -1d4 on will saves; advantage on attacks against it', parseModifiers),
  ac: whole('A change to AC', -20, 20),
  speed: parsed('A change to speed: -10, half, double, 0; or none', parseSpeed),
  resist: SHEET.resist,
  vulnerable: SHEET.vulnerable,
  forbids: parsed<Activity[]>('action, bonus-action, reaction, somatic-spell, levelled-spell; or none', (typed) =>
    isNone(typed) ? [] : [...new Set(splitList(typed).map((item) => ACTIVITY_NAMES.find(item)))],
  ),
  implies: conditionList('Conditions that its bearer also has; or none'),
  cancels: conditionList('Conditions that gaining it ends; or none'),
  emoji: parsed('One emoji, for the card', (typed) =>
    EMOJI.test(typed) ? typed : refuse(`\`emoji\` takes one emoji, not ${quoted(typed)}.`),
  ),
  reminder: parsed("Words for its bearer's turn card, for what I cannot apply; or none", (typed) =>
    parseNote(typed).replace(/\.$/, ''),
  ),
};

function idsIn(rules: Rulebook, list: string): string[] {
  const lookup = conditionsIn(rules);
  const conditions = isNone(list)
    ? []
    : splitList(list, (name) => lookup.exact(name)).flatMap((name) => lookup.find(name));
  if (conditions.length > 10) refuse('Name at most 10 conditions.');
  return [...new Set(conditions.map(({ id }) => id))];
}

function durationIn(context: Context, typed: string): Duration {
  const misfit = (): never =>
    refuse("A condition's own duration is a fixed time, or its bearer's next turn. Give any other with `/apply`.");
  if (holdsDice(typed)) misfit();
  const duration = isNone(typed) ? 'open' : parseDuration(context, typed, misfit);
  return typeof duration === 'object' && 'edge' in duration && duration.of ? misfit() : duration;
}

function ongoingIn({ name, ongoing }: Condition, damage?: string, when?: Timing): Patch['ongoing'] {
  if (damage && isNone(damage)) return null;
  if (!damage) return when && (ongoing ? { ...ongoing, when } : refuse('`timing` is for its `damage`. Give that too.'));
  const { amount, type = ongoing?.type } = readOngoing(literal(name), damage);
  return { ...ongoing, amount, type, when: when ?? ongoing?.when ?? 'turn-start' };
}

/** Only what the options give. `rules` holds the condition itself, so that naming it is seen as a loop. */
export function patchFrom(context: Context, rules: Rulebook, old: Condition, input: InputOf<typeof DEFINITION>): Patch {
  const { stacks, damage, timing, duration, modifiers, implies, cancels, reminder } = input;
  const { strength, persistent, lethal, ac, speed, resist, vulnerable, forbids, emoji } = input;
  // The engine counts the built-in ones that stack, so those keep counting even with a cap of 1.
  const counted = stacks !== undefined && (stacks > 1 || context.services.rules.get(old.id)?.stacks);
  const patch: Patch = {
    strength,
    persistent,
    lethal,
    ac,
    speed,
    resist,
    vulnerable,
    forbids,
    emoji,
    ...modifiers,
    stacks: counted ? { ...old.stacks, max: stacks } : stacks ? null : undefined,
    ongoing: ongoingIn(old, damage, timing),
    duration: duration ? durationIn(context, duration) : undefined,
    implies: implies ? idsIn(rules, implies) : undefined,
    cancels: cancels ? idsIn(rules, cancels) : undefined,
    reminder: reminder === '' || (reminder && isNone(reminder)) ? null : reminder,
  };
  return Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined));
}
