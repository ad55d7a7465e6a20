// The sentences of traits about a monster's heads, its weaknesses and its killing blows.

import { amountsIn, countIn, typesIn, whole } from './phrases.ts';
import { insist } from './rule.ts';
import { type TraitRule, traitRule } from './trait-rule.ts';

const HEADS = whole(
  [
    'whenever SELF takes (?<damage>[1-9]\\d?) or more damage in a single turn, one of its heads dies',
    'if all its heads die, SELF dies',
    'at the end of its turn, SELF grows two heads for each of its heads that died since its last turn, unless it has taken (?<type>TYPE) damage since its last turn',
    'SELF regains (?<regains>[1-9]\\d?) hit points for each head regrown in this way',
  ].join(' \\| '),
);
const HEADS_SENTENCES = 4;

export const BODY_TRAITS: TraitRule[] = [
  // What it says between the count and the rule is read by itself.
  traitRule('SELF has (?<count>COUNT) heads', ({ count }, { following }) => {
    const rest = following.slice(-HEADS_SENTENCES).map(({ plain }) => plain);
    const { damage, type, regains } = insist(HEADS(rest.join(' | ')));
    const stoppedBy = insist(typesIn(type)[0]);
    return {
      heads: { count: countIn(count), damage: Number(damage), regains: Number(regains), stoppedBy },
      lastSentences: HEADS_SENTENCES,
    };
  }),
  traitRule('SELF takes (?<damage>DAMAGE) (?:when|if) it starts its turn in sunlight', ({ damage }) => ({
    triggers: [
      { at: 'turn-start', when: { sunlight: true }, effects: [{ type: 'damage', amounts: amountsIn(damage) }] },
    ],
  })),
  traitRule('any hit SELF scores against a surprised creature is a critical hit', () => ({
    modifiers: [{ changes: 'critical', when: { other: { has: ['surprised'] } } }],
  })),
];
