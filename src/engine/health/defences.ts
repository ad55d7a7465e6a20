// Immunity, resistance and vulnerability to one type of damage.
import type { DamageStep } from '../../model/events.ts';
import type { DamageType, Defence, Quality } from '../../model/terms.ts';
import { causeWith } from '../conditions/held.ts';
import { modifiersOf } from '../traits/active.ts';
import type { Bearer } from '../traits/when.ts';

export const SPELL_QUALITIES: Quality[] = ['magical', 'spell'];

const isAnyOf = (wanted: Quality[] | undefined, qualities: Quality[] = []): boolean =>
  wanted?.some((one) => qualities.includes(one)) ?? false;

/** A stat block's provisos are about attacks and spells, so they stop no fall or bleeding wound. */
const stops = ({ unless, only }: Defence, qualities?: Quality[]): boolean =>
  qualities !== undefined && !isAnyOf(unless, qualities) && (!only || isAnyOf(only, qualities));

/**
 * Resistance, then vulnerability. A susceptible creature's own defence first slips one tier.
 * `qualities` is left out for damage that is neither an attack's nor a spell's.
 */
export function defences(bearer: Bearer, type: DamageType, qualities?: Quality[]): DamageStep[] {
  const { creature, held } = bearer;
  const { sheet } = creature;
  const own = (level: Defence['level']): boolean | undefined =>
    sheet[level]?.includes(type) ||
    sheet.defences?.some((one) => one.level === level && one.types.includes(type) && stops(one, qualities));
  const traits = modifiersOf('defences', bearer).filter(({ unless }) => !isAnyOf(unless, qualities));
  const granted = (level: Defence['level']): string | undefined =>
    causeWith(held, (condition) => condition[level]?.includes(type)) ??
    traits.find((modifier) => modifier[level]?.includes(type))?.trait.name;
  const warded = granted('immune');
  if (warded) return [{ change: 'immune', cause: warded }];
  const slipped = causeWith(held, ({ susceptible }) => susceptible?.includes(type));
  const immune = own('immune');
  if (immune && !slipped) return [{ change: 'immune', cause: 'immune' }];

  let resistance = own('resist') ? 'resistant' : undefined;
  let vulnerability = own('vulnerable') ? 'vulnerable' : undefined;
  const steps: DamageStep[] = [];
  if (slipped && immune) resistance = `immune, but ${slipped}`;
  else if (slipped && resistance) {
    resistance = undefined;
    steps.push({ change: 'unresisted', cause: `resistant, but ${slipped}` });
  } else vulnerability ??= slipped;
  resistance ??= granted('resist');
  vulnerability ??= granted('vulnerable');

  if (resistance) steps.push({ change: 'halved', cause: resistance });
  if (vulnerability) steps.push({ change: 'doubled', cause: vulnerability });
  return steps;
}

/** Whether two kinds of weapon would meet different defences. */
export const tellsApart = (bearer: Bearer, types: DamageType[], one: Quality[], other?: Quality[]): boolean =>
  types.some((type) => JSON.stringify(defences(bearer, type, one)) !== JSON.stringify(defences(bearer, type, other)));
