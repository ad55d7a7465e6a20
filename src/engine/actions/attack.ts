// One attack roll, with its damage and tokens.

import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import { acParts, isAlive, maxHpOf, sumOf, USUAL_AC } from '../creatures/stats.ts';
import {
  calculateDamage,
  type DamageSource,
  isWhollyImmune,
  rollDamage,
  takeDamage,
  totalOf,
} from '../health/damage.ts';
import { coverAgainst, uncheckedRange } from '../ranges/range.ts';
import { answerAttackRoll, answerHitDamage } from '../reactions/changes.ts';
import type { Of } from '../reactions/openings.ts';
import { offerReactions } from '../reactions/take.ts';
import { attackBonus } from '../rolls/bonuses.ts';
import { rollD20 } from '../rolls/d20.ts';
import { edgeOf } from '../rolls/modifiers.ts';
import { emit, pushEvent, refTo, type Scene } from '../scene.ts';
import { modifiersOf } from '../traits/active.ts';
import { dependsOnAlly } from './attack-facts.ts';
import {
  type Attack,
  attackersFacts,
  attackModifiers,
  exposures,
  qualitiesOf,
  type Strike,
  strikeOf,
  tagsOf,
  targetsFacts,
} from './attack-roll.ts';
import { rollForDoubles } from './doubles.ts';
import { hitDamage, joinsHit } from './hit-damage.ts';
import { burst } from './lucky-dice.ts';
import { fireOnMiss } from './misses.ts';
import { type Aim, actorOf, givenBy, type Run } from './run.ts';
import { awardTokens, chooseDefaultTokens, tokensFor } from './tokens.ts';
import { enqueue, payFor, type Triggered, triggersAt } from './triggers.ts';

export interface Hit {
  dealt: DamageLine[];
  critical: boolean;
}

/** Beside its dice, its events and the traits that it meets. */
const ATTACK_COST = 60;

const ALLY =
  'An ally within 5 ft of the target would matter to the next attack, and is not counted. Say so with `ally:true`.';

/** It is told once a command. */
function remindOfAlly(scene: Scene, strike: Strike): void {
  if (strike.facts.allyNear !== undefined || !dependsOnAlly(scene, strike)) return;
  if (!scene.events.some((event) => 'text' in event && event.text === ALLY))
    emit(scene, strike.attacker.creature, { type: 'hint', text: ALLY });
}

/** Their damage is in the hit's already. */
function beginOwnTriggers(scene: Scene, bearer: Creature, target: Creature, triggers: Triggered[]): void {
  for (const triggered of triggers) {
    const effects = triggered.effects.filter((effect) => !joinsHit(effect));
    if (effects.length < triggered.effects.length) {
      payFor(scene, bearer, triggered);
      if (effects.length) enqueue(scene, { bearer, triggered: { ...triggered, effects }, target, begun: true });
    } else enqueue(scene, { bearer, triggered, target });
  }
}

/** Undefined if neither the weapon nor anyone has told. */
function rangeOf({ action: { range = {} }, facts: { melee, near } }: Strike): Of<'attacked'>['range'] {
  if (melee) return 'melee';
  const isShot = (range.feet || range.ranged) && (range.reach === undefined || near === false);
  return range.ammunition || isShot ? 'ranged' : undefined;
}

