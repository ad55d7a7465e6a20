// The parts of a sheet that are lists: scores, bonuses and attacks.

import { readWeapon } from '../content/classes/wielding.ts';
import { bareAttack } from '../engine/creatures/derived.ts';
import type { Ability } from '../model/abilities.ts';
import { LIMITS } from '../model/limits.ts';
import type { SavedAttack, Sheet } from '../model/sheet.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { ABILITY_NAMES, SAVES, SKILL_NAMES } from './abilities.ts';
import { amountsOf } from './amounts.ts';
import { parseDamage } from './damage.ts';
import { isNone, splitList } from './lists.ts';
import { parseName } from './name.ts';

function numbersByName<Key extends string>(
  text: string,
  example: string,
  [min, max]: [number, number],
  keyFor: (name: string) => Key,
): Partial<Record<Key, number>> {
  const numbers: Partial<Record<Key, number>> = {};
  const rest = fold(text).replace(
    /([a-z](?:[a-z ]{0,30}[a-z])?):? ?([+-]? ?\d+)(?: ?\([+-]?\d+\))?/g,
    (_, name: string, number: string) => {
      const key = keyFor(name.replace(/^and /, ''));
      if (key in numbers) refuse(`${quoted(text)} gives ${key} twice. Give it once.`);
      numbers[key] = wholeNumber(number, `\`${key}\``, min, max);
      return '';
    },
  );
  if (/[^ ,;/]/.test(rest) && !isNone(text)) refuse(`I can't read ${quoted(text)}. Write it as \`${example}\`.`);
  return numbers;
}

export const parseSaves = (text: string): Sheet['saves'] => {
  // A stat block lists saves by ability. Each of the three is the best of those that it covers.
  const saves: Sheet['saves'] = {};
  const given = numbersByName(
    text,
    'fort +3, reflex +1, will -1',
    [-20, 30],
    (name) => SAVES.find(name).ability ?? SAVES.find(name).kind,
  );
  for (const [name, bonus] of Object.entries(given)) {
    const { kind } = SAVES.find(name);
    saves[kind] = Math.max(bonus, saves[kind] ?? bonus);
  }
  return saves;
};

export const parseSkills = (text: string): Sheet['skills'] =>
  numbersByName(text, 'stealth +6, medicine +3', [-20, 30], (name) => SKILL_NAMES.find(name));

/** By name, or all six in their usual order. */
export function parseAbilities(text: string): Sheet['abilities'] {
  const scores = /^\d+([ ,/]+\d+){5}$/.test(text) ? text.split(/[ ,/]+/) : undefined;
  const named = scores ? ABILITY_NAMES.entries.map(({ name }, index) => `${name} ${scores[index]}`).join(', ') : text;
  if (/[+-] ?\d/.test(fold(named).replace(/\([^()]*\)/g, '')))
    refuse('`abilities` takes scores, not modifiers: `str 16, dex 12`.');
  return numbersByName(named, 'str 16, dex 12', [1, 30], (name) => ABILITY_NAMES.find(name));
}

function parseAttack(text: string): SavedAttack {
  const [, name, bonus, rest = ''] = /^(.+?):? ([+−-]\d+)(?: to hit)?,?(?: (.*))?$/i.exec(text) ?? [];
  // In "Sword 1d8 +3" the 3 is damage, and the bonus is missing.
  if (!name || !bonus || / \d*d\d/i.test(name))
    refuse(
      `I can't read ${quoted(text)} as an attack. Name an SRD weapon, or write \`Longsword +5 1d8+3 slashing; Bow +4 1d8+2 piercing dex 80ft\`.`,
    );
  const attack: SavedAttack = {
    name: parseName(name),
    bonus: wholeNumber(bonus, "An attack's bonus", -20, 30),
    damage: [],
  };
  const damage = fold(rest)
    .replace(
      /,? ?\b(?:(str|dex|con|int|wis|cha)|(spell|cantrip)|(reach |range )?(\d{1,4})(?:\/\d{1,4})? ?f(?:ee)?t)\b\.?/g,
      (_, ability?: Ability, magic?: string, kind?: string, feet?: string) => {
        if (ability) attack.ability = ability;
        if (magic) attack.spell = true;
        if (magic === 'cantrip') attack.cantrip = true;
        if (feet) attack[kind === 'reach ' ? 'reach' : 'distance'] = Number(feet);
        return '';
      },
    )
    .trim();
  attack.damage = damage ? amountsOf(parseDamage(damage)) : [];
  return attack;
}

/** A comma parts two attacks only before a name and its bonus, since damage holds commas too. */
const BETWEEN_ATTACKS = / ?; ?|, (?=(?:\+\d (?=\p{L}{3}))?\p{L}[^,;\d]{0,60}?(?:\([^()]{1,40}\))? [+−-]\d+(?: |,|$))/u;

/** "Greataxe, two handaxes and a +1 dagger" holds no numbers for a comma to belong to. */
function weaponsIn(text: string): SavedAttack[] | undefined {
  // "Dagger +2" is an attack at +2, until its sheet has a class.
  if (/^[^,]* \+\d$/.test(text)) return undefined;
  const whole = readWeapon(text);
  const items = whole ? [whole] : splitList(text).map((item) => readWeapon(item.replace(/^(an?|two|\d+x?) /i, '')));
  return items.length && items.every((item) => item !== undefined)
    ? items.map(({ name }) => bareAttack(name))
    : undefined;
}

export function parseAttacks(text: string): SavedAttack[] {
  const items = isNone(text) ? [] : text.split(BETWEEN_ATTACKS).filter(Boolean);
  const attacks = items.slice(0, LIMITS.attacks + 1).flatMap((item) => weaponsIn(item) ?? parseAttack(item));
  return attacks.length > LIMITS.attacks ? refuse(`A sheet holds at most ${LIMITS.attacks} attacks.`) : attacks;
}
