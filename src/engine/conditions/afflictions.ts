// Curses, diseases and other harm that builds up or outlasts a fight.

import { added, countOf, notation, times } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import { ABILITIES, type Ability, USUAL_SCORE } from '../../model/abilities.ts';
import type { Effect, EffectOf, Lasting } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Roll } from '../../model/roll.ts';
import { mapAction } from '../actions/effect-tree.ts';
import { withMore } from '../actions/scaling.ts';
import { isAlive, isMarker, maxHpOf, USUAL_AC } from '../creatures/stats.ts';
import { die } from '../health/dying.ts';
import { modifierOf } from '../rolls/bonuses.ts';
import { rollSave } from '../rolls/saves.ts';
import { conditionOf, emit, labelOf, type Scene } from '../scene.ts';
import { gainLasting } from './gain.ts';
import { amountOf } from './held.ts';
import { isNamed } from './lasting.ts';
import { endApplications } from './lose.ts';

const named = ({ applications }: Creature, name: string): Application | undefined =>
  applications.find((one) => isNamed(one, name));

export function lift(scene: Scene, creature: Creature, { kinds, one }: EffectOf<'lift'>): void {
  const found = creature.applications.filter(({ lasting }) => kinds.some((kind) => kind === lasting?.affliction));
  const ids = found.slice(0, one ? 1 : undefined).map(({ condition }) => condition);
  endApplications(scene, creature, ({ condition }) => ids.includes(condition), 'cleared');
}

/** The sheet keeps its score, and the rolls that use it take the difference. */
export function lowerScore(scene: Scene, creature: Creature, ability: Ability, rolled: Roll, cause: string): void {
  const name = `Drained ${ABILITIES[ability]}`;
  const known = creature.sheet.abilities?.[ability];
  const score = known ?? USUAL_SCORE;
  const count = Math.min(score, (named(creature, name)?.count ?? 0) + Math.max(0, rolled.total));
  emit(scene, creature, { type: 'counted', cause, roll: rolled, what: `${ABILITIES[ability]} lost, ${count} in all` });
  if (count === known) {
    die(scene, creature, 'slain');
    return;
  }
  const change = Math.floor((score - count) / 2) - Math.floor(score / 2);
  const dice = String(change);
  const modifiers: Lasting['modifiers'] = [
    { on: [[ability]], effect: { dice } },
    { changes: 'damage', dice, when: { ability: [ability], weapon: true } },
  ];
  const reminder = known ? undefined : `Dies if that takes their ${ABILITIES[ability]} to 0. It is not on the sheet.`;
  gainLasting(scene, creature, { name, affliction: 'drain', reminder, ...(change && { modifiers }) }, { count });
}

export const CORRODED_ARMOR = 'Corroded armor';

/** What its armor still gives. Armor is destroyed once that is no more than going without. */
export function armorLeft(creature: Creature): number {
  const { ac = USUAL_AC } = creature.sheet;
  return (
    Math.min(20, ac - USUAL_AC - modifierOf(creature.sheet, 'dex')) - (named(creature, CORRODED_ARMOR)?.count ?? 0)
  );
}

export function corrode(scene: Scene, creature: Creature): void {
  const [left, count] = [armorLeft(creature), (named(creature, CORRODED_ARMOR)?.count ?? 0) + 1];
  if (left < 1) {
    emit(scene, creature, { type: 'unaffected', why: 'no armor is left to corrode' });
    return;
  }
  const reminder = left === 1 ? `The armor is destroyed: −${count} AC.` : `−${count} AC, until it is replaced.`;
  gainLasting(scene, creature, { name: CORRODED_ARMOR, ac: -count, persistent: true, reminder }, { count });
}

const MOST_WOUND_DICE = 60;

