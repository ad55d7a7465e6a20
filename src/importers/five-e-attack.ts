// An attack, read from the words of a stat block. Its listed damage often depends on a save, so only what every hit deals is taken.

import { TRAITS } from '../content/traits.ts';
import { notation } from '../dice/dice.ts';
import { parseDice } from '../dice/parse.ts';
import { modifierOf } from '../engine/rolls/bonuses.ts';
import { TYPES } from '../input/damage.ts';
import { abilityOf } from '../input/saved-attacks.ts';
import { LIMITS } from '../model/limits.ts';
import type { SavedAttack, Sheet } from '../model/sheet.ts';
import type { Trait } from '../model/trait.ts';
import { clip } from '../text/markdown.ts';
import { fold, keyOf, tidy } from '../text/typed.ts';
import { capitalised } from '../text/words.ts';

const TO_HIT = /^(melee|ranged)?.{0,40}?attack(?: roll)?: ?([+-]) ?(\d+)/;
const AMOUNT = /^(?:,? ?(?:plus|and) )?(\d+)(?: ?\((?=[^)]*d)([^)]*)\))? (\w+) damage/i;
/** More than a sheet holds, so an attack that reaches it is refused. */
const MOST_AMOUNTS = 20;
const PROVISO = /^ ?(if|on a|when|while|unless|at the|against|to a|per)\b/i;
/** It may stand between two amounts that every hit deals. */
const TWO_HANDED = /,? or \d+ \([^)]{1,20}\) \w+ damage if used with two hands(?: to make a melee attack)?/i;
const SAVE_NAMES: Record<string, string> = {
  Strength: 'Fortitude (Strength)',
  Constitution: 'Fortitude',
  Dexterity: 'Reflex',
  Intelligence: 'Will',
  Wisdom: 'Will',
  Charisma: 'Will',
};

/** In the words of these rules. */
export const translated = (text: string): string =>
  tidy(text)
    .replace(
      /\b(Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) saving throw/g,
      (_, ability: string) => `${SAVE_NAMES[ability]} save`,
    )
    .replace(/\b([Ss])tunned\b/g, (_, first: string) => (first === 'S' ? 'Dazed' : 'dazed'));

function damageAndRest(hit: string): { damage: SavedAttack['damage']; rest: string } {
  const damage: SavedAttack['damage'] = [];
  const [twoHanded = ''] = TWO_HANDED.exec(hit) ?? [];
  let rest = hit.replace(twoHanded, '').trim();
  for (let match = AMOUNT.exec(rest); match && damage.length < MOST_AMOUNTS; match = AMOUNT.exec(rest)) {
    const [whole, flat = '0', dice, word = ''] = match;
    const type = TYPES.exact(word);
    if (!type || (damage.length && PROVISO.test(rest.slice(whole.length)))) break;
    damage.push({ dice: notation(parseDice(dice ?? flat)), type });
    rest = rest.slice(whole.length);
  }
  const note = [twoHanded && `${twoHanded}.`, rest].map((part) => part.replace(/^[ ,.]+/, '')).filter(Boolean);
  return { damage, rest: note.map(capitalised).join(' ') };
}

export interface Action {
  name: string;
  desc: string;
  attack_bonus?: number | null;
  /** The first of its listed damage, for an action with no words. */
  listed?: SavedAttack['damage'][number];
  /** To follow its name: " (Recharge 5-6)". */
  limit?: string;
}

export function attackIn(
  sheet: Sheet,
  { name, desc, attack_bonus, listed, limit = '' }: Action,
): SavedAttack | undefined {
  const text = tidy(desc);
  const plain = fold(text);
  const [, reach, sign, size] = TO_HIT.exec(plain) ?? [];
  const bonus = size ? Number(`${sign}${size}`) + 0 : text ? undefined : attack_bonus;
  if (bonus === undefined || bonus === null) return undefined;
  const { damage, rest } = damageAndRest(/Hit:(.*)$/i.exec(text)?.[1] ?? '');
  const feet = (pattern: RegExp): number | undefined => {
    const found = pattern.exec(plain.replace(/hit:.*/, ''))?.[1];
    return found ? Number(found) : undefined;
  };
  const spell = /spell attack:/.test(plain);
  const attack: SavedAttack = {
    name: `${clip(tidy(name), LIMITS.name - limit.length)}${limit}`,
    bonus,
    damage: !text && listed ? [listed] : damage,
    spell: spell || undefined,
    reach: feet(/reach (\d{1,4})/),
    distance: feet(/ranged? (\d{1,4})/),
    note: rest ? clip(translated(rest), LIMITS.note) : undefined,
  };
  // Where the numbers fit both abilities or neither, the rules decide: Dexterity at range, else the better of the two.
  const deft = reach === 'ranged' || modifierOf(sheet, 'dex') > modifierOf(sheet, 'str');
  return {
    ...attack,
    ability: spell
      ? undefined
      : (abilityOf(sheet, attack) ?? (deft ? 'dex' : sheet.abilities?.str ? 'str' : undefined)),
  };
}

/** Those of a stat block's traits that the bot applies. */
export function traitIn({ name, desc }: Action): Trait | undefined {
  const known = TRAITS.find(({ names }) => names.some((one) => keyOf(one) === keyOf(tidy(name))));
  const found = known?.says.exec(fold(tidy(desc)));
  if (!known || !found) return undefined;
  const { dice = '0', type = '' } = found.groups ?? {};
  return { name: tidy(name), ...known.make({ dice, type: TYPES.exact(type) }) };
}
