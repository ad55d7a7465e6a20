// Effects that turn on ability checks: grappling, escaping and dispelling.

import type { Check } from '../../model/abilities.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Rescue } from '../../model/effect.ts';
import { escapeFrom } from '../conditions/lasting.ts';
import { endApplications } from '../conditions/lose.ts';
import { checkBonus } from '../rolls/bonuses.ts';
import { rollCheck } from '../rolls/checks.ts';
import { spellcastingCheck } from '../rolls/spellcasting.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { type Aim, actorOf, givenBy, type Run, slotOf, tellDm } from './run.ts';

const ATHLETICS: Check = { ability: 'str', skill: 'athletics' };
const ACROBATICS: Check = { ability: 'dex', skill: 'acrobatics' };
const DISPEL_DC = 10;

const RESCUED: Record<Rescue, string> = {
  wake: 'woken',
  douse: 'doused',
  stanch: 'stanched',
  detach: 'detached',
  'holy-water': 'holy water',
};

const bestOf = ({ sheet }: Creature, checks: Check[]): Check =>
  checks.reduce((best, one) => (checkBonus(sheet, one) > checkBonus(sheet, best) ? one : best));

/** The rival is `aim.creature`, and what was entered is the actor's roll. */
export function winsContest(scene: Scene, actor: Creature, check: Check, aim: Aim, against: Check[]): boolean {
  const rival = aim.creature;
  const own = rollCheck(scene, actor, { ...check, given: givenBy(aim.roll) }).roll;
  const other = rollCheck(scene, rival, bestOf(rival, against)).roll;
  const won = !own.fails.length && (other.fails.length > 0 || own.total > other.total);
  emit(scene, actor, { type: 'contested', won }, rival);
  return won;
}

export function attemptEscape(scene: Scene, run: Run, { creature, roll }: Aim, rescue?: Rescue): void {
  const actor = actorOf(run);
  const hold = escapeFrom(scene.rules, creature, rescue);
  if (!hold) return;
  const { dc, ability, skill, orAbility, by } = hold.escape ?? {};
  const check = bestOf(
    actor,
    ability ? [{ ability, skill }, ...(orAbility ? [{ ability: orAbility }] : [])] : [ATHLETICS, ACROBATICS],
  );
  const holder = dc === undefined ? creatureById(scene.table, hold.source) : undefined;
  const isFree =
    (by && dc === undefined) ||
    (holder
      ? winsContest(scene, actor, check, { creature: holder, roll }, [ATHLETICS])
      : rollCheck(scene, actor, { ...check, dc, given: givenBy(roll) }).success);
  // One action puts out a fire or wakes a sleeper, however many caused it.
  const ends = (one: Application): boolean =>
    one === hold || (by !== undefined && by !== 'detach' && one.escape?.by === by);
  if (isFree) endApplications(scene, creature, ends, 'cancelled', by ? RESCUED[by] : 'escaped');
  if (isFree === undefined) tellDm(scene, creature, 'Whether that check escapes: I know of no DC and no grappler.');
}

export function dispel(scene: Scene, run: Run, { creature, roll }: Aim, isOne?: boolean): void {
  const actor = actorOf(run);
  const check = spellcastingCheck(actor);
  const spells = creature.applications.filter(({ spellLevel }) => spellLevel !== undefined);
  if (!spells.length) emit(scene, creature, { type: 'unaffected', why: 'under no spell that I know of' });
  let given = givenBy(roll);
  // What one caster gave at one level is taken to be one spell.
  const spellOf = ({ source, spellLevel }: Application): string => `${source} ${spellLevel}`;
  const isHostile = ({ source }: Application): boolean => creatureById(scene.table, source)?.side !== creature.side;
  const only = isOne && (spells.findLast(isHostile) ?? spells.at(-1));
  for (const [spell, level = 0] of new Map((only ? [only] : spells).map((one) => [spellOf(one), one.spellLevel]))) {
    const isHigher = !only && level > (slotOf(run) ?? 0);
    const ends = !isHigher || rollCheck(scene, actor, { ...check, spell: true, dc: DISPEL_DC + level, given }).success;
    if (isHigher) given = {};
    if (ends) endApplications(scene, creature, (one) => spellOf(one) === spell, 'cancelled', 'dispelled');
  }
}
