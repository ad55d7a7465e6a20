// Monsters in the format of the 5e-database project, as it is now and as it was.

import * as z from 'zod';
import { resourceIn } from '../engine/actions/resources.ts';
import { modifierOf } from '../engine/rolls/bonuses.ts';
import { atInSlices, MOST as MOST_IN_A_FILE, validated } from '../files/text-file.ts';
import { ABILITY_NAMES, SKILL_NAMES } from '../input/abilities.ts';
import { TYPES } from '../input/damage.ts';
import { parseName } from '../input/name.ts';
import { parseCr } from '../input/sheet.ts';
import { ABILITIES, type Ability, SAVE_ABILITIES, type SaveKind, SIZES } from '../model/abilities.ts';
import type { Rulebook } from '../model/condition.ts';
import { LIMITS } from '../model/limits.ts';
import type { Monster } from '../model/monster.ts';
import { SHEET, type Sheet } from '../model/sheet.ts';
import type { Sliced } from '../slices.ts';
import { bold, clip } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, numberIn, tidy } from '../text/typed.ts';
import { signed } from '../text/words.ts';
import { addDefences } from './defences.ts';
import { type Entry, paragraphOf, readEntries, type Section } from './stat-text/block.ts';

const MOST = { paragraphs: 40, length: 3000, items: 200, key: 40 };

/** Keys in any letter case, and null as good as absent. */
const record = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    const known: Record<string, unknown> = {};
    for (const [given, item] of Object.entries(value)) {
      const key = Object.hasOwn(shape, given)
        ? given
        : given.trim().slice(0, MOST.key).toLowerCase().replaceAll(' ', '_');
      if (item !== null && Object.hasOwn(shape, key)) known[key] = item;
    }
    return known;
  }, z.object(shape));

/** Its items are checked later, one to a slice. */
const list = z.array(z.unknown()).max(MOST.items);
const words = z.string().max(MOST_IN_A_FILE.text);
const number = z.union([z.number(), words.transform((text) => numberIn(tidy(text))).pipe(z.number())], {
  error: 'expected a number',
});
const named = z.union([words, record({ name: words }).transform(({ name }) => name)]);
const names = z.union([list, words.transform((text) => [text])]).default([]);
const DAMAGE = record({
  damage_dice: words.optional(),
  damage_bonus: number.optional(),
  damage_type: named.optional(),
});
const USAGE = record({ type: words.optional(), times: number.optional(), min_value: number.optional() });
const ACTION = record({
  name: words,
  desc: words.default(''),
  attack_bonus: number.optional(),
  damage: list.optional(),
  usage: USAGE.optional().catch(undefined),
});
const ARMOUR = record({ value: number });
const PROFICIENCY = record({ value: number, name: words.optional(), proficiency: named.optional() });
const items = list.default([]);
const score = number.optional();

const MONSTER = record({
  name: words,
  hit_points: number,
  armor_class: z.union([number.transform((value) => [{ value }]), list]).optional(),
  type: words.optional().catch(undefined),
  size: words.trim().toLowerCase().pipe(z.enum(SIZES)).optional(),
  speed: z.union([words, z.number(), z.record(words, z.unknown())]).optional(),
  strength: score,
  dexterity: score,
  constitution: score,
  intelligence: score,
  wisdom: score,
  charisma: score,
  proficiencies: items,
  challenge_rating: z.union([z.number(), words]).optional(),
  damage_resistances: names,
  damage_vulnerabilities: names,
  damage_immunities: names,
  condition_immunities: names,
  special_abilities: items,
  actions: items,
  bonus_actions: items.catch([]),
  reactions: items,
  legendary_desc: words.optional().catch(undefined),
  legendary_actions: items,
  lair_actions: items.catch([]),
});
type Block = z.infer<typeof MONSTER>;

function* each<T>(schema: z.ZodType<T>, values: unknown[] | undefined, ...path: PropertyKey[]): Sliced<T[]> {
  const checked: T[] = [];
  for (const [index, value] of (values ?? []).entries()) {
    checked.push(validated(schema, value, [...path, index]));
    yield;
  }
  return checked;
}

/** Its fastest way of moving, since conditions touch them all. */
function speedIn({ speed }: Block): number | undefined {
  const ways = typeof speed === 'object' ? Object.values(speed) : [speed];
  const feet = validated(words, String(ways.filter((way) => typeof way !== 'object')), ['speed']).match(/\d+/g);
  return feet ? Math.max(...feet.map(Number)) : undefined;
}

/** Each of the three saves is the best of those that it covers. */
function* addProficiencies(sheet: Sheet, { proficiencies }: Block): Sliced<void> {
  const saves: Partial<Record<Ability, number>> = {};
  for (const { name, proficiency, value } of yield* each(PROFICIENCY, proficiencies, 'proficiencies')) {
    const [kind = '', what = ''] = tidy(proficiency ?? name ?? '').split(/: ?/);
    if (/^skill/i.test(kind)) sheet.skills = { ...sheet.skills, [SKILL_NAMES.find(what)]: value };
    else if (/^saving/i.test(kind)) saves[ABILITY_NAMES.find(what)] = value;
    yield;
  }
  for (const [kind, abilities] of Object.entries(SAVE_ABILITIES) as [SaveKind, Ability[]][]) {
    if (abilities.some((ability) => ability in saves))
      sheet.saves = {
        ...sheet.saves,
        [kind]: Math.max(...abilities.map((ability) => saves[ability] ?? modifierOf(sheet, ability))),
      };
  }
}

