import type { Application } from '../../model/application.ts';
import { EXHAUSTION, PRONE, WOUNDED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { bold } from '../../text/markdown.ts';
import { regainAfterRest } from '../actions/resources.ts';
import { passADay, spoilRest } from '../conditions/afflictions.ts';
import { endConcentration } from '../conditions/concentration.ts';
import { heldBy, isDown } from '../conditions/held.ts';
import { passAnHour } from '../conditions/lasting.ts';
import { clear, endApplications } from '../conditions/lose.ts';
import { trackAtRest } from '../conditions/track.ts';
import { hitPointsOf, isAlive, isTrackOn, maxHpOf } from '../creatures/stats.ts';
import { conditionOf, emit, type Scene } from '../scene.ts';
import { stopDying } from './dying.ts';
import { hitDiceLeft, hitDiceRegained, spendHitDice } from './hit-dice.ts';

export const RESTS = ['short', 'long'] as const;
export type Rest = (typeof RESTS)[number];

const spoilsOneRest = ({ lasting }: Application): boolean => Boolean(lasting?.spoilsRest && !lasting.persistent);

export function rest(scene: Scene, creature: Creature, kind: Rest, hitDice = 0): void {
  if (kind === 'long') passADay(scene, creature);
  const spoilt = spoilRest(scene, creature);
  if (spoilt === 'all') endApplications(scene, creature, spoilsOneRest, 'cleared');
  if (spoilt === 'all' || !isAlive(creature)) return;
  const heals = kind === 'long' && !spoilt;
  if (kind === 'long') creature.tempHp = 0;
  if (heals) creature.hp = maxHpOf(creature);
  emit(scene, creature, { type: 'rested', kind, sheet: hitPointsOf(creature) });
  if (creature.hp && isDown(creature)) stopDying(scene, creature, 'up');
  const lasting = kind === 'short' ? passAnHour(creature) : [];
  const passes = (one: Application): boolean =>
    !lasting.includes(one) &&
    !conditionOf(scene.rules, one).persistent &&
    !(one.condition === PRONE && isDown(creature));
  endApplications(scene, creature, passes, 'cleared');
  endConcentration(scene, creature, 'rest');
  regainAfterRest(scene, creature, kind === 'long', kind === 'long' ? hitDiceRegained(creature) : undefined);
  if (hitDice && !spoilt) spendHitDice(scene, creature, hitDice);
  else if (kind === 'short' && !spoilt && creature.hp < maxHpOf(creature) && hitDiceLeft(creature))
    emit(scene, creature, { type: 'hint', text: `${bold(creature.name)} can spend hit dice: \`/rest short dice:1\`.` });
  if (heals) creature.hp = maxHpOf(creature);
  if (creature.hp === maxHpOf(creature)) clear(scene, creature, WOUNDED);
  if (kind === 'long') for (const id of EXHAUSTION) clear(scene, creature, id, 1);

  // A rest is no arrival at the bottom of the track, so nobody drops.
  const strengths = heldBy(scene.rules, creature)
    .filter(({ condition, impliedBy }) => condition.persistent && !impliedBy)
    .map(
      ({ condition, applications }) =>
        applications.find(({ strength }) => strength !== undefined)?.strength ?? condition.strength ?? 0,
    );
  const [from, to] = [creature.track, trackAtRest(strengths)];
  creature.track = isTrackOn(scene.table) ? to : 0;
  if (from !== to && isTrackOn(scene.table)) emit(scene, creature, { type: 'track', from, to, move: 'set' });
}
