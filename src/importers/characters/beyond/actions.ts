// What a D&D Beyond character's features let it do, and how often.

import { UNARMED } from '../../../content/weapons.ts';
import { added, flat, notation } from '../../../dice/dice.ts';
import { resourceId } from '../../../engine/actions/resources.ts';
import type { Action } from '../../../model/action.ts';
import type { Resource } from '../../../model/resource.ts';
import { entryOf, type Loose, nameAt, numberAt, textAt, valueAt } from '../../loose.ts';
import { structuredAction } from '../../structured-action.ts';
import type { Draft } from '../draft.ts';
import type { Source } from './sources.ts';
import { costOf, halvesOnSave } from './spells.ts';
import { abilityAt, costAt, damageTypeAt, diceAt, shapeAt } from './terms.ts';

const MULTIPLIES = 2;
const RANGED = 2;
const SPELL_ATTACK = 2;

/** An item has the words, and all else the numbers. What comes back in any other way is not counted. */
const RETURNS: Record<string, Resource['returns']> = {
  1: 'short-rest',
  2: 'long-rest',
  3: 'long-rest',
  'Short Rest': 'short-rest',
  'Long Rest': 'long-rest',
  Dawn: 'long-rest',
};

export function usesOf(draft: Draft, holder: Loose): Pick<Resource, 'max' | 'returns'> | undefined {
  const uses = valueAt(holder, 'limitedUse');
  const ability = abilityAt(uses, 'statModifierUsesId');
  const join = (total: number, by: number, operator: string): number =>
    numberAt(uses, operator) === MULTIPLIES ? total * by : total + by;
  let max = Math.max(0, numberAt(uses, 'maxUses') ?? 0);
  if (ability) max = Math.max(1, join(max, draft.modifier(ability), 'operator'));
  if (valueAt(uses, 'useProficiencyBonus')) max = join(max, draft.proficiency, 'proficiencyBonusOperator');

  const returns = entryOf(RETURNS, textAt(uses, 'resetType'));
  return max && returns ? { max, returns } : undefined;
}

export function addAction(draft: Draft, given: Loose, source: Source): void {
  const name = nameAt(given, 'name');
  const uses = usesOf(draft, given);
  if (uses) draft.resources.push({ id: resourceId(name), name, ...uses });
  const ability = abilityAt(given, 'abilityModifierStatId') ?? abilityAt(given, 'statId');
  const written = diceAt(given, 'dice') ?? diceAt({ given }, 'given');
  const dice = (written && diceAt(source.scale, 'dice')) ?? written;
  const type = damageTypeAt(given, 'damageTypeId');
  const saveAbility = abilityAt(given, 'saveStatId');
  const isAttack = Boolean(given.attackTypeRange ?? given.rangeId) && !saveAbility;
  const isRanged = (given.attackTypeRange ?? given.rangeId) === RANGED;
  const feet = numberAt(given, 'range.range') ?? numberAt(given, 'range');
  const range = isAttack && !isRanged ? { reach: feet || 5 } : feet ? { feet } : undefined;
  const fixedToHit = numberAt(given, 'fixedToHit');
  if (
    isAttack &&
    dice &&
    type &&
    given.actionType !== SPELL_ATTACK &&
    !uses &&
    costAt(given, 'activation.activationType') === 'action'
  ) {
    const kind = given.isMartialArts ? UNARMED : undefined;
    const [isProficient, toHit] = [given.isProficient === true, numberAt(given, 'toHitBonus')];
    const forced = given.isMartialArts ? undefined : ability;
    draft.weapons.push({
      name,
      kind,
      dice,
      type,
      range: range ?? { feet: 30 },
      martial: !kind,
      isProficient,
      isEquipped: true,
      ability: forced,
      toHit,
      fixedToHit,
    });
    return;
  }
  const { cost, castingTime } = costOf(given);
  const pool = /^(Channel Divinity):/.exec(name)?.[1];
  const spends = uses ? resourceId(name) : pool && resourceId(pool);
  const deals = dice && type && (isAttack || saveAbility);
  if (!deals && !spends && !(saveAbility && cost)) return void draft.left.add(name);
  const modifier = draft.modifier(ability ?? (isAttack ? (isRanged ? 'dex' : 'str') : draft.spellAbility));
  const dc = numberAt(given, 'fixedSaveDc') ?? 8 + draft.proficiency + modifier;
  const size = numberAt(given, 'range.aoeSize') ?? numberAt(given, 'aoeSize');
  const shape = shapeAt(given, 'range.aoeType') ?? shapeAt(given, 'aoeType');
  const toDamage = isAttack && given.actionType !== SPELL_ATTACK ? modifier : 0;
  draft.actions.push(
    structuredAction({
      name,
      kind: isAttack && deals ? 'attack' : 'other',
      cost,
      castingTime,
      spends,
      range,
      area: shape && size ? ({ shape, feet: size } as Action['area']) : undefined,
      attack:
        isAttack && deals
          ? { ability, bonus: fixedToHit ?? modifier + (given.isProficient ? draft.proficiency : 0) }
          : undefined,
      save: saveAbility && { ability: saveAbility, dc, half: halvesOnSave(given) ?? Boolean(shape) },
      damage: deals ? [[{ dice: notation(added(dice, flat(toDamage))), type }]] : [],
    }),
  );
}
