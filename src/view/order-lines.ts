// The order on the card: creatures that are alike share an entry, and a long one shortens in steps.

import { stemOf } from '../engine/creatures/names.ts';
import { fromWhoIsUp } from '../engine/turns/order.ts';
import { groupBy } from '../group-by.ts';
import { literal } from '../text/markdown.ts';
import { plural } from '../text/words.ts';
import { briefFacts, fullFacts, heading } from './creature-lines.ts';
import type { CreatureView } from './table-view.ts';

const ROOM_FOR_NOTE = 60;
const ROOM_FOR_DEAD = 200;

type FactsOf = (creature: CreatureView) => string;

interface Alike {
  kind?: string;
  creatures: [CreatureView, ...CreatureView[]];
  facts: string;
}

/** In the order given: "1–3, 5", or "9–7". */
function rangesOf(numbers: number[]): string {
  const parts: string[] = [];
  for (let start = 0, end = 0; start < numbers.length; start = ++end) {
    const first = numbers[start] as number;
    const step = Math.sign((numbers[start + 1] ?? first) - first);
    while (numbers[end + 1] === (numbers[end] as number) + step) end++;
    if (end - start < 2) end = start;
    parts.push(end > start ? `${first}–${numbers[end]}` : `${first}`);
  }
  return parts.join(', ');
}

/** The stem of a name that has a plain number. A character always stands alone. */
function kindOf({ name, player, companionOf }: CreatureView): string | undefined {
  return !player || companionOf ? /^(.+) [1-9]\d{0,5}$/.exec(name)?.[1] : undefined;
}

function jointName(creatures: Alike['creatures']): string {
  const first = creatures[0];
  if (creatures.length === 1) return first.name;
  const stem = stemOf(first.name);
  return `${stem} ${rangesOf(creatures.map(({ name }) => Number(name.slice(stem.length))))}`;
}

/** It joins the entry before it, or an earlier one of its own initiative, so the order still reads true. */
function entryFor(entries: Alike[], creature: CreatureView, kind: string, facts: string): Alike | undefined {
  for (let index = entries.length - 1; entries[index]?.kind === kind; index--) {
    const entry = entries[index] as Alike;
    const last = entry.creatures.at(-1) as CreatureView;
    const isTied = last.initiative === creature.initiative;
    const isAlike = entry.facts === facts && last.up === creature.up && last.companionOf === creature.companionOf;
    if (isAlike && (isTied || index === entries.length - 1)) return entry;
    if (!isTied) break;
  }
  return undefined;
}

/** The entries of as many creatures as fit, in order, and how many those are. */
function entriesWithin(creatures: CreatureView[], factsOf: FactsOf, room: number): { text: string; count: number } {
  const entries: Alike[] = [];
  let length = 0;
  for (const creature of creatures) {
    const [kind, facts] = [kindOf(creature), factsOf(creature)];
    const entry = kind && entryFor(entries, creature, kind, facts);
    if (entry) entry.creatures.push(creature);
    else {
      entries.push({ kind, creatures: [creature], facts });
      length += creature.name.length + facts.length;
      if (length > room) break;
    }
  }
  let text = '';
  let count = 0;
  for (const { creatures: alike, facts } of entries) {
    const line = heading(alike[0], jointName(alike), alike.at(-1)) + facts;
    if (text.length + line.length >= room) break;
    text += text ? `\n${line}` : line;
    count += alike.length;
  }
  return { text, count };
}

function deadLine(dead: CreatureView[]): string {
  if (!dead.length) return '';
  const kinds = groupBy(dead, (creature) => kindOf(creature) ?? creature);
  const names = [...kinds.values()].map((kind) => literal(jointName(kind as Alike['creatures']))).join('; ');
  return `\n💀 Dead: ${names.length > ROOM_FOR_DEAD ? plural(dead.length, 'creature') : names}`;
}

const fullForParty: FactsOf = (creature) => (creature.up || creature.player ? fullFacts : briefFacts)(creature);

/** Shortens in steps: in full; a line each but for the party; a line each; then only those who act soonest. */
export function orderText(combatants: CreatureView[], room: number): string {
  const living = combatants.filter(({ life }) => life !== 'dead');
  const dead = deadLine(combatants.filter(({ life }) => life === 'dead'));
  for (const factsOf of [fullFacts, fullForParty]) {
    const { text, count } = entriesWithin(living, factsOf, room - dead.length);
    if (count === living.length) return (text + dead).trim();
  }
  const coming = fromWhoIsUp(living, ({ up }) => up);
  const { text, count } = entriesWithin(coming, briefFacts, room - dead.length - ROOM_FOR_NOTE);
  const left = living.length - count;
  return `${text}${left ? `\n*…and ${plural(left, 'more creature')}: see* \`/status\`` : ''}${dead}`.trim();
}
