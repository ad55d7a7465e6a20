// What effects do, in words worked out from their data.
import { ABILITIES, type Check, type Save } from '../model/abilities.ts';
import type { Action, Effect, EffectOf, Lasting } from '../model/action.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Amount, EndCause, EndingTerms, TargetTest } from '../model/effect.ts';
import type { Trigger } from '../model/trait.ts';
import type { Moment } from '../model/trait-terms.ts';
import { bold, literal } from '../text/markdown.ts';
import { capitalised, listed, plural, signed } from '../text/words.ts';
import { movementWords, rescueWords } from './application-words.ts';
import { allTraits } from './condition-traits.ts';
import { diceWords } from './roll-words.ts';
import { summonWords, transformWords } from './summon-words.ts';
import { anyCondition, anyOf, joined, type Phrase, traitModifierWords, whenWords } from './trait-words.ts';

const ROUNDS = { hour: 600, minute: 10, round: 1 };

const END_CAUSES: Record<EndCause, string> = {
  damage: 'it takes damage',
  attack: 'it attacks',
  spell: 'it casts a spell',
  attacked: 'it is attacked',
  incapacitated: 'it is incapacitated',
  unconscious: 'it is knocked out',
  'no-temporary-hp': 'its temporary HP are gone',
  'source-dead': 'you die',
  'source-incapacitated': 'you are incapacitated',
};

const MOMENTS: Record<Moment, string> = {
  'turn-start': 'as its turn starts',
  'turn-end': 'as its turn ends',
  hit: 'when it hits',
  miss: 'when it misses',
  ended: 'when it ends',
  'hit-by': 'to whoever hits it',
  damaged: 'when it is damaged',
  dropped: 'when it drops to 0 HP',
  death: 'when it dies',
  kill: 'when it drops a foe',
  initiative: 'when it rolls initiative',
  'failed-save': 'when it fails a save',
  'foe-turn-start': "as a foe's turn starts",
};

export function roundsWords(rounds: number): string {
  const [unit = 'round', size = 1] = Object.entries(ROUNDS).find(([, one]) => rounds % one === 0) ?? [];
  return plural(rounds / size, unit);
}

function durationWords(duration: EndingTerms['duration']): Phrase {
  if (!duration || duration === 'open') return duration && 'until removed';
  if (typeof duration === 'string') return `until the end of this ${duration === 'this-turn' ? 'turn' : 'round'}`;
  if ('rounds' in duration) return `for ${roundsWords(duration.rounds)}`;
  return `until the ${duration.edge} of ${'whose' in duration ? 'your' : 'its'} next turn`;
}

const endingWords = (
  { duration, endsOn, endsOnUse, while: during, escape: way }: EndingTerms = {},
  rules: Rulebook,
): string =>
  joined(
    [
      durationWords(duration),
      during && `while ${anyCondition([during], rules)}`,
      endsOn?.length && `(ends if ${anyOf(endsOn.map((cause) => END_CAUSES[cause]))})`,
      endsOnUse && `(ends if it uses ${literal(endsOnUse)})`,
      way?.by && `(ended by ${rescueWords(way.by, way.dc)})`,
      way && !way.by && `(escape ${typeof way.dc === 'number' ? `DC ${way.dc}` : 'with an action'})`,
    ],
    ' ',
  );

const amountWords = ({ dice, plusModifier, plusLevel }: Omit<Amount, 'type'>): string =>
  joined([diceWords(dice), plusModifier && 'your spellcasting modifier', plusLevel && 'your level'], ' + ');

const damageWords = (amounts: Amount[]): string =>
  `${amounts.map((one) => joined([amountWords(one), one.type], ' ')).join(' + ')} damage`;

const saveName = ({ kind, ability }: Save): string => `${capitalised(kind)}${ability === 'str' ? ' (Strength)' : ''}`;

export const checkName = (check?: Check): string =>
  check ? capitalised(check.skill?.replaceAll('-', ' ') ?? ABILITIES[check.ability]) : 'Spellcasting';

