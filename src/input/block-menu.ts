// The stat blocks that a menu offers for a summoning or a change of form, and their order.

import type { Context } from '../app/context.ts';
import { CLASSES } from '../content/classes/basics.ts';
import { levelLimitOf } from '../engine/actions/stat-block-effects.ts';
import { modifierOf, spellcastingModifier } from '../engine/rolls/bonuses.ts';
import type { Action } from '../model/action.ts';
import type { Summon, SummonedKind, Transform } from '../model/companion-terms.ts';
import type { Creature } from '../model/creature.ts';
import type { Choice } from '../view/message.ts';
import { canSeeSheet } from '../view/secrets.ts';
import { crWords } from '../view/summon-words.ts';
import { builtInOfKinds, fits, type Outline } from './block-kinds.ts';
import { mayReadSrd } from './monsters.ts';

const HIGHEST_MODIFIER = 5;

/** Those that players most often pick, which should not be a page away. */
const FAVOURITES = [
  'Wolf',
  'Dire Wolf',
  'Brown Bear',
  'Black Bear',
  'Polar Bear',
  'Giant Eagle',
  'Giant Spider',
  'Owl',
];

export interface Offering {
  context: Context;
  actor: Creature;
  action: Action;
  effect: Summon | Transform;
  /** Those that its slot, and any limit that the caller may know of, allow. */
  kinds: SummonedKind[];
}

export function kindsAllowed(
  context: Context,
  { spell }: Action,
  effect: Summon | Transform,
  targets: Creature[],
): SummonedKind[] {
  const level = spell?.slot ?? spell?.level ?? 0;
  const kinds = effect.kinds.filter(({ slot = 0 }) => slot <= level);
  if (effect.type === 'summon' || !effect.withinLevel) return kinds;
  // A shorter menu would tell a player a monster's CR.
  const limits = targets.flatMap((one) => (canSeeSheet(context.viewer, one) ? (levelLimitOf(one) ?? []) : []));
  return limits.length ? kinds.map((kind) => ({ ...kind, maxCr: Math.min(kind.maxCr ?? Infinity, ...limits) })) : kinds;
}

/** A circle that is not in the SRD may allow stronger forms. */
export const mayGoBeyond = ({ actor, action }: Offering): boolean =>
  action.name === 'Wild Shape' &&
  Boolean(
    actor.sheet.classes?.some(
      ({ name, subclass }) => name === 'druid' && subclass && subclass !== CLASSES.druid.subclass[0],
    ),
  );

export function mostOf({ actor: { sheet } }: Offering, { count = '1', perModifier }: SummonedKind): string {
  if (!perModifier) return count;
  const modifier = sheet.spellAbility ? modifierOf(sheet, sheet.spellAbility) : spellcastingModifier(sheet);
  return String(Math.max(0, Math.floor((modifier ?? HIGHEST_MODIFIER) / perModifier)));
}

export function choiceOf(offering: Offering, block: Outline): Choice {
  const { context, effect, kinds } = offering;
  const kind = kinds.findLast((one) => fits(block, one));
  const count = kind ? mostOf(offering, kind) : '1';
  const { name, cr, can = [], maxHp, ac } = block;
  const detail = [
    !kind && 'if your circle allows',
    cr !== undefined && crWords(cr),
    ...(mayReadSrd(context) && maxHp ? [`${maxHp} HP`, `AC ${ac}`] : []),
    ...can.map((way) => `can ${way}`),
  ];
  const number = count === '1' ? '' : ` (${effect.type === 'summon' && effect.upTo ? 'up to ' : '×'}${count})`;
  return { label: name + number, value: name, detail: detail.filter(Boolean).join(' · ') || undefined };
}

/** The strongest first, but for a foe the weakest. */
export function offered(offering: Offering, targets: Creature[]): Outline[] {
  const { actor, effect, kinds } = offering;
  const order = targets.some(({ side }) => side !== actor.side) ? -1 : 1;
  const byFavour = (a: Outline, b: Outline): number =>
    Number(FAVOURITES.includes(b.name)) - Number(FAVOURITES.includes(a.name));
  // Where weaker ones come in greater numbers, CR says little.
  const isPack = effect.type === 'summon' && kinds.some(({ count }) => count);
  const byStrength = (a: Outline, b: Outline): number =>
    (isPack && byFavour(a, b)) || (b.cr ?? 0) - (a.cr ?? 0) || byFavour(a, b) || (b.maxHp ?? 0) - (a.maxHp ?? 0);
  const blocks = builtInOfKinds(kinds.filter((kind) => mostOf(offering, kind) !== '0'));
  if (!kinds.every(({ names }) => names)) blocks.sort((a, b) => order * byStrength(a, b));
  if (!mayGoBeyond(offering)) return blocks;
  const others = builtInOfKinds([{ types: ['beast'] }]).filter((block) => !blocks.includes(block));
  return [...blocks, ...others.sort((a, b) => (a.cr ?? 0) - (b.cr ?? 0))];
}
