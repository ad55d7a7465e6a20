import { allEffects, ofType } from '../../engine/actions/effect-tree.ts';
import type { Size } from '../../model/abilities.ts';
import { addTerms, heldIn, nameOf, note, roundsIn } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { abilityIn, diceIn, typesIn } from './phrases.ts';
import { gated, insist, type Read, rule } from './rule.ts';

const addWhile =
  (state?: string): Read =>
  (found, paragraph) =>
    paragraph.addWhile(state ?? found.state ?? '', paragraph.outcomes(found.outcomes));

const WAKES = '(?:someone|another creature) (?:uses|takes) an action to (?:wake it|shake it awake)';

function wakesOnDamage(paragraph: Paragraph): void {
  const asleep = heldIn(paragraph.current).filter((one) => nameOf(one) === 'unconscious');
  addTerms(insist(asleep.length > 0 && asleep), { endsOn: ['damage'] });
  paragraph.add([note('Another creature can wake it with an action.')], { when: asleep[0]?.when });
}

export const LASTING_RULES = [
  rule(
    'the engulfed target (?<outcomes>.+), and it must succeed on (?<save>a dc DC SAVE save) at the start of each of OWN turns or take (?<damage>DAMAGE)',
    ({ outcomes, save, damage }, paragraph) => {
      paragraph.addWhile('engulfed', paragraph.outcomes(outcomes));
      paragraph.add([note(`As each of the monster's turns starts, the target makes ${save} or takes ${damage}.`)]);
    },
  ),
  rule(
    'instead, at the start of each of OWN turns, the target loses (?<dice>DICE) hit points due to blood loss',
    ({ dice }, paragraph) => {
      const ongoing = { amount: diceIn(dice), when: 'source-turn-start' } as const;
      paragraph.add([
        { type: 'lasting', effect: { name: paragraph.name, ongoing }, terms: { endsOn: ['source-dead'] } },
      ]);
    },
  ),
  rule(
    'while charmed by SELF, a target is (?<outcomes>incapacitated) and ignores the songs of other harpies',
    addWhile('charmed'),
  ),
  rule(
    'if SELF dies, a swallowed creature is no longer restrained by it and can escape from the corpse (?:by )?using (?<feet>FEET) ft of movement, exiting prone',
    ({ feet }, { effects }) => {
      const { effect } = insist(ofType(allEffects(effects), 'lasting').find((one) => one.effect.name === 'Swallowed'));
      effect.reminder = [effect.reminder, `can leave a corpse with ${feet} ft of movement, prone`]
        .filter(Boolean)
        .join('; ');
    },
  ),
  rule(
    'at the start of each of OWN turns, each target grappled by it takes (?<damage>DAMAGE)',
    ({ damage }, paragraph) =>
      paragraph.addWhile('grappled', paragraph.outcomes(`takes ${damage} at the start of each of the monster's turns`)),
  ),
  rule(
    "the target is (?<grapple>grappled \\(escape dc DC\\)) if it is an? (?<size>SIZE) or smaller creature and (?<proviso>SELF doesn't have two other creatures grappled)",
    ({ grapple, size, proviso }, paragraph) =>
      paragraph.add(paragraph.outcomes(grapple), {
        when: { maxSize: size as Size },
        proviso: `The grapple holds only if ${proviso}.`,
      }),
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
      if (asleep) wakesOnDamage(paragraph);
    },
  ),
  rule(
    `(?:this effect ends for a creature if the creature|the target wakes up if it) takes damage or (?:if )?${WAKES}`,
    (_, paragraph) => wakesOnDamage(paragraph),
  ),
  rule(
    '(?:these effects last|this effect lasts) for (?<count>\\d{1,4}) (?<unit>round|minute|hour)s?',
    (found, paragraph) => paragraph.endWith(roundsIn(found)),
  ),
  rule(
    'in addition, TARGET (?<limit>can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both)',
    ({ limit }, { held }) => {
      const { effect } = insist(held.find((one) => one.type === 'lasting'));
      effect.reminder = [effect.reminder, limit].filter(Boolean).join('; ');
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
      const reminder = 'a creature can take an action to douse the fire';
      paragraph.add([{ type: 'lasting', effect: { name: 'Ignited', ongoing, reminder } }]);
    },
  ),
];
