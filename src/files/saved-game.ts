// The files that hold a fight or a character, each with the conditions that it needs.
import * as z from 'zod';
import { heldBy } from '../engine/held.ts';
import { type Creature, type Fight, LIMITS, type Settings, type Table } from '../engine/model.ts';
import { flawIn } from '../engine/soundness.ts';
import { isMarker, maxHpOf } from '../engine/stats.ts';
import type { Condition, Rulebook } from '../engine/vocabulary.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { CONDITION_SCHEMA, CREATURE_SCHEMA, FIGHT_SCHEMA, SETTINGS_SCHEMA } from './schemas.ts';
import { at, jsonIn, some, validated } from './text-file.ts';

const VERSION = 1;
const FORMATS = { fight: 'turniquet-fight', character: 'turniquet-character' };
const IMPORTERS = { fight: '/combat import', character: '/character import' };
type Kind = keyof typeof FORMATS;

const HEADING = z.object({ format: z.string(), version: z.int() });
const BODY = z.object({
  settings: SETTINGS_SCHEMA.optional(),
  fight: FIGHT_SCHEMA.optional(),
  creatures: some(CREATURE_SCHEMA, LIMITS.creatures),
  conditions: some(CONDITION_SCHEMA, 200).default([]),
});

export interface SavedGame {
  settings?: Settings;
  fight?: Fight;
  creatures: Creature[];
  conditions: Condition[];
}

/** The server's own or changed conditions that these creatures have, and all that those name. */
function conditionsUsed(rules: Rulebook, creatures: Creature[]): Condition[] {
  const used = new Set(creatures.flatMap((creature) => heldBy(rules, creature).map(({ condition }) => condition)));
  for (const { implies = [], cancels = [] } of used)
    for (const id of [...implies, ...cancels]) used.add(rules.get(id) as Condition);
  return [...used].filter(({ revision }) => revision);
}

export function writeSavedGame(kind: Kind, rules: Rulebook, { settings, fight, creatures }: Table): string {
  // Reading it as an import would leaves out all that does not travel.
  const body = BODY.parse({ settings, fight, creatures, conditions: conditionsUsed(rules, creatures) });
  return `${JSON.stringify({ format: FORMATS[kind], version: VERSION, ...body }, null, 2)}\n`;
}

function wholeCondition(builtIn: Rulebook, given: z.infer<typeof CONDITION_SCHEMA>): Condition {
  const base = builtIn.get(given.id);
  const unset = Object.fromEntries(Object.keys(CONDITION_SCHEMA.shape).map((field) => [field, undefined]));
  const stacks = (base?.stacks || given.stacks) && ({ ...base?.stacks, ...given.stacks } as Condition['stacks']);
  return { ...base, ...unset, ...given, name: base?.name ?? given.name, stacks, revision: 1 };
}

function checkCreature(rules: Rulebook, creature: Creature, inFight: boolean): void {
  const { hp, life, deathSaves, applications, offers = [], hidden, owner, seat } = creature;
  const unknown = [...applications.map(({ condition }) => condition), ...offers.flatMap(({ choices }) => choices)].find(
    (id) => !rules.has(id),
  );
  if (unknown) refuse(`the condition ${quoted(unknown)} is neither built in nor in the file's \`conditions\`.`);
  if (hp > maxHpOf(creature)) refuse('`hp` is above its maximum.');
  if (!isMarker(creature) && hp > 0 !== (life === 'up'))
    refuse(`\`life\` is ${life}, which does not go with ${hp} \`hp\`.`);
  if (life === 'dying' ? !deathSaves || deathSaves.failures > 2 : deathSaves?.owed)
    refuse(`\`deathSaves\` does not go with being ${life}.`);
  if (owner && (hidden || isMarker(creature))) refuse("a player's character has `maxHp`, and is not `hidden`.");
  if (inFight && !seat) refuse('`seat` is missing.');
}

function checkGame(builtIn: Rulebook, { fight, creatures, conditions }: SavedGame): void {
  const rules = new Map([...builtIn, ...conditions.map((condition) => [condition.id, condition] as const)]);
  const place = (list: string, index: number, name: string): string =>
    `Nothing was imported. In ${list}[${index}], ${bold(name)}`;
  for (const [index, { name, implies = [], cancels = [] }] of conditions.entries()) {
    const unknown = [...implies, ...cancels].find((id) => !rules.has(id));
    if (unknown)
      refuse(
        `${place('conditions', index, name)}: the condition ${quoted(unknown)} is neither built in nor in the file.`,
      );
  }
  for (const [index, condition] of conditions.entries()) {
    const flaw = flawIn(rules, condition);
    if (flaw) refuse(`${place('conditions', index, condition.name)}: ${flaw}`);
  }
  const [ids, names] = [new Set(fight?.vacated.map(({ id }) => id)), new Set<string>()];
  for (const [index, creature] of creatures.entries()) {
    at(place('creatures', index, creature.name), () => {
      if (ids.has(creature.id) || names.has(keyOf(creature.name)))
        refuse('another creature has the same `id` or `name`.');
      checkCreature(rules, creature, Boolean(fight));
    });
    ids.add(creature.id);
    names.add(keyOf(creature.name));
  }
  if (fight?.turn && (!fight.round || ![fight.turn.seat, ...fight.turn.pending].every((id) => ids.has(id)))) {
    refuse(
      'The field fight.turn names a creature that is not in the file, or a round that has not begun. Nothing was imported.',
    );
  }
}

export function readSavedGame(kind: Kind, builtIn: Rulebook, text: string): SavedGame {
  const json = jsonIn(text);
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
  const body = validated(BODY, json);
  if (kind === 'fight' ? !body.fight : body.creatures.length !== 1 || body.fight)
    refuse(
      `The field ${kind === 'fight' ? 'fight is missing' : 'creatures must hold one character'}. Nothing was imported.`,
    );
  const game = { ...body, conditions: body.conditions.map((given) => wholeCondition(builtIn, given)) };
  checkGame(builtIn, game);
  return game;
}

const ID_FIELDS = new Set(['id', 'source', 'at', 'of', 'seat', 'target', 'reactionOffer']);

/** The same file can be imported twice, so every id is made anew. */
export function withFreshIds<T extends Pick<SavedGame, 'fight' | 'creatures'>>(
  { fight, creatures }: T,
  newId: () => string,
): Pick<SavedGame, 'fight' | 'creatures'> {
  const ids = new Map<string, string>();
  const fresh = (old: string): string => ids.get(old) ?? (ids.set(old, newId()).get(old) as string);
  const renewed = (field: string, value: unknown): unknown => {
    if (field === 'pending') return (value as string[]).map(fresh);
    return typeof value === 'string' && ID_FIELDS.has(field) ? fresh(value) : value;
  };
  return JSON.parse(JSON.stringify({ fight, creatures }, renewed));
}
