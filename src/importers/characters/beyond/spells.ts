// A D&D Beyond spell from outside the SRD, from its structured fields.
import { type Dice, flat, notation } from '../../../dice/dice.ts';
import type { NamedAction } from '../../../input/known-actions.ts';
import type { Action, Amount } from '../../../model/action.ts';
import { DAMAGE_TYPES } from '../../../model/terms.ts';
import { plural } from '../../../text/words.ts';
import { type Loose, listAt, nameAt, numberAt, oneOf, recordsAt, textAt, valueAt } from '../../loose.ts';
import { roundsOf, type Structured, structuredAction } from '../../structured-action.ts';
import { abilityAt, conditionAt, costAt, diceAt } from './terms.ts';

const SOMATIC = 2;
const MELEE = 1;
const APPLIES = 1;
const MOST_AMOUNTS = 12;
const READ_OF_TEXT = 5000;
const SHAPES = ['cone', 'cube', 'cylinder', 'emanation', 'line', 'sphere', 'square'] as const;

export function costOf(holder: Loose): Pick<Action, 'cost' | 'castingTime'> {
  const unit = ({ 6: 'minute', 7: 'hour' } as Record<number, string>)[
    numberAt(holder, 'activation.activationType') ?? 0
  ];
  if (!unit) return { cost: costAt(holder, 'activation.activationType') };
  return { cost: 'action', castingTime: plural(numberAt(holder, 'activation.activationTime') ?? 1, unit) };
}

/** No field says so, and only the text can. Undefined if there is none. */
export function halvesOnSave(holder: Loose): boolean | undefined {
  const text = [holder.saveSuccessDescription, holder.description, holder.snippet]
    .filter((one) => typeof one === 'string')
    .join('');
  return text.length > 20 ? /half (as much|(the |of the |that )?damage)/i.test(text.slice(0, READ_OF_TEXT)) : undefined;
}

/** A cantrip lists its whole dice at each tier, and any other spell what one level adds. */
function growthOf(spell: Loose, modifier: Loose, dice: Dice): string | undefined {
  const [step] = recordsAt(modifier, 'atHigherLevels.higherLevelDefinitions');
  const next = diceAt(step, 'dice') ?? (numberAt(step, 'value') ? flat(numberAt(step, 'value') ?? 0) : undefined);
  if (!next) return undefined;
  if (spell.scaleType === 'spellscale') return step?.level === 1 ? notation(next) : undefined;
  const [[own], [grown]] = [dice.pools, next.pools];
  if (spell.scaleType !== 'characterlevel' || !own || !grown || grown.count <= own.count) return undefined;
  return notation({ pools: [{ ...own, count: grown.count - own.count }], flat: 0 });
}

function amountOf(spell: Loose, modifier: Loose): Amount[] {
  const dice = diceAt(modifier, 'die');
  const type = oneOf(DAMAGE_TYPES, textAt(modifier, 'subType'));
  const plusModifier = modifier.usePrimaryStat === true || undefined;
  return dice ? [{ dice: notation(dice), type, more: growthOf(spell, modifier, dice), plusModifier }] : [];
}

/** Amounts with no proviso are dealt together. Like dice of several types, or amounts that each have a proviso, are alternatives. */
function damageOf(spell: Loose): Amount[][] {
  const modifiers = recordsAt(spell, 'modifiers')
    .filter(({ type }) => type === 'damage')
    .slice(0, MOST_AMOUNTS);
  const plain = modifiers.filter((one) => !textAt(one, 'restriction')).flatMap((one) => amountOf(spell, one));
  const alike = plain.filter(({ dice }) => dice === plain[0]?.dice);
  const others = plain.filter((one) => !alike.includes(one));
  if (alike.length > 2)
    return alike.map((one) => [one, ...others.map((other) => ({ ...other, type: other.type ?? one.type }))]);
  if (plain.length) return [plain];
  const amounts = modifiers.flatMap((modifier) =>
    amountOf(spell, modifier).flatMap((amount) => {
      // "The die type becomes a d12 if…"
      const [other] = /(?<= )d\d+\b/.exec(textAt(modifier, 'restriction')) ?? [];
      const swapped = (dice: string): string => dice.replace(/d\d+/, other ?? '$&');
      return [amount, { ...amount, dice: swapped(amount.dice), more: amount.more && swapped(amount.more) }];
    }),
  );
  return [...new Map(amounts.map((one) => [one.dice + one.type, [one]])).values()];
}

function resultsOf(spell: Loose, hasArea: boolean): Partial<Structured> {
  const isOnSelf = textAt(spell, 'range.origin') === 'Self' && !hasArea;
  const ability = spell.requiresSavingThrow ? abilityAt(spell, 'saveDcAbilityId') : undefined;
  // A smite or a blade cantrip deals its damage with a weapon's hit.
  if (spell.asPartOfWeaponAttack || (isOnSelf && ability)) return {};
  if (!spell.requiresAttackRoll && !ability) {
    const cure = recordsAt(spell, 'modifiers').find(
      ({ type, subType }) => type === 'bonus' && /^(temporary-)?hit-points$/.test(String(subType)),
    );
    const [amount] = cure ? amountOf(spell, cure) : [];
    const temporary = cure?.subType !== 'hit-points';
    return amount && (temporary || textAt(spell, 'duration.durationType') === 'Instantaneous')
      ? { healing: { ...amount, temporary } }
      : {};
  }
  const conditions = recordsAt(spell, 'conditions')
    .filter(({ type }) => type === APPLIES)
    .map((one) => ({
      name: conditionAt(one, 'conditionId') ?? '',
      rounds: roundsOf(numberAt(one, 'conditionDuration'), textAt(one, 'durationUnit').toLowerCase()),
    }));
  return {
    attack: spell.requiresAttackRoll ? {} : undefined,
    save: ability && { ability, half: halvesOnSave(spell) ?? Boolean(spell.level) },
    damage: damageOf(spell),
    // Several are alternatives or stages, which only the text tells apart.
    conditions: conditions.length === 1 ? conditions : undefined,
  };
}

export function spellAction(spell: Loose): NamedAction {
  const shape = oneOf(SHAPES, textAt(spell, 'range.aoeType').toLowerCase());
  const size = numberAt(spell, 'range.aoeValue');
  const area = shape && size ? { shape, feet: size } : undefined;
  const origin = textAt(spell, 'range.origin');
  const feet = Math.min(9999, numberAt(spell, 'range.rangeValue') ?? 0);
  const results = resultsOf(spell, Boolean(area));
  const grows = [results.healing ?? [], results.damage?.flat() ?? []].flat().some(({ more }) => more);
  return structuredAction({
    name: nameAt(spell, 'name'),
    kind: 'spell',
    ...costOf(spell),
    range:
      origin === 'Touch' ? { reach: 5 } : feet ? { [spell.attackType === MELEE ? 'reach' : 'feet']: feet } : undefined,
    area,
    targets: origin === 'Self' && !area && !results.attack ? 'self' : undefined,
    spell: { level: numberAt(spell, 'level') ?? 0, somatic: listAt(spell, 'components').includes(SOMATIC) },
    concentration: valueAt(spell, 'concentration') === true || undefined,
    scaling: grows ? {} : undefined,
    ...results,
  });
}
