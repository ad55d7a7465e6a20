// The options that describe a creature, shared by /join, /add and /edit.

import { requireDm } from '../app/access.ts';
import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { type Completer, choice, feet, flag, parsed, text, whole } from '../app/options.ts';
import { ENEMIES } from '../engine/creatures/sides.ts';
import { memoised } from '../memoised.ts';
import { SIZES } from '../model/abilities.ts';
import { EDITIONS } from '../model/classes.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { PARTY } from '../model/creature.ts';
import type { Sheet } from '../model/sheet.ts';
import type { DamageType } from '../model/terms.ts';
import { Lookup } from '../text/lookup.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { completeClass, parseClasses, withLevels } from './classes.ts';
import { conditionsIn } from './conditions.ts';
import { completeType, parseType, TYPES } from './damage.ts';
import { completeList, isNone, splitList } from './lists.ts';
import { parseName } from './name.ts';
import { parseAbilities, parseSaves, parseSkills } from './sheet-lists.ts';
import { completeSpells, parseSpells } from './spell-list.ts';
import { parseAttacks } from './typed-attacks.ts';

const itemsOf = (text: string): string[] => (isNone(text) ? [] : splitList(text.replaceAll('/', ',')));

/** "fire cold" is a list as much as "fire, cold" is. */
const wordsOf = <T>(lookup: Lookup<T>, item: string): string[] =>
  lookup.matches(item).length ? [item] : item.split(' ');

const parseTypes = (text: string): DamageType[] => [
  ...new Set(itemsOf(text).flatMap((item) => wordsOf(TYPES, item.replace(/ damage$/i, '')).map(parseType))),
];

const completeTypes: Completer = (context, typed, others) =>
  completeList(typed, (last) => completeType(context, last, others));

/** Damage types come first, so that `poison` is the damage and `poisoned` the condition. */
export const immunities = memoised((rules: Rulebook): Lookup<string[]> => {
  const types = TYPES.entries.map((entry) => ({ ...entry, value: [entry.value] }));
  const conditions = conditionsIn(rules).entries.map((entry) => ({ ...entry, value: entry.value.map(({ id }) => id) }));
  return new Lookup<string[]>('damage type or condition', [...types, ...conditions]);
});

function parseImmunities(rules: Rulebook, text: string): string[] {
  const lookup = immunities(rules);
  return [
    ...new Set(
      itemsOf(text).flatMap((item) =>
        wordsOf(lookup, item.replace(/ damage$/i, '')).flatMap((word) => lookup.find(word)),
      ),
    ),
  ];
}

export function parseCr(text: string): number {
  const [, top, bottom = '1'] = /^(\d+|\d*[.,]\d+)(?: ?[/⁄] ?(\d+))?$/.exec(fold(text)) ?? [];
  const cr = Number(top?.replace(',', '.')) / Number(bottom);
  return cr >= 0 && cr <= 30
    ? cr
    : refuse(`\`cr\` is a challenge rating from 0 to 30, such as \`1/4\` or \`5\`, not ${quoted(text)}.`);
}

function parseSide(text: string): string {
  const side = parseName(fold(text));
  if (/^(party|players?|pcs?|all(y|ies)|friend(s|ly)?|heroes)$/.test(side)) return PARTY;
  return /^(enem(y|ies)|foes?|monsters?|hostile)$/.test(side) ? ENEMIES : side;
}

const completeFrom =
  (field: 'group' | 'side', usual: string[]): Completer =>
  ({ visible, viewer }, typed) => {
    const known = [...usual, ...(viewer.isDm ? visible : []).flatMap((creature) => creature[field] ?? [])];
    return [...known.filter((name) => fold(name).includes(fold(typed))), ...(typed ? [typed] : [])];
  };

export const INITIATIVE = parsed('The initiative total; rolled if left out', (typed) =>
  /^\+|d\d/i.test(typed)
    ? refuse('`initiative` is a finished total. To have it rolled, leave it out and give `bonus`.')
    : wholeNumber(typed, '`initiative`', -99, 999),
);
export const SURPRISED = flag('Caught unawares: disadvantage on initiative, and Rattled for the round');
export const GROUP = parsed(
  'Creatures of one group share an initiative and a turn',
  parseName,
  completeFrom('group', []),
);
export const SIDE = parsed(
  'party, enemies, or a side of your own naming',
  parseSide,
  completeFrom('side', [PARTY, ENEMIES]),
);