const DEFENCES = [
  ['damage_resistances', 'resist'],
  ['damage_vulnerabilities', 'vulnerable'],
  ['damage_immunities', 'immune'],
  ['condition_immunities', 'immune'],
] as const;

const SECTIONS = {
  special_abilities: 'trait',
  actions: 'action',
  bonus_actions: 'bonus-action',
  reactions: 'reaction',
  legendary_actions: 'legendary-action',
  lair_actions: 'lair',
} as const satisfies Record<string, Section>;

function limitWords(
  name: string,
  { type = '', times, min_value: from }: z.infer<typeof USAGE> = {},
): string | undefined {
  if (!type || resourceIn(tidy(clip(name, LIMITS.note)))) return undefined;
  if (from && from > 0 && from <= 6) return ` (Recharge ${from}${from < 6 ? '-6' : ''})`;
  if (/per day/i.test(type) && times && times > 0 && times < 100) return ` (${times}/Day)`;
  return /rest/i.test(type) ? ' (1/Short Rest)' : undefined;
}

/** An attack that is given as numbers alone, in the words that a stat block would have. */
function attackWords(
  bonus: number,
  { damage_dice: dice, damage_bonus: plus, damage_type }: z.infer<typeof DAMAGE> = {},
): string {
  const hit = dice && `${dice}${plus ? signed(plus) : ''} ${TYPES.exact(damage_type ?? '') ?? ''} damage`;
  return `Attack: ${bonus < 0 ? '' : '+'}${bonus} to hit.${hit ? ` Hit: ${hit}.` : ''}`;
}

function* entriesIn(block: Block): Sliced<Entry[]> {
  const entries: Entry[] = [];
  for (const field of Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]) {
    for (const [index, action] of (yield* each(ACTION, block[field], field)).entries()) {
      const { name, desc, attack_bonus: bonus, damage, usage } = action;
      const [first] = yield* each(DAMAGE, damage, field, index, 'damage');
      entries.push({
        section: /^lair actions?$/i.test(name) ? 'lair' : SECTIONS[field],
        name: `${name}${limitWords(name, usage) ?? ''}`,
        text: desc.trim() || bonus === undefined ? desc : attackWords(bonus, first),
      });
      yield;
    }
  }
  return entries;
}

/** "Swarm of Tiny beasts" is a beast, and "humanoid (goblinoid)" a humanoid. */
const typeIn = ({ type = '' }: Block): string | undefined =>
  /^(?:swarm of \w+ )?([a-z]{1,20}?)s?\b/.exec(fold(tidy(clip(type, LIMITS.name))))?.[1];

export function* readFiveEMonster(rules: Rulebook, json: unknown): Sliced<Monster> {
  const block = validated(MONSTER, json);
  const scores = Object.entries(ABILITIES)
    .map(([ability, name]) => [ability, block[name.toLowerCase() as 'strength']])
    .filter(([, value]) => value !== undefined);
  const [armour] = yield* each(ARMOUR, block.armor_class, 'armor_class');
  const sheet: Sheet = {
    maxHp: block.hit_points,
    ac: armour?.value,
    speed: speedIn(block),
    size: block.size,
    type: typeIn(block),
    cr: block.challenge_rating === undefined ? undefined : parseCr(tidy(String(block.challenge_rating))),
    abilities: Object.fromEntries(scores),
  };
  yield* addProficiencies(sheet, block);
  for (const [field, defence] of DEFENCES)
    yield* addDefences(sheet, rules, defence, yield* each(named, block[field], field));
  const entries = yield* entriesIn(block);
  const legendaryUses = /(?:can take|uses:) ([1-9])\b/i.exec(block.legendary_desc ?? '')?.[1];
  sheet.attacks = [];
  const actions = yield* readEntries(sheet, entries, legendaryUses ? Number(legendaryUses) : undefined);
  const text: string[] = [];
  for (const entry of entries.slice(0, MOST.paragraphs)) {
    text.push(clip(paragraphOf(entry), MOST.length));
    yield;
  }
  const traitCount = entries.filter(({ section }) => section === 'trait').length;
  // Each action was checked as it was read.
  return { name: parseName(tidy(block.name)), sheet: { ...validated(SHEET, sheet), actions }, text, traitCount };
}

/** A list of monsters, one monster, or an object that holds one such list. */
export function* readFiveEMonsters(rules: Rulebook, json: unknown): Sliced<Monster[]> {
  const isOne =
    !Array.isArray(json) &&
    MONSTER.safeParse(json).error?.issues.every(({ path }) => path.length && path[0] !== 'name') !== false;
  const lists = Array.isArray(json) ? [json] : isOne ? [[json]] : Object.values(json ?? {}).filter(Array.isArray);
  const [monsters] = lists;
  if (!monsters || lists.length > 1 || (json as { format?: unknown }).format)
    refuse(
      'That JSON is not a list of monsters in the 5e-database format. For an exported fight, use `/combat import`.',
    );
  if (monsters.length > LIMITS.monsters)
    refuse(`A bestiary holds at most ${LIMITS.monsters} monsters, and that file has ${monsters.length}.`);
  const read: Monster[] = [];
  for (const [index, item] of monsters.entries()) {
    const given = typeof item?.name === 'string' && tidy(clip(item.name, LIMITS.note));
    const name = given ? `, ${bold(clip(given, LIMITS.name))}` : '';
    const monster = yield* atInSlices(`Monster ${index + 1}${name}`, readFiveEMonster(rules, item));
    // They would double its size in a bestiary, and are read again from its text when it is added.
    const { actions: _, ...sheet } = monster.sheet;
    read.push({ ...monster, sheet });
    yield;
  }
  return read;
}