const testWords = (test: TargetTest, rules: Rulebook): string =>
  joined(
    [
      test.type && `is ${anyOf(test.type)}`,
      test.notType && `is not ${anyOf(test.notType)}`,
      test.maxSize && `is ${capitalised(test.maxSize)} or smaller`,
      test.minSize && `is ${capitalised(test.minSize)} or bigger`,
      test.biggerBy !== undefined && `is at most ${plural(test.biggerBy, 'size')} bigger than you`,
      test.minIntelligence && `has an Intelligence of ${test.minIntelligence} or more`,
      test.onMap !== undefined && `is on ${test.onMap ? 'a' : 'no'} map`,
      test.maxCr !== undefined && `has a CR of ${test.maxCr} or less`,
      test.concentrating && 'concentrates',
      test.rolled && `rolled ${[...new Set(test.rolled)].join(' to ')}`,
      test.has && `has ${anyCondition(test.has, rules)}`,
      test.lacks && `lacks ${anyCondition(test.lacks, rules)}`,
      test.from && `has ${anyCondition(test.from, rules)} from you`,
      test.notFrom && `lacks ${anyCondition(test.notFrom, rules)} from you`,
      test.actorHas && `comes when you have ${anyCondition(test.actorHas, rules)}`,
      test.actorLacks && `comes when you lack ${anyCondition(test.actorLacks, rules)}`,
      test.holding && `comes when you hold fewer than ${plural(test.holding.under, 'creature')}`,
      test.hadAdvantage !== undefined && `was hit ${test.hadAdvantage ? 'with' : 'without'} advantage`,
      test.felledBy && `has dropped to the ${anyOf(test.felledBy)} damage`,
      test.dead !== undefined && `is ${test.dead ? 'dead' : 'alive'}`,
      test.confirmed !== undefined && `is ${test.confirmed ? '' : 'not '}as I ask`,
      test.notImmune && `can be ${anyCondition([test.notImmune], rules)}`,
      test.hpAtMost !== undefined && `has at most ${test.hpAtMost} HP`,
      test.hpAbove !== undefined && `has over ${test.hpAbove} HP`,
      test.failedBy && `fails by ${test.failedBy} or more`,
      test.actorBloodied !== undefined && `comes when you are ${test.actorBloodied ? 'at or under' : 'above'} half HP`,
    ],
    ' and ',
  );

function saveWords(save: EffectOf<'save'>, rules: Rulebook): string {
  const name = `${joined([saveName(save.save), save.or && saveName(save.or)], ' or ')} save`;
  const against = `${name}, ${save.dc ? `DC ${save.dc}` : 'against your spell DC'}`;
  const at = { 'turn-start': 'as each of its turns starts', damage: 'when it takes damage' };
  const repeated = save.repeatAt ? at[save.repeatAt] : 'as each of its turns ends';
  const fail = effectsWords(save.fail, rules);
  if (save.noFirstSave) return `${fail}, with no save at first. ${against}, ${repeated}, ends it`;
  const success = joined([save.half && 'half damage', save.success && effectsWords(save.success, rules)], '; ');
  return joined(
    [
      joined([
        against,
        save.edge && `with ${save.edge.effect}${save.edge.when ? ` if it ${testWords(save.edge.when, rules)}` : ''}`,
      ]),
      fail && `*Failure:* ${fail}`,
      success && `*Success:* ${success}`,
      save.repeat && `It repeats the save ${repeated}${save.repeatOnDamage ? ', and when it takes damage' : ''}`,
      save.repeatsNeeded && `It takes ${save.repeatsNeeded} successes, or as many failures`,
      save.repeatDamage && `Each failed repeat deals ${damageWords([save.repeatDamage])}`,
      save.worsens && `A failed repeat leaves it ${anyCondition([save.worsens.condition], rules)}`,
      save.immunity && 'After a success it is immune for 24 hours',
    ],
    '. ',
  );
}

export function triggerWords(trigger: Trigger, rules: Rulebook): string {
  const { at, when, oncePerTurn, absorbs, survives, effects } = trigger;
  const results = [
    absorbs && 'it regains as many HP as were rolled',
    survives && `it is left with ${survives.hp ?? 1} HP`,
    survives?.upTo && `if the damage was at most ${survives.upTo}`,
    survives?.save && `on a ${saveName(survives.save)} save`,
    effectsWords(effects, rules),
  ];
  return `${MOMENTS[at]}${whenWords(when, rules)}${oncePerTurn ? ', once a turn' : ''}: ${joined(results)}`;
}

const grantedWords = ({ name = '', cost, effects }: Action, rules: Rulebook): string =>
  `it can use ${bold(name)}${cost ? ` (${cost.replace('-', ' ')})` : ''}: ${effectsWords(effects, rules)}`;

export function lastingWords(
  { modifiers = [], triggers = [], actions = [], ...terms }: Lasting,
  rules: Rulebook,
): string {
  return [
    ...allTraits({ ...terms, id: '', emoji: '' }, rules),
    ...modifiers.map((one) => traitModifierWords(one, rules)),
    ...triggers.map((one) => triggerWords(one, rules)),
    ...actions.map((one) => grantedWords(one, rules)),
  ].join('; ');
}

