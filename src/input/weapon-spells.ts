// A spell whose attack is made with one of the caster's weapons, as with True Strike.
import type { Context } from '../app/context.ts';
import { added, flat, notation } from '../dice/dice.ts';
import { parseDice } from '../dice/parse.ts';
import { ofType } from '../engine/actions/effect-tree.ts';
import { modifierOf, proficiencyOf } from '../engine/rolls/bonuses.ts';
import type { Action, EffectOf } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { type Aiming, chosen } from './aiming.ts';
import { actionsOf, type NamedAction } from './known-actions.ts';

type Attack = EffectOf<'attack'>;

const attackOf = ({ effects }: Action): Attack | undefined => ofType(effects, 'attack')[0];

export const needsWeapon = (spell: Action): boolean => Boolean(attackOf(spell)?.withWeapon);

/** From the line, or the only one, or else a menu asks. What is left of `head` is the target. */
export function weaponFor(
  context: Context,
  caster: Creature,
  { name = '' }: Action,
  head: string,
  input: Aiming,
): { weapon: NamedAction; target?: string } {
  const weapons = actionsOf(caster.sheet).filter((one) => {
    const attack = one.kind === 'attack' && one.cost === 'action' && !one.spell && attackOf(one);
    return attack && !attack.properties?.includes('unarmed');
  });
  if (!weapons.length)
    refuse(
      `${literal(name)} needs a weapon, and ${bold(caster.name)} has none saved. Give one with \`/edit attacks\`.`,
    );
  const choices = weapons.map((one) => ({ name: one.name, effects: one.effects }));
  const only = weapons.length === 1 ? [weapons[0]?.name] : [];
  const { action, target } = chosen(context, { name, kind: 'spell', effects: [], choices }, head, input, only);
  return { weapon: weapons.find((one) => attackOf(one) === attackOf(action)) as NamedAction, target };
}

/** The spellcasting ability takes the place of the weapon's own, and what else the weapon adds stays. */
export function withWeapon({ sheet }: Creature, spell: Action, weapon: NamedAction): Action {
  const [own, held] = [attackOf(spell), attackOf(weapon)] as [Attack, Attack];
  const ability = held.ability && sheet.abilities?.[held.ability] ? modifierOf(sheet, held.ability) : undefined;
  const [first, ...others] = ofType(held.hit, 'damage').flatMap(({ amounts }) => amounts);
  const dice = parseDice(first?.dice ?? '0');
  const bare = { ...first, dice: notation(added(dice, flat(-(ability ?? dice.flat)))), plusModifier: true };
  const extra = ofType(own.hit, 'damage').filter(({ amounts }) => amounts.some((one) => one.dice !== '0'));
  const plus = ability === undefined || held.bonus === undefined ? 0 : held.bonus - ability - proficiencyOf(sheet);
  const attack: Attack = {
    ...held,
    withWeapon: true,
    half: own.half,
    ability: sheet.spellAbility,
    bonus: (own.bonus ?? 0) + plus,
    hit: [
      { type: 'damage', amounts: [bare, ...others] },
      ...extra,
      ...held.hit.filter(({ type }) => type !== 'damage'),
    ],
  };
  return {
    ...spell,
    name: `${spell.name} (${weapon.name})`,
    range: weapon.range,
    effects: spell.effects.map((one) => (one === own ? attack : one)),
  };
}
