// Whether the parts of a saved game fit together, and whether one table can hold it.

import { carry, requirePortable } from '../engine/conditions/carried.ts';
import { errorIn } from '../engine/conditions/definition-errors.ts';
import { lastingId } from '../engine/conditions/lasting.ts';
import { isMarker, maxHpOf } from '../engine/creatures/stats.ts';
import type { Application } from '../model/application.ts';
import { APPLICATIONS } from '../model/application.ts';
import { type Condition, DOWNED, type Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import type { Sliced } from '../slices.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import type { SavedGame } from './saved-game.ts';
import { at } from './text-file.ts';

const place = (list: string, index: number, name: string): string =>
  `Nothing was imported. In ${list}[${index}], ${bold(name)}`;

/** Returns a function that adds each part's size to the total, and refuses once that is too much. */
export function sizeCounter(): (part: unknown) => void {
  let size = 0;
  return (part) => {
    size += JSON.stringify(part ?? '').length;
    if (size > LIMITS.importedTableSize)
      refuse(
        `That is more than one table holds: the limit is ${LIMITS.importedTableSize / 2 ** 20} MB, not counting the spaces between fields. Nothing was imported.`,
      );
  };
}

function* checkConditions(rules: Rulebook, conditions: Condition[]): Sliced<void> {
  const ids = new Set<string>();
  for (const [index, { id, name, implies = [], cancels = [] }] of conditions.entries()) {
    const unknown = [...implies, ...cancels].find((named) => !rules.has(named));
    if (unknown)
      refuse(
        `${place('conditions', index, name)}: the condition ${quoted(unknown)} is neither built in nor in the file.`,
      );
    if (ids.has(id)) refuse(`${place('conditions', index, name)}: another condition has the same \`id\`.`);
    ids.add(id);
  }
  for (const [index, condition] of conditions.entries()) {
    const error = errorIn(rules, condition);
    if (error) refuse(`${place('conditions', index, condition.name)}: ${error}`);
    yield;
  }
}

function checkCreature(rules: Rulebook, creature: Creature, inFight: boolean): void {
  const { hp, life, deathSaves, applications, offers = [], hidden, owner, seat } = creature;
  const unknown = [
    ...applications.flatMap(({ condition, lasting }) => (lasting ? [] : condition)),
    ...offers.flatMap(({ choices }) => choices),
  ].find((id) => !rules.has(id));
  if (unknown) refuse(`the condition ${quoted(unknown)} is neither built in nor in the file's \`conditions\`.`);
  const away = Object.values(creature.concentration?.away?.applications ?? {}).flat();
  if ([...applications, ...away].some(({ condition }) => condition === DOWNED))
    refuse('Downed goes by `life`, and is not among the `applications`.');
  if ([...applications, ...away].some(({ condition, lasting }) => lasting && condition !== lastingId(lasting.name)))
    refuse("a lasting effect's `condition` does not go with its name.");
  if (hp > maxHpOf(creature)) refuse('`hp` is above its maximum.');
  if (!isMarker(creature) && hp > 0 !== (life === 'up'))
    refuse(`\`life\` is ${life}, which does not go with ${hp} \`hp\`.`);
  if (life === 'dying' ? !deathSaves || deathSaves.failures > 2 : deathSaves?.owed)
    refuse(`\`deathSaves\` does not go with being ${life}.`);
  if (owner && (hidden || isMarker(creature))) refuse("a player's character has `maxHp`, and is not `hidden`.");
  if (creature.form && (isMarker(creature) || !creature.form.own.sheet.maxHp))
    refuse('a creature with a `form` has `maxHp` in both of its sheets.');
  if (inFight && !seat) refuse('`seat` is missing.');
}

/** A summoner that is not there at all may have gone elsewhere since an undo. Its companions then go. */
const isFalseSummoner = ({ id, owner, companion }: Creature, called: Creature): boolean =>
  id === called.companion?.of && (owner !== called.owner || Boolean(companion));

/** A character that comes back gains all that is kept up on it, whoever keeps it up. */
function* checkAbsent(creatures: Creature[]): Sliced<void> {
  const kept = new Map<string, Application[]>();
  for (const [index, { name, concentration }] of creatures.entries())
    for (const [id, applications] of Object.entries(concentration?.away?.applications ?? {})) {
      yield;
      const all = [...(kept.get(id) ?? []), ...applications];
      if (!APPLICATIONS.safeParse(all).success)
        refuse(`${place('creatures', index, name)}: \`concentration.away\` holds more than one character can have.`);
      kept.set(id, all);
    }
}

/** Each character is given what it must carry on a server with these rules, since that counts towards the size. */
export function* checkGame(
  builtIn: Rulebook,
  server: Rulebook,
  { fight, creatures, conditions }: SavedGame,
): Sliced<void> {
  const rules = new Map([...builtIn, ...conditions.map((condition) => [condition.id, condition] as const)]);
  yield* checkConditions(rules, conditions);
  const [ids, names] = [new Set(fight?.vacated.map(({ id }) => id)), new Set<string>()];
  const count = sizeCounter();
  count([fight, conditions]);
  for (const [index, creature] of creatures.entries()) {
    yield;
    at(place('creatures', index, creature.name), () => {
      if (ids.has(creature.id) || names.has(keyOf(creature.name)))
        refuse('another creature has the same `id` or `name`.');
      checkCreature(rules, creature, Boolean(fight));
      if (creature.companion && creatures.some((other) => isFalseSummoner(other, creature)))
        refuse('`companion.of` must name a creature of the same `owner`, that is no companion itself.');
      if (!creature.owner) return;
      carry(creature, rules, server);
      requirePortable(creature);
    });
    ids.add(creature.id);
    names.add(keyOf(creature.name));
    count(creature);
  }
  yield* checkAbsent(creatures);
  if (fight?.turn && (!fight.round || ![fight.turn.seat, ...fight.turn.pending].every((id) => ids.has(id)))) {
    refuse(
      'The field fight.turn names a creature that is not in the file, or a round that has not begun. Nothing was imported.',
    );
  }
}
