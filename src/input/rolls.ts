// The options that every roll and every action shares.

import { requireDm } from '../app/access.ts';
import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { choice, flag, type Option, parsed, text, whole } from '../app/options.ts';
import type { Outcome } from '../app/outcome.ts';
import { notation } from '../dice/dice.ts';
import { readDice } from '../dice/parse.ts';
import { usualCost } from '../engine/actions/economy.ts';
import { lastingWith } from '../engine/conditions/lasting.ts';
import type { RollInput } from '../engine/rolls/d20.ts';
import type { Action, Entered } from '../model/action.ts';
import { COSTS, type Cost } from '../model/cost.ts';
import type { Creature } from '../model/creature.ts';
import type { Move } from '../model/move.ts';
import { refuse } from '../text/refusal.ts';
import { wholeNumber } from '../text/typed.ts';
import { plural } from '../text/words.ts';
import { completeCreature } from './creatures.ts';

const RANGES = { roll: [1, 20], total: [-99, 999] } as const;

export const BY = text('Who does it: your character, or for the DM whoever is up', completeCreature);
export const DC = whole('The difficulty class', 1, 99);
export const DISTANCE = whole('How far away the target is, in feet', 0, 9999);

export const ACTING = {
  by: BY,
  as: choice('What it costs: an action, or out of turn an attack or spell is a reaction', COSTS),
  force: flag('Do it although a condition forbids it (DM)'),
};

export const ROLL = {
  roll: whole('The natural d20, if you rolled it yourself; modifiers still apply', ...RANGES.roll),
  total: whole("A finished roll from elsewhere; only the track and the conditions' dice are added", ...RANGES.total),
  bonus: parsed('A number or dice to add, in place of the bonus on the sheet', readDice),
  advantage: choice('From something that I cannot see', ['advantage', 'disadvantage']),
  private: flag('Keep the roll from the players (DM)'),
};

const numbers = (name: keyof typeof RANGES, description: string): Option<number[]> =>
  parsed(description, (typed) =>
    typed
      .split(/ ?[,;] ?| (?:and )?/)
      .filter(Boolean)
      .map((one) => wholeNumber(one, `\`${name}\``, RANGES[name][0], RANGES[name][1])),
  );

/** For a command that rolls once for each target. */
export const ROLLS = {
  ...ROLL,
  roll: numbers('roll', 'The natural d20s, if rolled elsewhere: one for each target, in their order'),
  total: numbers('total', 'Finished rolls from elsewhere: one for each target, in their order'),
};

function givenIn({ roll, total, bonus, advantage }: InputOf<typeof ROLL>): RollInput {
  if (roll !== undefined && total !== undefined)
    refuse('Give `roll` for the bare d20 or `total` for a finished roll, not both.');
  return { natural: roll, total, bonus, edge: advantage };
}

export function enteredIn(input: InputOf<typeof ROLL> & { critical?: boolean }): Entered {
  const { natural, total, edge, bonus } = givenIn(input);
  return { natural, total, edge, bonus: bonus && notation(bonus), critical: input.critical };
}

export function enteredForEach(
  input: InputOf<typeof ROLLS> & { critical?: boolean },
  count: number,
  noun = 'target',
): (Entered | undefined)[] {
  const entered = input.roll ?? input.total;
  if (entered && entered.length !== count) {
    refuse(
      `That is ${plural(entered.length, 'roll')} for ${plural(count, noun)}. Give one for each, in their order: \`12, 7\`.`,
    );
  }
  const { bonus, advantage, critical } = input;
  const common = enteredIn({ roll: input.roll?.[0], total: input.total?.[0], bonus, advantage, critical });
  if (!entered)
    return Array(count).fill(Object.values(common).some((value) => value !== undefined) ? common : undefined);
  return entered.map((_, index) => ({ ...common, natural: input.roll?.[index], total: input.total?.[index] }));
}

/** What takes an action on a creature's own turn is a reaction on another's, unless `as` says what it costs. */
export function costOf(
  { table }: Context,
  actor: Creature,
  { cost, kind }: Action,
  { as }: { as?: Cost },
): Action['cost'] {
  if (!as && kind === 'spell' && lastingWith(actor, 'freeSpell')) return 'free';
  return as ?? (cost === 'action' ? usualCost(table, actor) : cost);
}

export const onSelf = ({ id }: Creature, action: Action, force?: boolean): Move => ({
  type: 'action',
  actor: id,
  action,
  targets: [{ id }],
  force,
});

interface RollOptions {
  private?: boolean;
  force?: boolean;
  bonus?: unknown;
  roll?: unknown;
}

/** A move that rolls, under the DM's options. A monster's bonus is a secret, and so is the die from which it could be worked out. */
export function rolling(
  context: Context,
  rollers: Creature[],
  input: RollOptions,
  move: Move,
  isOtherwiseSafe = true,
): Outcome {
  if (input.force) requireDm(context, 'use `force`');
  if (input.private) requireDm(context, 'roll with `private`');
  const showsSheet = (input.bonus !== undefined || input.roll !== undefined) && rollers.some(({ owner }) => !owner);
  return {
    move: input.private ? { ...move, private: true } : move,
    holdsNoSecret: isOtherwiseSafe && !showsSheet && !input.private,
  };
}

export function refuseBareNumber(target: string | undefined): void {
  if (target && /^\d+$/.test(target))
    refuse(`The first option is who rolls. For a d20 that you rolled yourself, write \`roll:${target}\`.`);
}