/** The damage that waits in a lasting effect's actions. */
function buildUp(scene: Scene, creature: Creature, holder: Application, lasting: Lasting, by: string): void {
  const grow = (effect: Effect): Effect => {
    const [first, ...rest] = effect.type === 'damage' ? effect.amounts : [];
    if (effect.type !== 'damage' || !first || countOf(parseDice(first.dice)) >= MOST_WOUND_DICE) return effect;
    const [from, to] = [first.dice, withMore(first.dice, by, 1)];
    const condition = labelOf(conditionOf(scene.rules, holder));
    emit(scene, creature, { type: 'grew', condition, from, to, refreshed: false });
    return { ...effect, amounts: [{ ...first, dice: to }, ...rest] };
  };
  holder.lasting = { ...lasting, actions: lasting.actions?.map((one) => mapAction(one, grow)) as Lasting['actions'] };
}

export function deepen(scene: Scene, creature: Creature, { name, by }: EffectOf<'deepen'>): void {
  const wound = named(creature, name);
  if (!wound) return;
  if (wound.lasting?.actions && !wound.lasting.ongoing) {
    buildUp(scene, creature, wound, wound.lasting, by);
    return;
  }
  const condition = conditionOf(scene.rules, wound);
  const from = amountOf(condition, wound);
  const [first, more, count] = [amountOf(condition), parseDice(by), (wound.count ?? 0) + 1];
  const deeper = first === by ? times(more, count + 1) : added(parseDice(first), times(more, count));
  if (countOf(deeper) <= MOST_WOUND_DICE && count <= MOST_WOUND_DICE)
    [wound.amount, wound.count] = [notation(deeper), count];
  const to = amountOf(condition, wound);
  emit(scene, creature, { type: 'grew', condition: labelOf(condition), from, to, refreshed: false });
}

function ease(scene: Scene, creature: Creature, application: Application, lasting: Lasting): void {
  const modifiers = (lasting.modifiers ?? []).flatMap((one) => {
    if (one.changes || typeof one.effect === 'string') return [];
    const penalty = parseDice(one.effect.dice).flat + 1;
    return penalty < 0 ? { ...one, effect: { dice: String(penalty) } } : [];
  });
  if (!modifiers.length) endApplications(scene, creature, (one) => one === application, 'cleared');
  else {
    application.lasting = { ...lasting, modifiers };
    emit(scene, creature, { type: 'note', text: `${lasting.name} eases by 1.`, applied: true });
  }
}

/** What a day does to the cursed and the diseased. */
export function passADay(scene: Scene, creature: Creature): void {
  const done = new Set<string>();
  for (const application of creature.applications) {
    const { lasting, condition } = application;
    if (lasting?.eases) ease(scene, creature, application, lasting);
    if (!lasting?.daily || done.has(condition) || !isAlive(creature) || isMarker(creature)) continue;
    done.add(condition);
    const { name, daily } = lasting;
    if (daily.save && rollSave(scene, creature, { ...daily.save, purpose: `against ${name}` }).success) {
      if (daily.curedBySave) endApplications(scene, creature, (one) => one.condition === condition, 'saved');
      continue;
    }
    const rolled = roll(parseDice(daily.dice), scene.roller, `${creature.id} ${name}`);
    emit(scene, creature, { type: 'counted', cause: name, roll: rolled, what: 'off the HP maximum' });
    if (rolled.total >= maxHpOf(creature)) die(scene, creature, 'no-maximum');
    else if (rolled.total > 0) application.lostHp = (application.lostHp ?? 0) + rolled.total;
    creature.hp = Math.min(creature.hp, maxHpOf(creature));
  }
}

/** What a curse or a disease takes from a rest, if anything. The receipt says so. */
export function spoilRest(scene: Scene, creature: Creature): Lasting['spoilsRest'] {
  const spoilers = creature.applications.flatMap(({ lasting }) => (lasting?.spoilsRest ? lasting : []));
  const worst = spoilers.find(({ spoilsRest }) => spoilsRest === 'all') ?? spoilers[0];
  const why = worst && `${worst.name}: a rest gives ${worst.spoilsRest === 'all' ? 'nothing' : 'no HP'}`;
  if (why) emit(scene, creature, { type: 'unaffected', why });
  return worst?.spoilsRest;
}
