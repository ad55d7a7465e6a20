// The files that hold a fight or a character, each with the conditions that it needs.

import * as z from 'zod';
import { namedBy } from '../engine/conditions/carried.ts';
import { heldBy } from '../engine/conditions/held.ts';
import { conditionById } from '../engine/scene.ts';
import type { Condition, Rulebook } from '../model/condition.ts';
import { DEFINITION } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { CREATURE } from '../model/creature.ts';
import type { Fight } from '../model/fight.ts';
import { FIGHT } from '../model/fight.ts';
import { mapIds } from '../model/ids.ts';
import { LIMITS } from '../model/limits.ts';
import type { Settings, Table } from '../model/table.ts';
import type { Sliced } from '../slices.ts';
import { refuse } from '../text/refusal.ts';
import { EXPORTED_CREATURE, EXPORTED_FIGHT, EXPORTED_SETTINGS } from './exported.ts';
import { checkGame, sizeCounter } from './game-checks.ts';
import { readJson, validated } from './text-file.ts';

const VERSION = 1;
const FORMATS = { fight: 'turniquet-fight', character: 'turniquet-character' };
const IMPORTERS = { fight: '/combat import', character: '/character import' };
type Kind = keyof typeof FORMATS;

const MOST_CONDITIONS = 200;
const HEADING = z.object({ format: z.string(), version: z.int() });
/** The items of its lists are read one at a time. */
const BODY = z.object({
  settings: EXPORTED_SETTINGS.optional(),
  fight: EXPORTED_FIGHT.optional(),
  creatures: z.array(z.unknown()).max(LIMITS.creatures),
  conditions: z.array(z.unknown()).max(MOST_CONDITIONS).default([]),
});

export interface SavedGame {
  settings?: Settings;
  fight?: Fight;
  creatures: Creature[];
  conditions: Condition[];
}

function* mapped<From, To>(items: From[], change: (item: From, index: number) => To): Sliced<To[]> {
  const changed: To[] = [];
  for (const [index, item] of items.entries()) {
    yield;
    changed.push(change(item, index));
  }
  return changed;
}

export function* writeSavedGame(kind: Kind, rules: Rulebook, { settings, fight, creatures }: Table): Sliced<string> {
  const held = yield* mapped(creatures, (creature) => heldBy(rules, creature).map(({ condition }) => condition.id));
  const used = namedBy((id) => conditionById(rules, id), held.flat()).filter(({ revision }) => revision);
  if (used.length > MOST_CONDITIONS)
    refuse(
      `A file holds at most ${MOST_CONDITIONS} conditions that are not built in, and this needs ${used.length}. \`/clear\` some first.`,
    );
  // Reading it as an import would leaves out all that does not travel.
  const body = {
    ...BODY.parse({ settings, fight, creatures: [] }),
    creatures: yield* mapped(creatures, (creature) => EXPORTED_CREATURE.parse(creature)),
    conditions: yield* mapped(used, (condition) => DEFINITION.parse(condition)),
  };
  yield;
  return `${JSON.stringify({ format: FORMATS[kind], version: VERSION, ...body }, null, 2)}\n`;
}

function wholeCondition(builtIn: Rulebook, given: z.infer<typeof DEFINITION>): Condition {
  const base = builtIn.get(given.id);
  const unset = Object.fromEntries(Object.keys(DEFINITION.shape).map((field) => [field, undefined]));
  const stacks = (base?.stacks || given.stacks) && ({ ...base?.stacks, ...given.stacks } as Condition['stacks']);
  return { ...base, ...unset, ...given, name: base?.name ?? given.name, stacks, revision: 1 };
}

function requireFormat(kind: Kind, json: unknown): void {
  const { format, version } = HEADING.safeParse(json).data ?? {};
  if (format !== FORMATS[kind]) {
    const other = Object.entries(FORMATS).find(([, name]) => name === format)?.[0] as Kind | undefined;
    refuse(
      other
        ? `That file holds a ${other}. Use \`${IMPORTERS[other]}\`.`
        : `That is not a file from \`${IMPORTERS[kind].replace('import', 'export')}\`. For monsters, use \`/bestiary import\`.`,
    );
  }
  if (version !== VERSION)
    refuse(
      `That file is of format version ${version}, and I read version ${VERSION}. Whoever hosts this bot can update it.`,
    );
}

/** An item of a list, whose place a refusal names. */
const itemOf = <T>(schema: z.ZodType<T>, place: string, value: unknown): T =>
  schema.safeParse(value).data ?? (validated(z.object({ [place]: schema }), { [place]: value })[place] as T);

/** The same file can be imported twice, so every id is made anew. */
function* withFreshIds(game: SavedGame, newId: () => string): Sliced<SavedGame> {
  const ids = new Map<string, string>();
  const fresh = (old: string): string => ids.get(old) ?? (ids.set(old, newId()).get(old) as string);
  const creatures = yield* mapped(game.creatures, (creature) => mapIds(CREATURE, creature, fresh));
  yield;
  return { ...game, fight: game.fight && mapIds(FIGHT, game.fight, fresh), creatures };
}

/** Where a file is being imported. */
export interface Destination {
  builtIn: Rulebook;
  server: Rulebook;
  newId: () => string;
}

export function* readSavedGame(kind: Kind, text: string, { builtIn, server, newId }: Destination): Sliced<SavedGame> {
  const json = yield* readJson(text);
  requireFormat(kind, json);
  yield;
  const body = validated(BODY, json);
  if (kind === 'fight' ? !body.fight : body.creatures.length !== 1 || body.fight)
    refuse(
      `The field ${kind === 'fight' ? 'fight is missing' : 'creatures must hold one character'}. Nothing was imported.`,
    );
  const count = sizeCounter();
  const creatures = yield* mapped(body.creatures, (value, index) => {
    count(value);
    return itemOf(EXPORTED_CREATURE, `creatures[${index}]`, value);
  });
  const conditions = yield* mapped(body.conditions, (value, index) => {
    count(value);
    return wholeCondition(builtIn, itemOf(DEFINITION, `conditions[${index}]`, value));
  });
  const game = { ...body, creatures, conditions };
  yield* checkGame(builtIn, server, game);
  return yield* withFreshIds(game, newId);
}