export const SHEET = {
  ac: whole('Armour class', 0, 99),
  bonus: whole('Initiative bonus', -20, 30),
  saves: parsed('Save bonuses: fort +3, reflex +1, will -1', parseSaves),
  speed: feet('Speed in feet (30 unless given)', 999),
  level: whole('Character level', 1, 30),
  size: choice('Its size (medium unless given)', SIZES),
  abilities: parsed('Scores: str 16, dex 12; or all six in order', parseAbilities),
  skills: parsed('Skill bonuses: stealth +6, medicine +3', parseSkills),
  spelldc: whole('Spell save DC', 1, 99),
  attacks: parsed('Weapons by name, or with numbers: Greataxe; +1 Longbow; Claw +5 1d8+3 slashing', parseAttacks),
  resist: parsed('Damage types that are halved: fire, cold', parseTypes, completeTypes),
  immune: text('Damage types and conditions: poison, poisoned', ({ rules }, typed) =>
    completeList(typed, (last) => immunities(rules).suggestNames(last)),
  ),
  vulnerable: parsed('Damage types that are doubled', parseTypes, completeTypes),
};

export const CLASS = {
  class: parsed(
    'With level, and any subclass or style: wizard 5; fighter 5 champion archery, rogue 2',
    parseClasses,
    completeClass,
  ),
  spells: text('The spells that it can cast; with no list, any', completeSpells),
  edition: choice("Its own edition, if not the channel's", EDITIONS),
};

export const MONSTER_SHEET = {
  cr: parsed('Challenge rating: 1/4, 5', parseCr),
  deathsaves: flag('Goes down and rolls death saves at 0 HP, in place of dying'),
};

/** Each option's field on the sheet. */
export const SHEET_FIELDS = {
  ac: 'ac',
  bonus: 'initiativeBonus',
  saves: 'saves',
  speed: 'speed',
  level: 'level',
  size: 'size',
  abilities: 'abilities',
  skills: 'skills',
  spelldc: 'spellDc',
  attacks: 'attacks',
  resist: 'resist',
  immune: 'immune',
  vulnerable: 'vulnerable',
  class: 'classes',
  spells: 'spells',
  edition: 'edition',
  cr: 'cr',
  deathsaves: 'deathSaves',
} satisfies Record<keyof SheetInput, keyof Sheet> as Record<keyof SheetInput, keyof Sheet>;

type SheetInput = InputOf<typeof SHEET & typeof CLASS & typeof MONSTER_SHEET>;

/** Only the entries that the options give, but for the spells. */
export function sheetOf(rules: Rulebook, input: SheetInput): Sheet {
  const values = {
    ...input,
    class: input.class && withLevels(input.class, input.level),
    spells: undefined,
    immune: input.immune === undefined ? undefined : parseImmunities(rules, input.immune),
  };
  const entries = Object.entries(SHEET_FIELDS).map(([option, field]) => [field, values[option as keyof SheetInput]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A new immunity ends its condition, so it would be a way round the DM's /clear. */
export function requireMayBeImmune(context: Context, { immune }: Sheet, known?: Creature): void {
  const guarded = immune?.find((id) => context.rules.get(id)?.dmClears && !known?.sheet.immune?.includes(id));
  if (guarded) requireDm(context, `make anyone immune to ${guarded}`);
}

export function sheetFrom(context: Context, input: SheetInput, known?: Creature): Sheet {
  const sheet = sheetOf(context.rules, input);
  if (input.spells !== undefined) sheet.spells = parseSpells(context, input.spells, { ...known?.sheet, ...sheet });
  requireMayBeImmune(context, sheet, known);
  return sheet;
}

/** For a new character whose `hp` is left out. */
export function requireAverageHp({ classes, abilities }: Sheet): void {
  if (!classes?.length) refuse("A player's character needs `hp`, or a `class` and `abilities` to work them out from.");
  if (!abilities?.con)
    refuse('Hit points follow from Constitution. Add `abilities`, such as `16 14 14 10 12 8`, or give `hp`.');
}