/** Deals the hit's own damage, with any that traits add, and queues its triggers. Returns nothing on a miss. */
export function makeAttack(scene: Scene, run: Run, attack: Attack, aim: Aim): Hit | undefined {
  const attacker = actorOf(run);
  const { creature: target } = aim;
  const { action } = run;
  spend(ATTACK_COST);
  chooseDefaultTokens(scene, attacker);
  const strike = strikeOf(scene, attacker, action, attack, aim);
  remindOfAlly(scene, strike);
  const unchecked = uncheckedRange(scene.table, attacker, action, target);
  if (unchecked && !scene.events.some((event) => 'text' in event && event.text === unchecked))
    pushEvent(scene, { type: 'hint', who: refTo(attacker), text: unchecked, dmOnly: !attacker.owner });
  const parts = acParts(target, strike.target.held, targetsFacts(strike));
  const cover = coverAgainst(scene.table, attacker, action, target);
  if (cover) parts.push(cover);
  const sheet = { ac: sumOf(target.sheet.ac ?? USUAL_AC, parts), parts };
  const roll = rollD20(scene, attacker, {
    tags: tagsOf(strike),
    bonus: attack.bonus ?? attackBonus(attacker.sheet, attack.ability, Boolean(action.spell)),
    given: givenBy(aim.roll),
    target,
    needed: sheet.ac,
    modifiers: attackModifiers(scene, strike),
  });
  strike.facts.edge = edgeOf(roll);
  const { natural = 0 } = roll.base;
  const criticals = modifiersOf('critical', strike.attacker, attackersFacts(strike));
  const keen = criticals.find(({ from = 20 }) => natural >= from && natural < 20);
  const lucky = natural === 20 || Boolean(aim.roll?.critical || keen);
  const reaches = !roll.fails.length && (lucky || (natural !== 1 && roll.total >= sheet.ac));
  const earlier = scene.events.length;
  const doubles = rollForDoubles(scene, strike, roll, reaches);
  const afterwards = scene.events.splice(earlier);
  const event: Of<'attacked'> = {
    type: 'attacked',
    who: refTo(target),
    other: refTo(attacker),
    name: action.name,
    roll,
    outcome: reaches && !doubles?.isDrawn ? 'hit' : 'miss',
    assumedAc: target.sheet.ac === undefined,
    sheet,
    lucky: lucky || undefined,
    range: rangeOf(strike),
    spell: action.spell && true,
  };
  if (!doubles?.isDrawn) answerAttackRoll(scene, event);
  const hit = event.outcome === 'hit';
  const braced = hit && target.braced === 'ready' && strike.facts.near;
  if (braced) target.braced = 'used';
  // A modifier that names neither a roll nor dice makes any hit critical.
  const [helpless = criticals.find(({ from, extraDice }) => !from && !extraDice)?.trait.name] = exposures(
    strike.target.held,
    'critical',
    strike,
  );
  let critical = hit && !braced && Boolean(event.lucky ?? helpless);
  strike.facts.critical = critical;

  const { damage = [], added, halvedBy, triggers = [] } = hit ? hitDamage(strike) : {};
  const rolled = rollDamage(scene, damage, false, target);
  if (typeof attack.bursts === 'number') burst(scene, target, rolled, attack.bursts);
  const source: DamageSource = { halvedBy, added, by: attacker, qualities: hit ? qualitiesOf(strike) : undefined };
  if (rolled.length) answerHitDamage(scene, event, rolled, source);
  const crushes = braced && 2 * totalOf(calculateDamage(scene, target, rolled, source)) >= maxHpOf(target);
  critical ||= Boolean(crushes);
  let why = critical ? (lucky ? keen?.trait.name : helpless) : undefined;
  if (braced) why = crushes ? 'braced, but it deals half their HP maximum' : 'braced';
  if (doubles) why = why ? `${why}; ${doubles.words}` : doubles.words;
  // The parts of a monster's AC are secret, but its cover is there for all to see.
  if (cover && !target.owner) why = [why, `${cover.cause}: +${cover.value} AC`].filter(Boolean).join('; ');
  if (critical) event.outcome = 'critical';
  event.why = why;
  pushEvent(scene, event);
  offerReactions(scene, event);
  if (target.standingOrder && !target.orders)
    scene.events.push({ type: 'standing-order', who: refTo(target), dmOnly: true, order: target.standingOrder, hit });
  scene.events.push(...afterwards);
  if (!hit && !doubles?.isDrawn) fireOnMiss(scene, strike);
  if (!hit) return undefined;
  // A wound that its reaction opened can have killed it.
  if (!isAlive(target)) return { dealt: [], critical };

  beginOwnTriggers(scene, attacker, target, triggers);
  // Found first, since the hit may kill their bearer.
  for (const triggered of triggersAt('hit-by', strike.target, targetsFacts(strike)))
    enqueue(scene, { bearer: target, triggered, target: attacker });
  source.critical = critical || undefined;
  const dealt = rolled.length ? takeDamage(scene, target, rolled, source) : [];
  if (!isWhollyImmune(dealt))
    awardTokens(scene, attacker, target, {
      margin: roll.total - sheet.ac,
      critical,
      choices: run.token ? [run.token] : tokensFor(attack.ability, Boolean(action.spell)),
      type: damage[0]?.type ?? attack.damageType,
    });
  return { dealt, critical };
}
