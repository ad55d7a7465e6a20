// The files that hold a fight or a character, each with the conditions that it needs.

import * as z from 'zod';
import { namedBy } from '../engine/conditions/carried.ts';
import { heldBy } from '../engine/conditions/held.ts';
import { conditionById } from '../engine/scene.ts';
import type { Condition, Rulebook } from '../model/condition.ts';
import { DEFINITION } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { DEPARTURE, MOST_DEPARTED, MOST_VACATED } from '../model/fight.ts';
import { LIMITS } from '../model/limits.ts';
import { SEAT } from '../model/seat.ts';
import type { Table } from '../model/table.ts';
import type { Sliced } from '../slices.ts';
import { refuse } from '../text/refusal.ts';
import { EXPORTED_CREATURE, EXPORTED_FIGHT, EXPORTED_SETTINGS, exportedFields } from './exported.ts';
import { headingFor, type Kind, upgraded } from './format.ts';
import { withFreshIds } from './fresh-ids.ts';
import { checkGame, sizeCounter } from './game-checks.ts';
import { exportedMap, readSavedMap, type SavedMap } from './saved-map.ts';
import { MOST_BYTES, readJson, validated } from './text-file.ts';

const MOST_CONDITIONS = 1000;
const unread = (most: number): z.ZodArray<z.ZodUnknown> => z.array(z.unknown()).max(most);

/** The items of its long lists are read one at a time. */
const BODY = z.object({
  settings: EXPORTED_SETTINGS.optional(),
  fight: EXPORTED_FIGHT.extend({
    vacated: unread(MOST_VACATED),
    departed: unread(MOST_DEPARTED).optional(),
  }).optional(),
  map: z.unknown().optional(),
  creatures: unread(LIMITS.creatures),
  conditions: unread(MOST_CONDITIONS).default([]),
});

export interface SavedGame extends Table {
  conditions: Condition[];
  map?: SavedMap;
}

function* mapped<From, To>(items: From[], change: (item: From, index: number) => To): Sliced<To[]> {
  const changed: To[] = [];
  for (const [index, item] of items.entries()) {
    yield;
    changed.push(change(item, index));
  }
  return changed;
}

/** The conditions that it has, or keeps up on those who are away. */
const conditionsOf = (rules: Rulebook, creature: Creature): string[] => [
  ...heldBy(rules, creature).flatMap(({ condition }) => (condition.isLasting ? [] : condition.id)),
  ...Object.values(creature.concentration?.away?.applications ?? {})
    .flatMap((applications) => applications.map(({ condition }) => condition))
    .filter((id) => rules.has(id)),
];

export function* writeSavedGame(
  kind: Kind,
  rules: Rulebook,
  { settings, fight, creatures }: Table,
  map?: SavedMap,
): Sliced<string> {
  const held = yield* mapped(creatures, (creature) => conditionsOf(rules, creature));
  const used = namedBy((id) => conditionById(rules, id), held.flat()).filter(({ revision }) => revision);
  if (used.length > MOST_CONDITIONS)
    refuse(
      `A file holds at most ${MOST_CONDITIONS} conditions that are not built in, and this needs ${used.length}. \`/clear\` some first.`,
    );
  const file = {
    ...headingFor(kind),
    settings: exportedFields(EXPORTED_SETTINGS, settings),
    fight: exportedFields(EXPORTED_FIGHT, fight),
    creatures: creatures.map((creature) => exportedFields(EXPORTED_CREATURE, creature)),
    conditions: used.map((condition) => exportedFields(DEFINITION, condition)),
    map: map && exportedMap(map),
  };
  yield;
  const indented = `${JSON.stringify(file, null, 2)}\n`;
  yield;
  // Indentation can take a large fight past what can be uploaded.
  return Buffer.byteLength(indented) > MOST_BYTES ? `${JSON.stringify(file)}\n` : indented;
}

function wholeCondition(builtIn: Rulebook, given: z.infer<typeof DEFINITION>): Condition {
  const base = builtIn.get(given.id);
  const unset = Object.fromEntries(Object.keys(DEFINITION.shape).map((field) => [field, undefined]));
  const stacks = (base?.stacks || given.stacks) && ({ ...base?.stacks, ...given.stacks } as Condition['stacks']);
  return { ...base, ...unset, ...given, name: base?.name ?? given.name, stacks, revision: 1 };
}

/** Reads a list's items one at a time, and refuses once all that it has read is too much. */
function listReader(): <T>(schema: z.ZodType<T>, path: string[], items: unknown[]) => Sliced<T[]> {
  const count = sizeCounter();
  return (schema, path, items) =>
    mapped(items, (item, index) => {
      count(item);
      return validated(schema, item, [...path, index]);
    });
}

/** Where a file is being imported. */
export interface Destination {
  builtIn: Rulebook;
  server: Rulebook;
  newId: () => string;
}

export function* readSavedGame(kind: Kind, text: string, { builtIn, server, newId }: Destination): Sliced<SavedGame> {
  const json = upgraded(kind, yield* readJson(text));
  yield;
  const body = validated(BODY, json);
  if (kind === 'fight' ? !body.fight : body.creatures.length !== 1 || body.fight)
    refuse(
      `The field ${kind === 'fight' ? 'fight is missing' : 'creatures must hold one character'}. Nothing was imported.`,
    );
  const read = listReader();
  const fight = body.fight && {
    ...body.fight,
    vacated: yield* read(SEAT, ['fight', 'vacated'], body.fight.vacated),
    departed: body.fight.departed && (yield* read(DEPARTURE, ['fight', 'departed'], body.fight.departed)),
  };
  const creatures = yield* read(EXPORTED_CREATURE, ['creatures'], body.creatures);
  const definitions = yield* read(DEFINITION, ['conditions'], body.conditions);
  const conditions = definitions.map((definition) => wholeCondition(builtIn, definition));
  const table = { settings: body.settings, fight, creatures };
  yield;
  // First, since an id may grow longer, and it is the size as stored that is checked.
  const game = { ...(yield* withFreshIds(table, newId)), conditions };
  yield* checkGame(builtIn, server, game);
  return { ...game, map: yield* readSavedMap(body.map, table) };
}
