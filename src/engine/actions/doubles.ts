// Illusory doubles, which take attacks in their bearer's place.
import type { Application } from '../../model/application.ts';
import { plural } from '../../text/words.ts';
import { USUAL_AC } from '../creatures/stats.ts';
import { modifierOf } from '../rolls/bonuses.ts';
import type { OpenD20 } from '../rolls/d20.ts';
import type { Scene } from '../scene.ts';
import { type Counted, modifiersOf } from '../traits/active.ts';
import { type Strike, targetsFacts } from './attack-roll.ts';
import { useUp } from './triggers.ts';

/** The least d20 that draws an attack to one of so many doubles, and the least d6 that blocks a hit. */
const DRAWS_FROM = [11, 8, 6];
const BLOCKS_FROM = 3;

function destroyOne(scene: Scene, { target: { creature } }: Strike, { count, trait }: Counted<'doubles'>): string {
  const lessOne = (one: Application): Application => {
    if (!one.lasting || !trait.held?.applications.includes(one)) return one;
    const modifiers = one.lasting.modifiers?.map((each) =>
      each.changes === 'doubles' ? { ...each, count: count - 1 } : each,
    );
    return { ...one, lasting: { ...one.lasting, modifiers } };
  };
  if (count > 1) creature.applications = creature.applications.map(lessOne);
  else useUp(scene, creature, trait, 'the last double is hit');
  return `it destroys a double, which leaves ${count - 1}`;
}

/** Whether the attack fell on a double, and the words for what the dice said. Undefined if none were rolled. */
export function rollForDoubles(
  scene: Scene,
  strike: Strike,
  { total, base: { natural } }: OpenD20,
  isHit: boolean,
): { isDrawn: boolean; words: string } | undefined {
  const { creature } = strike.target;
  const [doubles] = modifiersOf('doubles', strike.target, targetsFacts(strike));
  if (!doubles || (doubles.rule === 'blocks' && !isHit)) return undefined;
  const { count, rule, trait } = doubles;
  const draws = rule === 'draws';
  const faces = Array.from({ length: draws ? 1 : count }, () => scene.roller(draws ? 20 : 6, `${creature.id} doubles`));
  const least = draws ? (DRAWS_FROM[count - 1] ?? 0) : BLOCKS_FROM;
  const rolled = `${trait.name} rolls ${faces.join(', ')} on ${draws ? 'a d20' : plural(count, 'd6', 'd6')}`;
  if (Math.max(...faces) < least) return { isDrawn: false, words: `${rolled}, and needed ${least}` };
  const ac = USUAL_AC + modifierOf(creature.sheet, 'dex');
  const strikes = !draws || natural === 20 || (natural !== 1 && total >= ac);
  return { isDrawn: true, words: `${rolled}: ${strikes ? destroyOne(scene, strike, doubles) : 'it misses a double'}` };
}
