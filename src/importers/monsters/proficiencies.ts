// A monster's scores, saves and skills: listed in one field, or each in a field of its own.
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { SAVES, SKILL_NAMES } from '../../input/abilities.ts';
import { isNone } from '../../input/lists.ts';
import { parseAbilities } from '../../input/sheet-lists.ts';
import type { Ability } from '../../model/abilities.ts';
import { ABILITY, SAVE_ABILITIES, SAVE_KIND, SKILL, SKILLS, USUAL_SCORE } from '../../model/abilities.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Sliced } from '../../slices.ts';
import { isRecord } from '../loose.ts';
import { bonusIn, wholeIn, yesOrNo } from './numbers.ts';
import { fieldOf, gistOf, isBlank, MOST_ITEMS, type Reading, wordsOf } from './reading.ts';

type Pair = [name: string, bonus: string];

/** "Con +8, Dex +7", `{ "con": 8 }` or `[{ "Name": "Con", "Modifier": 8 }]`. A name alone has an empty bonus. */
function pairsIn(item: unknown): Pair[] {
  if (!isRecord(item)) {
    const parts = wordsOf(item)
      .replace(/ ?\([^()]*\)/g, '')
      .split(/[,;/]|(?<=\d) (?=[A-Za-z])/, MOST_ITEMS);
    return parts.flatMap((part): Pair[] => {
      const name = part.split(/[+−–\d-] ?\d|\d/)[0] ?? '';
      const bare = name
        .replace(/^ ?and /, '')
        .replace(':', '')
        .trim();
      return part.trim() && !isNone(bare) ? [[bare, part.slice(name.length).replace(/\.$/, '').trim()]] : [];
    });
  }
  const name = fieldOf(item, 'proficiency', 'name', 'ability');
  if (name !== undefined) return [[gistOf(name), wordsOf(fieldOf(item, 'modifier', 'value', 'bonus'))]];
  const fields = Object.entries(item).slice(0, MOST_ITEMS);
  return fields.flatMap(([key, value]): Pair[] => (isBlank(value) ? [] : [[wordsOf(key), wordsOf(value)]]));
}

function* listed(reading: Reading, column: string): Sliced<Pair[]> {
  const pairs: Pair[] = [];
  for (const item of reading.values(column).flatMap((value) => reading.items(column, value))) {
    if (typeof item === 'string' && item.includes('(')) reading.note(`Not read: the brackets in “${wordsOf(item)}”`);
    if (pairs.length < MOST_ITEMS) pairs.push(...pairsIn(item));
    yield;
  }
  return pairs;
}

function* scoresIn(reading: Reading): Sliced<Sheet['abilities']> {
  const scores: Sheet['abilities'] = {};
  for (const value of reading.values('abilities')) {
    Object.assign(
      scores,
      reading.attempt('abilities', value, () => parseAbilities(wordsOf(value))),
    );
    yield;
  }
  for (const ability of ABILITY.options) {
    const score = reading.one(ability, ability, (text) => wholeIn(text, 1, 30)) ?? scores[ability];
    const modifier = score ? undefined : reading.one(`${ability}mod`, ability, (text) => wholeIn(text, -5, 10));
    if (score || modifier !== undefined) scores[ability] = score ?? Math.max(1, USUAL_SCORE + 2 * (modifier ?? 0));
  }
  return Object.keys(scores).length ? scores : undefined;
}

/** With a column for each, a spreadsheet that leaves none blank writes 0 where there is no proficiency. */
function inColumns(reading: Reading, names: readonly string[], suffix: string, isSpreadsheet: boolean): Pair[] {
  const zeroIsNone = isSpreadsheet && !names.some((name) => reading.isLeftBlank(name + suffix));
  return names.flatMap((name) =>
    reading.values(name + suffix).flatMap((value): Pair[] => {
      const text = gistOf(value);
      const bonus = bonusIn(text);
      if (bonus !== undefined) return zeroIsNone && !bonus ? [] : [[name, text]];
      const isProficient = yesOrNo(text);
      return isProficient === false ? [] : [[name, isProficient ? '' : text]];
    }),
  );
}

/** Each of the three saves is the best of those that it covers. */
export function* addProficiencies(sheet: Sheet, reading: Reading, isSpreadsheet: boolean): Sliced<void> {
  sheet.abilities = yield* scoresIn(reading);
  const mixed = yield* listed(reading, 'proficiencies');
  const ofKind = (kind: RegExp): Pair[] =>
    mixed.flatMap(([name, bonus]): Pair[] => (kind.test(name) ? [[name.replace(/^[^:]*: ?/, ''), bonus]] : []));
  for (const [name, bonus] of mixed) if (!/^(skill|saving)/i.test(name)) reading.note(`Not read: ${name} ${bonus}`);
  const total = (bonus: string, ability?: Ability): number | undefined =>
    bonus ? bonusIn(bonus) : ability && sheet.abilities?.[ability] && modifierOf(sheet, ability) + proficiencyOf(sheet);

  const skills = [...ofKind(/^skill/i), ...(yield* listed(reading, 'skills'))];
  for (const [name, bonus] of [...skills, ...inColumns(reading, SKILL.options, '', isSpreadsheet)]) {
    const read = reading.attempt('skill', `${name} ${bonus}`, () => {
      const skill = SKILL_NAMES.find(name);
      const number = total(bonus, SKILLS[skill]);
      return number === undefined ? undefined : { [skill]: number };
    });
    if (read) sheet.skills = { ...sheet.skills, ...read };
    yield;
  }

  const bonuses: Record<string, number | undefined> = {};
  const saves = [...ofKind(/^saving/i), ...(yield* listed(reading, 'saves'))];
  saves.push(...inColumns(reading, ABILITY.options, 'save', isSpreadsheet));
  for (const [name, bonus] of [...saves, ...inColumns(reading, SAVE_KIND.options, '', false)]) {
    reading.attempt('save', `${name} ${bonus}`, () => {
      const { kind, ability } = SAVES.find(name);
      bonuses[ability ?? kind] = total(bonus, ability);
      return bonuses[ability ?? kind];
    });
    yield;
  }
  for (const kind of SAVE_KIND.options) {
    const covered: Ability[] = SAVE_ABILITIES[kind];
    const untrained = (ability: Ability): number[] => (sheet.abilities?.[ability] ? [modifierOf(sheet, ability)] : []);
    if (![kind, ...covered].some((name) => bonuses[name] !== undefined)) continue;
    const best = Math.max(...covered.flatMap((ability) => bonuses[ability] ?? untrained(ability)));
    sheet.saves = { ...sheet.saves, [kind]: bonuses[kind] ?? best };
  }
}
