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
  creatures: [CreatureView, ...CreatureView[]];
  facts: string;
}

/** "1–3, 5". */
function rangesOf(numbers: number[]): string {
  const sorted = numbers.toSorted((a, b) => a - b);
  let text = '';
  for (const [index, number] of sorted.entries()) {
    const follows = sorted[index - 1] === number - 1;
    if (!follows) text += index ? `, ${number}` : number;
    else if (sorted[index + 1] !== number + 1) text += sorted[index - 2] === number - 2 ? `–${number}` : `, ${number}`;
  }
  return text;
}

/** The stem of a name that has a plain number. A character always stands alone. */
function kindOf({ name, player, companionOf }: CreatureView): string | undefined {
  return (!player || companionOf) && / [1-9]\d{0,5}$/.test(name) ? stemOf(name) : undefined;
}

function jointName(creatures: Alike['creatures']): string {
  const first = creatures[0];
  if (creatures.length === 1) return first.name;
  const stem = stemOf(first.name);
  return `${stem} ${rangesOf(creatures.map(({ name }) => Number(name.slice(stem.length))))}`;
}

/** Only neighbours of one kind and initiative are joined, so the order still reads true. */
const areNeighbours = (a: CreatureView, b: CreatureView): boolean =>
  a.initiative === b.initiative && a.companionOf === b.companionOf && Boolean(kindOf(a)) && kindOf(a) === kindOf(b);

/** Of the creature at `start` and its neighbours. */
function alikeFrom(creatures: CreatureView[], start: number, factsOf: FactsOf): Alike[] {
  const block: Alike[] = [];
  for (let index = start; index < creatures.length; index++) {
    const creature = creatures[index] as CreatureView;
    if (index > start && !areNeighbours(creatures[start] as CreatureView, creature)) break;
    const facts = factsOf(creature);
    const alike = block.find((one) => one.facts === facts && one.creatures[0].up === creature.up);
    if (alike) alike.creatures.push(creature);
    else block.push({ creatures: [creature], facts });
  }
  return block;
}

/** The entries of as many creatures as fit, in order, and how many those are. */
function entriesWithin(creatures: CreatureView[], factsOf: FactsOf, room: number): { text: string; count: number } {
  let text = '';
  let count = 0;
  while (count < creatures.length)
    for (const alike of alikeFrom(creatures, count, factsOf)) {
      const entry = heading(alike.creatures[0], jointName(alike.creatures)) + alike.facts;
      if (text.length + entry.length >= room) return { text, count };
      text += text ? `\n${entry}` : entry;
      count += alike.creatures.length;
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
