// What a creature must know when its turn comes.

import { spend } from '../budget.ts';
import { notation } from '../dice/dice.ts';
import { canActDesperately, freeUsesLeft } from '../engine/actions/desperate.ts';
import type { State } from '../engine/actions/run.ts';
import { causeOf, type Held } from '../engine/conditions/held.ts';
import { ongoingDamage } from '../engine/conditions/ongoing.ts';
import { heardByWords } from '../engine/grid/desperate-moves.ts';
import { modifiersOn } from '../engine/rolls/modifiers.ts';
import { memoised } from '../memoised.ts';
import type { Lasting } from '../model/action.ts';
import type { Condition, Rulebook, Timing } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { Table } from '../model/table.ts';
import { ROLL_KINDS } from '../model/terms.ts';
import { bold, literal } from '../text/markdown.ts';
import { capitalised, listed } from '../text/words.ts';
import { repeatWords, waysOut } from './application-words.ts';
import { turnTraits } from './condition-traits.ts';
import { diceWords, isPlainRoll, modifiersWords } from './roll-words.ts';
import { traitModifierWords } from './trait-words.ts';

/** Damage at the start of the turn has been told already. */
const STILL_TO_COME: Partial<Record<Timing, string>> = {
  'turn-end': 'as the turn ends',
  'round-end': 'as the round ends',
  exertion: "on this round's first move, action or reaction",
  'weapon-or-gesture': 'with each weapon attack or somatic spell',
};

function rollReminders(table: Table, creature: Creature, held: Held[]): string[] {
  const alike = new Map<string, string[]>();
  for (const kind of ROLL_KINDS) {
    const words = modifiersWords(modifiersOn(table, creature, held, [kind]));
    if (words) alike.set(words, [...(alike.get(words) ?? []), `${kind}s`]);
  }
  return [...alike].map(([words, rolls]) => `${capitalised(listed(rolls))}: ${words}`);
}

const standingPoints = memoised((condition: Condition): string[] => turnTraits(condition, true));

function comingDamage({ fight }: Table, creature: Creature, held: Held): string[] {
  const timing = held.condition.ongoing?.when;
  const when = timing && STILL_TO_COME[timing];
  if (!when || (timing === 'exertion' && fight && creature.exertedIn === fight.round)) return [];
  const amounts = ongoingDamage(held).map(({ dice, type }) => `${diceWords(notation(dice))} ${type ?? 'damage'}`);
  return amounts.length ? [`${amounts.join(' + ')} ${when}`] : [];
}

/** What it always adds to a plain roll is among the rolls' reminders. */
const lastingPoints = (rules: Rulebook, { modifiers = [] }: Lasting): string[] =>
  modifiers
    .filter((one) => one.changes || one.when || !one.on.every(isPlainRoll))
    .map((one) => traitModifierWords(one, rules));

/** One line for each condition on the card, which takes in those that it implies. */
function conditionReminders({ table, rules }: State, creature: Creature, held: Held[]): string[] {
  const byCause = new Map<string, string[]>();
  for (const one of held) {
    const points = [...comingDamage(table, creature, one), ...standingPoints(one.condition)];
    const save = one.applications.find((application) => application.save && !application.saveRolled)?.save;
    if (save) points.push(repeatWords(save));
    const latest = one.applications.at(-1);
    if (latest) points.push(...waysOut(latest));
    if (latest?.lasting) points.push(...lastingPoints(rules, latest.lasting));
    const { actions = [], reminder } = latest?.lasting ?? {};
    for (const { name } of reminder?.includes('/use') ? [] : actions) points.push(`\`/use\` ${literal(name)}`);
    const cause = causeOf(one);
    spend(2 + points.length);
    if (points.length) byCause.set(cause, [...(byCause.get(cause) ?? []), ...points]);
  }
  // "Disadvantage on Reflex saves" says nothing beside "disadvantage on Reflex saves and Dexterity checks".
  const isNews = (point: string, index: number, all: string[]): boolean =>
    !all.some((other, at) => at !== index && other.startsWith(point) && (other !== point || at < index));
  for (const { length } of byCause.values()) spend(length ** 2 / 30);
  return [...byCause].map(([cause, points]) => `${bold(cause)}: ${points.filter(isNews).join('; ')}`);
}

/** Someone at 0 HP rolls nothing else, and needs no list of penalties. */
function downReminders(state: State, creature: Creature, held: Held[]): string[] {
  const { table } = state;
  const saves = creature.deathSaves;
  const free = freeUsesLeft(creature);
  const words = saves?.owed && modifiersWords(modifiersOn(table, creature, held, ['save', 'death']));
  return [
    saves?.owed
      ? `**Death save, DC ${saves.dc}**${words ? `, ${words}` : ''}. Roll it, or it is rolled when the turn ends`
      : `${creature.life === 'stable' ? 'Stable' : 'Dying'} at 0 HP: no death save is owed now`,
    canActDesperately(table, creature) &&
      `${saves?.owed ? 'Before it, one' : 'One'} desperate action: crawl, brace or shout (${free ? `${free} free` : 'it costs a failed save'})`,
    `Can say only a few words, heard within 10 ft${heardByWords(state, creature)}`,
  ].filter((line) => line !== false);
}

export function remindersFor(state: State, creature: Creature, held: Held[]): string[] {
  const { table } = state;
  if (creature.life === 'dead') return [];
  if (creature.life !== 'up') return downReminders(state, creature, held);
  const owed = creature.concentration?.owed ?? [];
  const lines = rollReminders(table, creature, held);
  if (owed.length)
    lines.unshift(
      `**Concentration save, DC ${listed(owed.map(String))}.** Roll it, or it is rolled when the turn ends`,
    );
  return [...lines, ...conditionReminders(state, creature, held)];
}
