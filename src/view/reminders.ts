// What a creature must know when its turn comes.
import { influencesOn } from '../engine/d20.ts';
import { amountOf, causeOf, type Held, hasTicksLeft, strongest } from '../engine/held.ts';
import type { Creature } from '../engine/model.ts';
import type { Condition, RollTag } from '../engine/vocabulary.ts';
import { memoised } from '../memoised.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed } from '../text/words.ts';
import { forbidsWords, speedWords } from './condition-card.ts';
import { diceWords, influenceWords, modifierWords } from './roll-words.ts';

const PLAIN_ROLLS: RollTag[] = ['attack', 'check', 'save'];

const isPlain = ([tag, ...more]: RollTag[]): boolean => !more.length && PLAIN_ROLLS.some((plain) => plain === tag);

function rollReminders(creature: Creature, held: Held[], kinds: RollTag[]): string[] {
  const alike = new Map<string, string[]>();
  for (const kind of kinds) {
    const words = influenceWords(influencesOn(creature, held, [kind]));
    if (words) alike.set(words, [...(alike.get(words) ?? []), `${kind}s`]);
  }
  return [...alike].map(([words, rolls]) => `${capitalised(listed(rolls))}: ${words}`);
}

/** What a condition does beyond plain attacks, checks and saves, whoever bears it. */
const standingPoints = memoised((condition: Condition): string[] => {
  const points: string[] = [];
  for (const { on, effect } of condition.modifiers ?? []) {
    const particular = on.filter((tags) => !isPlain(tags));
    if (particular.length)
      points.push(modifierWords(particular, effect).replace(/^\w/, (letter) => letter.toLowerCase()));
  }
  if (condition.speed) points.push(speedWords(condition.speed.factor));
  if (condition.forbids) points.push(forbidsWords(condition.forbids));
  if (condition.reminder) points.push(literal(condition.reminder));
  return points;
});

function conditionReminder({ condition, applications }: Held, cause: string): string | undefined {
  const points = [...standingPoints(condition)];
  const coming = condition.ongoing?.when === 'round-end' && strongest(condition, applications.filter(hasTicksLeft));
  if (coming)
    points.unshift(
      `${diceWords(amountOf(condition, coming))} ${coming.type ?? condition.ongoing?.type} as the round ends`,
    );
  const save = applications.find((application) => application.save)?.save;
  if (save) points.push(`${capitalised(save.kind)} save DC ${save.dc} as the turn ends`);
  const name = cause === condition.name ? cause : `${condition.name} (${cause})`;
  return points.length ? `${literal(name)}: ${points.join('; ')}` : undefined;
}

function downReminders(creature: Creature, held: Held[]): string[] {
  const saves = creature.deathSaves;
  const lines = [
    saves?.owed
      ? `**Death save, DC ${saves.dc}.** Roll it, or it is rolled when the turn ends`
      : `${creature.life === 'stable' ? 'Stable' : 'Dying'} at 0 HP: no death save is owed now`,
    "Can't act or move, and can say only a few words, heard within 10 ft",
  ];
  const words = influenceWords(influencesOn(creature, held, ['save', 'death']));
  return saves?.owed && words ? [...lines, `Death saves: ${words}`] : lines;
}

export function remindersFor(creature: Creature, held: Held[]): string[] {
  if (creature.life === 'dead') return [];
  // Someone at 0 HP rolls nothing else, and needs no list of penalties.
  if (creature.life !== 'up') return downReminders(creature, held);
  const owed = creature.concentration?.owed ?? [];
  return [
    ...(owed.length
      ? [`**Concentration save, DC ${listed(owed.map(String))}.** Roll it, or it is rolled when the turn ends`]
      : []),
    ...rollReminders(creature, held, PLAIN_ROLLS),
    ...held.flatMap((one) => conditionReminder(one, causeOf(one)) ?? []),
  ];
}
