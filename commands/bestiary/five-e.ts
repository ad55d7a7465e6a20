// Monsters in the format of the 5e-database project, as it is now and as it was.
import * as z from 'zod';
import {
  ABILITIES,
  type Ability,
  modifierOf,
  SAVE_ABILITIES,
  type SaveKind,
  SIZES,
} from '../../src/engine/abilities.ts';
import { LIMITS, type Sheet } from '../../src/engine/model.ts';
import type { Monster } from '../../src/engine/monster.ts';
import type { Rulebook } from '../../src/engine/vocabulary.ts';
import { SHEET_SCHEMA } from '../../src/files/schemas.ts';
import { at, MOST as MOST_IN_A_FILE, some, validated } from '../../src/files/text-file.ts';
import { bold, clip } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { numberIn, tidy } from '../../src/text/typed.ts';
import { ABILITY_NAMES, SKILL_NAMES } from '../input/abilities.ts';
import { TYPES } from '../input/damage.ts';
import { parseName } from '../input/name.ts';
import { parseCr } from '../input/sheet.ts';
import { addDefences } from './defences.ts';
import { type Action, attackIn, translated } from './five-e-attack.ts';

const MOST = { paragraphs: 40, length: 1500, items: 200 };

/** Keys in any letter case, and null as good as absent. */
const record = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    const known: Record<string, unknown> = {};
    for (const [given, item] of Object.entries(value)) {
      const key = Object.hasOwn(shape, given) ? given : given.trim().toLowerCase().replaceAll(' ', '_');
      if (item !== null && Object.hasOwn(shape, key)) known[key] = item;
    }
    return known;
  }, z.object(shape));

const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> => some(item, MOST.items);
const words = z.string().max(MOST_IN_A_FILE.text);
const number = z.union(
  [
    z.number(),
    z
      .string()
      .transform((text) => numberIn(tidy(text)))
      .pipe(z.number()),
  ],
  { error: 'expected a number' },
);
const named = z.union([words, record({ name: words }).transform(({ name }) => name)]);
const names = z.union([list(named), words.transform((text) => [text])]).default([]);
const damage = record({
  damage_dice: words.optional(),
  damage_bonus: number.optional(),
  damage_type: named.optional(),
});
const actions = list(
  record({
    name: words,
    desc: words.default(''),
    attack_bonus: number.optional(),
    damage: list(damage).optional(),
  }),
).default([]);
const score = number.optional();

const MONSTER = record({
  name: words,
  hit_points: number,
  armor_class: z.union([number.transform((value) => [{ value }]), list(record({ value: number }))]).optional(),
  size: words.trim().toLowerCase().pipe(z.enum(SIZES)).optional(),
  speed: z.union([words, z.number(), z.record(words, z.unknown())]).optional(),
  strength: score,
  dexterity: score,
  constitution: score,
  intelligence: score,
  wisdom: score,
  charisma: score,
  proficiencies: list(record({ value: number, name: words.optional(), proficiency: named.optional() })).default([]),
  challenge_rating: z.union([z.number(), words]).optional(),
  damage_resistances: names,
  damage_vulnerabilities: names,
  damage_immunities: names,
  condition_immunities: names,
  special_abilities: actions,
  actions,
  reactions: actions,
  legendary_actions: actions,
});
type Block = z.infer<typeof MONSTER>;

/** Its fastest way of moving, since conditions touch them all. */
function speedIn({ speed }: Block): number | undefined {
  const ways = typeof speed === 'object' ? Object.values(speed) : [speed];
  const feet = String(ways.filter((way) => typeof way !== 'object')).match(/\d+/g);
  return feet ? Math.max(...feet.map(Number)) : undefined;
}

/** Each of the three saves is the best of those that it covers. */
function addProficiencies(sheet: Sheet, { proficiencies }: Block): void {
  const saves: Partial<Record<Ability, number>> = {};
  for (const { name, proficiency, value } of proficiencies) {
    const [kind = '', what = ''] = tidy(proficiency ?? name ?? '').split(/: ?/);
    if (/^skill/i.test(kind)) sheet.skills = { ...sheet.skills, [SKILL_NAMES.find(what)]: value };
    else if (/^saving/i.test(kind)) saves[ABILITY_NAMES.find(what)] = value;
  }
  for (const [kind, abilities] of Object.entries(SAVE_ABILITIES) as [SaveKind, Ability[]][]) {
    if (abilities.some((ability) => ability in saves))
      sheet.saves = {
        ...sheet.saves,
        [kind]: Math.max(...abilities.map((ability) => saves[ability] ?? modifierOf(sheet, ability))),
      };
  }
}

function actionOf({ damage: [first] = [], ...action }: Block['actions'][number]): Action {
  const dice = first?.damage_dice && `${first.damage_dice}+${first.damage_bonus ?? 0}`;
  return { ...action, listed: dice ? { dice, type: TYPES.exact(first.damage_type ?? '') } : undefined };
}

function monsterOf(rules: Rulebook, block: Block): Monster {
  const scores = Object.entries(ABILITIES)
    .map(([ability, name]) => [ability, block[name.toLowerCase() as 'strength']])
    .filter(([, value]) => value !== undefined);
  const sheet: Sheet = {
    maxHp: block.hit_points,
    ac: block.armor_class?.[0]?.value,
    speed: speedIn(block),
    size: block.size,
    cr: block.challenge_rating === undefined ? undefined : parseCr(tidy(String(block.challenge_rating))),
    abilities: Object.fromEntries(scores),
  };
  addProficiencies(sheet, block);
  addDefences(sheet, rules, 'resist', block.damage_resistances);
  addDefences(sheet, rules, 'vulnerable', block.damage_vulnerabilities);
  addDefences(sheet, rules, 'immune', [...block.damage_immunities, ...block.condition_immunities]);
  sheet.attacks = block.actions.flatMap((action) => attackIn(sheet, actionOf(action)) ?? []).slice(0, LIMITS.attacks);
  const sections = {
    '': [...block.special_abilities, ...block.actions],
    'Reaction: ': block.reactions,
    'Legendary: ': block.legendary_actions,
  };
  const text = Object.entries(sections).flatMap(([label, all]) =>
    all.map(({ name, desc }) => clip(translated(`${label}${name}. ${desc}`), MOST.length)),
  );
  const spellDc = /spell save DC (\d\d?)\b/i.exec(text.join(' '))?.[1];
  if (spellDc) sheet.spellDc = Number(spellDc);
  return {
    name: parseName(tidy(block.name)),
    sheet: validated(SHEET_SCHEMA, sheet),
    text: text.slice(0, MOST.paragraphs),
  };
}

export function readFiveEMonster(rules: Rulebook, json: unknown): Monster {
  return monsterOf(rules, validated(MONSTER, json));
}

/** A list of monsters, one monster, or an object that holds one such list. */
export function readFiveEMonsters(rules: Rulebook, json: unknown): Monster[] {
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
  return monsters.map((item, index) => {
    const name = item?.name && typeof item.name === 'string' ? `, ${bold(clip(tidy(item.name), LIMITS.name))}` : '';
    return at(`Monster ${index + 1}${name}`, () => readFiveEMonster(rules, item));
  });
}
