// What joins a hit only at times. It goes on the sheet, as a trait's would, so that it is dealt with the hit itself.
import type { Size } from '../../model/abilities.ts';
import type { Trigger } from '../../model/trait.ts';
import type { When } from '../../model/when.ts';
import type { Paragraph } from './paragraph.ts';
import { insist, type Rule, rule } from './rule.ts';

function onHit(paragraph: Paragraph, outcomes: string | undefined, when: When): void {
  const effects = paragraph.outcomes(outcomes) as Trigger['effects'];
  insist(paragraph.isHit && paragraph.triggers).push({
    at: 'hit',
    when: { ...when, named: [paragraph.name] },
    effects,
  });
}

export const HIT_RULES: Rule[] = [
  rule('plus (?<damage>DAMAGE) if the attack roll had advantage', ({ damage }, paragraph) =>
    onHit(paragraph, damage, { advantage: true }),
  ),
  rule(
    'if (?:the target is (?:an? )?(?<size>SIZE) or smaller(?: creature)? and )?SELF moved (?:FEET\\+|at least FEET) (?:ft|feet) straight toward (?:it|the target) immediately before the hit, (?<outcomes>.+)',
    ({ size, outcomes }, paragraph) =>
      onHit(paragraph, outcomes, { charged: true, ...(size && { other: { maxSize: size as Size } }) }),
  ),
];