function bareWords(effect: Effect, rules: Rulebook): string {
  const inner = (effects: Effect[]): string => effectsWords(effects, rules);
  const dealt = (of?: string): string => joined(['the', of, 'damage dealt'], ' ');
  switch (effect.type) {
    case 'damage':
      return `${damageWords(effect.amounts)}${effect.spares ? ', which leaves at least 1 HP' : ''}`;
    case 'heal':
      if (effect.upTo === 'full') return 'heals all of its HP';
      return joined([
        `heals ${amountWords(effect)}`,
        effect.hitDice && 'and what its hit dice show',
        effect.shared && 'shared in the order of the targets',
        effect.upTo && 'to half HP at most',
      ]);
    case 'temporary-hp':
      return `${amountWords(effect)} temporary HP`;
    case 'apply': {
      const { stacks, amount, type } = effect.terms ?? {};
      const name = `**${anyCondition([effect.condition], rules)}**`;
      return joined(
        [name, stacks && `×${stacks}`, amount && diceWords(amount), type, endingWords(effect.terms, rules)],
        ' ',
      );
    }
    case 'remove':
      return `ends ${effect.stacks ? `${plural(effect.stacks, 'stack')} of ` : ''}${anyCondition([effect.condition, ...(effect.or ?? [])], rules)}`;
    case 'end':
      return `ends ${literal(effect.name)}`;
    case 'lasting': {
      const does = lastingWords(effect.effect, rules);
      return joined([bold(effect.effect.name), endingWords(effect.terms, rules), does && `(${does})`], ' ');
    }
    case 'summon':
      return joined([summonWords(effect), endingWords(effect.terms, rules)], ' ');
    case 'transform':
      return joined([transformWords(effect), endingWords(effect.terms, rules)], ' ');
    case 'drain':
      return `you regain ${effect.half ? 'half of ' : ''}${dealt(effect.of)}`;
    case 'lower-max-hp':
      return `its HP maximum falls by ${effect.dice ? diceWords(effect.dice) : dealt(effect.of)}`;
    case 'lower-score':
      return `its ${ABILITIES[effect.ability]} falls by ${diceWords(effect.dice)}`;
    case 'split':
      return `it splits in two, if it has ${effect.leastHp} HP`;
    case 'corrode':
      return 'its armor gives 1 AC less';
    case 'deepen':
      return `${literal(effect.name)} deals ${diceWords(effect.by)} more`;
    case 'lift':
      return `ends ${effect.one ? 'one' : 'every'} ${listed(effect.kinds, effect.one ? 'or' : 'and')}`;
    case 'move':
      return `${effect.reaction ? 'with its reaction, ' : ''}it ${movementWords(effect, 'you')}`;
    case 'raise-max-hp':
      return joined([`its HP and HP maximum rise by ${amountWords(effect)}`, endingWords(effect.terms, rules)], ' ');
    case 'kill':
      return 'it dies';
    case 'regain':
      return `regains ${effect.upTo ? 'up to ' : ''}${effect.amount} of ${literal(effect.resource)}`;
    case 'spend':
      return `spends ${effect.amount} of ${literal(effect.resource)}`;
    case 'roll':
      return `a d${effect.sides} is rolled${effect.twiceOn ? `, and twice more on ${effect.twiceOn}` : ''}`;
    case 'leap':
      return effect.times ? 'if two dice match, it may leap to a new target' : 'it leaps no further';
    case 'note':
      return `${effect.applied ? '' : '📝 *Left to the DM:* '}${literal(effect.text.replace(/\.$/, ''))}`;
    case 'save':
      return saveWords(effect, rules);
    case 'attack': {
      const miss = joined([effect.half && 'half damage', effect.miss && inner(effect.miss)], '; ');
      const roll = `attack roll${effect.bonus === undefined ? ' with your bonus' : ` ${signed(effect.bonus)}`}`;
      return joined([roll, effect.hit.length && `*Hit:* ${inner(effect.hit)}`, miss && `*Miss:* ${miss}`], '. ');
    }
    case 'use':
      return `${effect.times > 1 ? `${effect.times} times: ` : ''}${inner(effect.effects)}`;
    case 'hp-pool':
      return `${amountWords(effect)} HP of creatures, from the lowest up: ${inner(effect.effects)}`;
    case 'contest':
      return `${checkName(effect.check)} against its ${listed(effect.against.map(checkName), 'or')}: ${inner(effect.win)}`;
    case 'check':
      return joined(
        [`${checkName(effect.check)} check${effect.dc ? `, DC ${effect.dc}` : ''}`, inner(effect.pass)],
        ': ',
      );
    case 'stabilize':
      return 'it is stabilized';
    case 'cure':
      return `ends what ${effect.remedy.replaceAll('-', ' ')} ends`;
    case 'revive':
      return `it returns to life with ${effect.full ? 'all its' : '1'} HP`;
    case 'dispel':
      return effect.one ? 'ends one spell on it' : 'ends the spells on it up to this level, and higher ones on a check';
    case 'extra-action':
      return 'one more action this turn';
    default:
      return effect.type.replace('-', ' ');
  }
}

export const effectWords = (effect: Effect, rules: Rulebook): string =>
  joined(
    [
      effect.atLevel && `at level ${[...new Set(effect.atLevel)].join(' to ')}`,
      effect.when && `if it ${testWords(effect.when, rules)}`,
      effect.self && 'for you',
      bareWords(effect, rules),
    ],
    ': ',
  );

const effectsWords = (effects: Effect[], rules: Rulebook): string =>
  effects.map((effect) => effectWords(effect, rules)).join('; ');
