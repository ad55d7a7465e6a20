// A saved attack is stored in few words. Its name and its owner's sheet supply the rest.
import { hasNick } from '../content/classes/mastery.ts';
import { OFF_HAND, TWO_HANDS } from '../content/classes/wielding.ts';
import { UNARMED, type Weapon, weaponIn, weaponNamed } from '../content/weapons.ts';
import { parseDice } from '../dice/parse.ts';
import { NEAR } from '../engine/actions/distance.ts';
import { findEffect } from '../engine/actions/effect-tree.ts';
import { resourceIn } from '../engine/actions/resources.ts';
import { modifierOf, proficiencyOf } from '../engine/rolls/bonuses.ts';
import { editionOf } from '../engine/settings.ts';
import type { Ability } from '../model/abilities.ts';
import type { Action, EffectOf, Range } from '../model/action.ts';
import type { SavedAttack, Sheet } from '../model/sheet.ts';
import { fold, keyOf } from '../text/typed.ts';
import { spellsOf } from './spells.ts';

/** The ability that best explains the attack's bonus and the number in its damage, if one alone does. */
function fittingAbility(sheet: Sheet, { bonus, damage: [first] }: SavedAttack): Ability | undefined {
  if (!sheet.abilities?.str || !sheet.abilities.dex) return undefined;
  const dice = first && parseDice(first.dice);
  const fit = (ability: Ability): number => {
    const modifier = modifierOf(sheet, ability);
    return (
      Number(bonus === modifier + proficiencyOf(sheet)) + Number(Boolean(dice?.pools.length) && dice?.flat === modifier)
    );
  };
  const [str, dex] = [fit('str'), fit('dex')];
  if (str !== dex) return str > dex ? 'str' : 'dex';
  return str ? undefined : (['con', 'cha', 'wis', 'int'] as const).find((other) => fit(other) === 2);
}

/** Of a weapon attack. Undefined when neither its numbers nor its name tell. */
export function abilityOf(sheet: Sheet, attack: SavedAttack): Ability | undefined {
  const weapon = weaponIn(attack.name);
  return attack.ability ?? (weapon?.range.ammunition ? 'dex' : (fittingAbility(sheet, attack) ?? weapon?.ability));
}

function rangeOf({ size }: Sheet, { reach, distance, longRange }: SavedAttack, usual: Range = {}): Range {
  if (distance !== undefined && distance <= NEAR && !usual.ammunition) return { reach: reach ?? NEAR };
  // A stat block's reach with no range says that the weapon is not thrown.
  if (reach !== undefined) return { reach, feet: distance, long: longRange };
  // A giant's club reaches further than its name says.
  const isBig = size === 'large' || size === 'huge' || size === 'gargantuan';
  return {
    ...usual,
    reach: usual.reach && isBig ? 2 * usual.reach : usual.reach,
    feet: distance ?? usual.feet,
    long: longRange ?? usual.long,
  };
}

function propertiesOf(name: string, weapon?: Weapon): EffectOf<'attack'>['properties'] {
  if (!weapon?.type) return undefined;
  if (weapon.name === UNARMED) return ['unarmed'];
  const bothHands = weapon.twoHanded || TWO_HANDS.test(fold(name));
  return [
    bothHands ? 'two-handed' : 'one-handed',
    ...(['finesse', 'light', 'heavy'] as const).filter(
      (one) => weapon[one] || (one === 'finesse' && /\bfinesse\b/i.test(name)),
    ),
  ];
}

/** Only a weapon that was given by name alone is known to be plain. */
function qualitiesOf({ name, bare }: SavedAttack): EffectOf<'attack'>['qualities'] {
  const marks = { magical: /^\+|Magic/, silvered: /Silvered/, adamantine: /Adamantine/ };
  return bare ? (['magical', 'silvered', 'adamantine'] as const).filter((one) => marks[one].test(name)) : undefined;
}

/** An SRD spell of that name keeps its slot, its area and its riders, and takes the numbers that were given. */
function saveAction(sheet: Sheet, saved: SavedAttack, { dc, half, ...save }: NonNullable<SavedAttack['save']>): Action {
  const { name, damage, distance, reach } = saved;
  const dealt: EffectOf<'damage'>[] = damage.length ? [{ type: 'damage', amounts: damage }] : [];
  const known = spellsOf(editionOf(undefined, sheet)).exact(name);
  const own = known?.effects.find((effect) => effect.type === 'save');
  if (known && own) {
    const fail = dealt.length ? [...dealt, ...own.fail.filter(({ type }) => type !== 'damage')] : own.fail;
    const effects = known.effects.map((one) =>
      one === own ? { ...own, save, dc, half: half ?? own.half, fail } : one,
    );
    return { ...known, effects, scaling: dealt.length && !known.spell?.level ? undefined : known.scaling };
  }
  return {
    name,
    kind: saved.spell ? 'spell' : 'other',
    cost: 'action',
    spends: resourceIn(name)?.id,
    range: distance || reach ? { reach, feet: distance } : undefined,
    spell: saved.spell ? { level: saved.cantrip ? 0 : undefined } : undefined,
    effects: [
      { type: 'save', save, dc, half, fail: dealt.length ? dealt : [{ type: 'note', text: 'What a failure does.' }] },
    ],
  };
}

/** The spell of this name, if it is among the sheet's attacks with a DC. */
export function savedSpell(sheet: Sheet | undefined, name: string): (Action & { name: string }) | undefined {
  const saved = sheet?.attacks?.find((one) => one.save && keyOf(one.name) === keyOf(name));
  const action = sheet && saved && actionOf(sheet, saved);
  return saved && action?.kind === 'spell' ? { name: saved.name, ...action } : undefined;
}

export function actionOf(sheet: Sheet, saved: SavedAttack): Action {
  if (saved.save) return saveAction(sheet, saved, saved.save);
  const { name, bonus, damage, note } = saved;
  // A plain weapon does not load the spells.
  const named = saved.bare || weaponNamed(name) ? undefined : spellsOf(editionOf(undefined, sheet)).exact(name);
  const known = named && findEffect(named.effects, 'attack') ? named : undefined;
  const spell =
    saved.spell || saved.cantrip || known ? { ...known?.spell, ...(saved.cantrip && { level: 0 }) } : undefined;
  const hit: EffectOf<'attack'>['hit'] = damage.length ? [{ type: 'damage', amounts: damage }] : [];
  const weapon = spell ? undefined : weaponIn(name);
  if (note) hit.push({ type: 'note', text: note, dmOnly: !saved.bare });
  return {
    name,
    kind: 'attack',
    cost: OFF_HAND.test(name) ? (hasNick(sheet, name) ? 'free' : 'bonus-action') : 'action',
    spends: resourceIn(name)?.id,
    range: rangeOf(sheet, saved, spell ? known?.range : weapon?.range),
    spell,
    effects: [
      {
        type: 'attack',
        bonus,
        ability: spell ? saved.ability : abilityOf(sheet, saved),
        properties: propertiesOf(name, weapon),
        qualities: qualitiesOf(saved),
        hit,
      },
    ],
  };
}
