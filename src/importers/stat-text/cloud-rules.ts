// Sentences about a cloud that stays, and acts on those in it as their turns start or end.

import type { EffectOf, Lasting } from '../../model/action.ts';
import type { Trigger } from '../../model/trait.ts';
import { labelled } from './heading.ts';
import { roundsIn } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { insist, type Rule, rule } from './rule.ts';

/** The monster holds it, as a caster holds a spell's area. */
function cloudOf({ effects, name }: Paragraph): EffectOf<'lasting'> {
  const known = effects.find((one) => one.type === 'lasting' && one.self && one.effect.name === name);
  if (known?.type === 'lasting') return known;
  const cloud: EffectOf<'lasting'> = { type: 'lasting', self: true, effect: { name } };
  effects.push(cloud);
  return cloud;
}

/** `understands` reads the save. */
export const cloudRules = (understands: (paragraph: Paragraph, plain: string) => boolean): Rule[] => [
  rule(
    'an? (?<feet>FEET)-foot radius of [a-z ]{0,30}gas extends out from SELF|while underwater, SELF expels an ink cloud in an? (?<radius>FEET)-foot radius',
    ({ feet, radius }, paragraph) => paragraph.aim({ area: { shape: 'emanation', feet: Number(feet ?? radius) } }),
  ),
  rule('the gas spreads around corners, and its area is lightly obscured'),
  rule('it lasts for (?<count>\\d{1,2}) (?<unit>minute)s? or until a strong wind disperses it', (found, paragraph) => {
    const terms = roundsIn(found);
    insist(paragraph.terms.area);
    cloudOf(paragraph).terms = terms;
  }),
  rule(
    'a strong current disperses the cloud, which otherwise disappears at the end of OWN next turn',
    (_, paragraph) => {
      paragraph.lasting(({ actions }) => actions).terms = { duration: { edge: 'end' } };
    },
  ),
  rule(
    '(?:each|any) creature(?: other than SELF)? that (?<edge>start|end)s its turn (?:there|in that area) (?<save>must .+)',
    (found, paragraph) => {
      insist(understands(paragraph, `each creature ${found.save}`));
      const { name, effects, save } = paragraph;
      const edge = found.edge as 'start' | 'end';
      const triggers = [{ at: `turn-${edge}`, effects: [save] } as Trigger];
      effects.splice(effects.indexOf(save), 1, {
        type: 'lasting',
        effect: { name: labelled(name, 'in the area'), triggers },
        terms: { duration: { edge } },
      });
      const again = `Inside ${name}`;
      Object.assign(cloudOf(paragraph).effect, {
        actions: [{ name: again, kind: 'other', effects: [save] }] as Lasting['actions'],
        reminder: `/use ${again} on whoever ${edge}s a later turn there.`,
      });
    },
  ),
];
