import { DAMAGE_TYPES } from '../../model/terms.ts';
import { addTerms, heldIn, nameOf, roundsIn } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { abilityIn, diceIn, typesIn } from './phrases.ts';
import { gated, insist, type Read, rule } from './rule.ts';

const addWhile =
  (state?: string): Read =>
  (found, paragraph) =>
    paragraph.addWhile(state ?? found.state ?? '', paragraph.outcomes(found.outcomes));

const WAKES =
  '(?:someone|another creature) (?:uses|takes|can use) an action to (?:wake it|shake (?:it|the target) awake)';

function wakes(paragraph: Paragraph, onDamage: boolean): void {
  const asleep = heldIn(paragraph.current).filter((one) => nameOf(one) === 'unconscious');
  addTerms(insist(asleep.length > 0 && asleep), { ...(onDamage && { endsOn: ['damage'] }), escape: { by: 'wake' } });
}

export const LASTING_RULES = [
  rule(
    'while charmed by SELF, a target is (?<outcomes>incapacitated) and ignores the songs of other harpies',
    addWhile('charmed'),
  ),
  rule(
    'at the start of each of OWN turns, each target grappled by it takes (?<damage>DAMAGE)',
    ({ damage }, paragraph) =>
      paragraph.addWhile('grappled', paragraph.outcomes(`takes ${damage} at the start of each of the monster's turns`)),
  ),
  rule(
    'otherwise, a creature that fails the save (?<outcomes>begins to turn to stone and is restrained)',
    ({ outcomes }, paragraph) =>
      paragraph.add(paragraph.outcomes(outcomes), { when: { lacks: ['petrified'] } }, paragraph.save.fail),
  ),
  rule(
    'the restrained creature must repeat the save at the end of its next turn, becoming petrified on a failure or ending the effect on a success',
    (_, { save }) => Object.assign(save, { repeat: true, worsens: { condition: 'petrified' } }),
  ),
  rule('until (?:this|the) grapple ends, (?<outcomes>.+)', addWhile('grappled')),
  rule('until this poison ends, (?<outcomes>.+)', addWhile('poisoned')),
  rule('until the curse ends, (?<outcomes>.+)', addWhile('cursed')),
  rule('while (?<state>[a-z]{1,12})(?: in this way)?, (?<outcomes>.+)', addWhile()),
  rule(
    '(?:the|an?) (?<state>swallowed|engulfed|cursed|frightened|poisoned|charmed) (?:target|creature) (?<outcomes>.+)',
    addWhile(),
  ),
  gated(
    'TARGET (?:is also (?<outcomes>CONDITION) (?:while poisoned in this way|for the same duration)|falls (?<asleep>unconscious) for the same duration, or until it takes damage or WAKES)'.replace(
      'WAKES',
      WAKES,
    ),
    ({ outcomes, asleep }, paragraph, { when }) => {
      const [base] = paragraph.held;
      paragraph.addWhile(nameOf(insist(base)), paragraph.outcomes(outcomes ?? asleep), when);
      if (asleep) wakes(paragraph, true);
    },
  ),
  rule(
    `(?:this effect ends for a creature if the creature|the target wakes up if it) takes damage or (?:if )?${WAKES}`,
    (_, paragraph) => wakes(paragraph, true),
  ),
  rule(WAKES, (_, paragraph) => wakes(paragraph, false)),
  rule(
    `if its save result is (?<most>[1-9]) or lower, the poisoned target falls unconscious for the same duration, or until it takes damage or ${WAKES}`,
    ({ most }, paragraph) => {
      const failedBy = insist(paragraph.save.dc) - Number(most);
      paragraph.addWhile('poisoned', paragraph.outcomes('unconscious'), { failedBy });
      wakes(paragraph, true);
    },
  ),
  // A stat block's average may stand for its dice.
  gated(
    'the target is instead poisoned for (?<count>\\d{1,2}) \\(DICE\\) (?<unit>minute)s and (?<outcomes>CONDITION) while poisoned in this way',
    (found, paragraph, gate) => {
      insist(gate.when?.failedBy && paragraph.save);
      paragraph.add([{ type: 'apply', condition: 'poisoned', terms: roundsIn(found) }], gate);
      paragraph.addWhile('poisoned', paragraph.outcomes(found.outcomes), gate.when);
    },
  ),
  rule(
    '(?:if the (?<type>TYPE) damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by WORDS) is stable but poisoned for (?<count>\\d) (?<unit>hour)s?, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way',
    (found, paragraph) => {
      const when = { felledBy: found.type ? typesIn(found.type) : [...DAMAGE_TYPES] };
      // Poisoned's own damage would undo the being stable.
      const terms = { ...roundsIn(found), amount: '0' };
      paragraph.effects.push(
        { type: 'stabilize', when },
        { type: 'apply', when, condition: 'poisoned', terms },
        { type: 'apply', when, condition: 'paralyzed', terms: { while: 'poisoned' } },
      );
    },
  ),
  rule(
    'otherwise, the effect lasts (?<count>24) (?<unit>hour)s or until SELF (?:dies|is destroyed), is on a different plane of existence (?:from|than) the target, or (?:ends the effect as a bonus action|takes a bonus action to end the effect)',
    (found, paragraph) => paragraph.endWith({ ...roundsIn(found), endsOn: ['source-dead'] }),
  ),
  rule('(?:this effect|the song) ends if SELF is incapacitated', (_, paragraph) =>
    paragraph.endWith({ endsOn: ['source-incapacitated'] }),
  ),
  rule('emptying a vial of holy water on the target also ends the effect on it', (_, paragraph) =>
    paragraph.endWith({ escape: { by: 'holy-water' } }),
  ),
  rule(
    '(?:these effects last|this effect lasts) for (?<count>\\d{1,4}) (?<unit>round|minute|hour)s?',
    (found, paragraph) => paragraph.endWith(roundsIn(found)),
  ),
  rule('this effect lasts until the (?<edge>start|end) of its next turn', ({ edge }, paragraph) =>
    paragraph.endWith({ duration: { edge: edge as 'start' | 'end' } }),
  ),
  rule(
    'in addition, TARGET can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both',
    (_, paragraph) => {
      paragraph.lasting().effect.actionOrBonus = true;
    },
  ),
  rule(
    "in addition, at the start of each of the target's turns, the target takes (?<damage>DAMAGE)",
    ({ damage }, paragraph) =>
      paragraph.addWhile('grappled', paragraph.outcomes(`takes ${damage} at the start of each of its turns`)),
  ),
  rule(
    'as an action, TARGET can make a dc (?<dc>DC) (?<ability>ABILITY) check, (?:bursting|escaping from) the webbing on a success',
    ({ dc, ability }, paragraph) => paragraph.endWith({ escape: { dc: Number(dc), ability: abilityIn(ability) } }),
  ),
  rule(
    'an engulfed creature can try to escape by taking an action to make a dc (?<dc>DC) (?<ability>ABILITY) check',
    ({ dc, ability }, paragraph) => paragraph.endWith({ escape: { dc: Number(dc), ability: abilityIn(ability) } }),
  ),
  rule(
    'the poison lasts until it is removed by the lesser restoration spell or similar magic',
    (_, { held }) => void insist(held.some((one) => nameOf(one) === 'poisoned' && !one.terms?.duration)),
  ),
  rule(
    '(?:this|the) reduction lasts until TARGET finishes a long rest|the target dies if this (?:effect|attack) reduces its hit point maximum to 0',
    (_, { current, effects }) => void insist([...current, ...effects].some(({ type }) => type === 'lower-max-hp')),
  ),
  rule(
    'until a (?:creature|target) takes an action to douse the fire, the target takes (?<dice>DICE) (?<type>fire) damage at the (?<edge>start|end) of each of its turns',
    ({ dice, type, edge }, paragraph) => {
      const ongoing = {
        amount: diceIn(dice),
        type: typesIn(type)[0],
        when: edge === 'end' ? 'turn-end' : 'turn-start',
      } as const;
      paragraph.add([{ type: 'lasting', effect: { name: 'Ignited', ongoing }, terms: { escape: { by: 'douse' } } }]);
    },
  ),
];
