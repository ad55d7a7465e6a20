// The tokens that a strong hit or a badly failed save earns.

import type { Ability } from '../../model/abilities.ts';
import { ATTACK_TOKENS, type AttackToken } from '../../model/action.ts';
import type { Creature, Offer } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import type { DamageType } from '../../model/terms.ts';
import { gainById } from '../conditions/gain.ts';
import { isAlive } from '../creatures/stats.ts';
import { conditionById, creatureById, emit, type Scene } from '../scene.ts';

const BLEEDING_TOKEN = 'bleeding-token';
const MARGINS = { token: 5, bleeding: 10 };

export const areTokensOn = ({ settings }: Table): boolean => settings?.tokens ?? true;

/** What the attacker may choose from: any, when the ability is not known. The first is taken if they never say. */
export function tokensFor(ability: Ability | undefined, spell: boolean): AttackToken[] {
  if (spell) return ['pained'];
  if (!ability) return [...ATTACK_TOKENS];
  return ability === 'str' || ability === 'con' ? ['staggered', 'pained'] : ['disarmed', 'hobbled'];
}

function isBelowAttackersLevel({ settings }: Table, attacker: Creature, { owner, sheet }: Creature): boolean {
  return Boolean(settings?.crShortcut) && !owner && sheet.cr !== undefined && sheet.cr < (attacker.sheet.level ?? 0);
}

export interface Success {
  /** By how much the attack beat the AC, or the save missed the DC. */
  margin: number;
  critical?: boolean;
  choices: AttackToken[];
  type?: DamageType;
}

export function awardTokens(
  scene: Scene,
  attacker: Creature,
  target: Creature,
  { margin, critical, choices, type }: Success,
): void {
  if (!areTokensOn(scene.table) || !isAlive(target) || isBelowAttackersLevel(scene.table, attacker, target)) return;
  const [first, second] = margin >= MARGINS.token ? choices : [];
  if (first && !second) gainById(scene, target, first);
  if (critical || margin >= MARGINS.bleeding) gainById(scene, target, BLEEDING_TOKEN, { type });
  if (!first || !second) return;
  const offer: Offer = { id: scene.newId(), target: target.id, choices };
  attacker.offers = [...(attacker.offers ?? []), offer];
  const named = choices.map((id) => ({ id, name: conditionById(scene.rules, id).name }));
  emit(scene, target, { type: 'offered', offer: offer.id, choices: named }, attacker);
}

export function takeOffer(scene: Scene, attacker: Creature, offer: Offer, token = offer.choices[0]): void {
  const left = attacker.offers?.filter((other) => other !== offer);
  attacker.offers = left?.length ? left : undefined;
  const target = creatureById(scene.table, offer.target);
  if (target && token) gainById(scene, target, token);
}

/** The fight does not wait for a choice: it is made for the attacker at their next roll, or as the turn ends. */
export function chooseDefaultTokens(scene: Scene, attacker: Creature): void {
  for (const offer of attacker.offers ?? []) takeOffer(scene, attacker, offer);
}
