// Sentences in which the monster changes its shape, or calls other creatures.
import { findEffect } from '../../engine/actions/effect-tree.ts';
import { SIZES } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import type { EndingTerms } from '../../model/effect.ts';
import { capitalised } from '../../text/words.ts';
import { roundsIn } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { diceIn, type Groups, itemsIn, typesIn, whole } from './phrases.ts';
import { insist, onSelf, type Read, type Rule, rule } from './rule.ts';

const FORM = whole(
  '(?:into )?an? (?:(?<size>SIZE)(?<either> or SIZE)? )?(?:female )?(?:[a-z]{1,12}-humanoid |giant (?=rat)|cloud of )?(?<form>[a-z]{1,12})(?: it has seen)?',
);

const ONLY_IN = /\(([a-z ,]{1,60}) form only\)/i;

/** "Bite (Wolf or Hybrid Form Only)" */
export function formsIn(name: string): Pick<Action, 'forms'> {
  const [, list] = ONLY_IN.exec(name) ?? [];
  return list ? { forms: itemsIn(list.toLowerCase()).slice(0, 4) } : {};
}

function choiceOf({ form = '', size, either }: Groups): NonNullable<Action['choices']>[number] {
  const name = `${capitalised(form)} form`;
  const effect = { name, form, ...(size && !either && { size: SIZES.find((one) => one === size) }) };
  return { name: capitalised(form), effects: [{ type: 'lasting', self: true, effect }] };
}

/** Its numbers stay as they are, so the form only settles its size and which actions it has. */
function readShapes({ list = '', own, self = '' }: Groups, paragraph: Paragraph): void {
  const forms = list.split(/,? or (?=into |an? )|, (?=into |an? )/).map((words) => insist(FORM(words)));
  const all = [...forms, { form: own ?? self.split(' ').at(-1) }];
  insist(new Set(all.map(({ form }) => form)).size === all.length);
  paragraph.aim({ targets: 'self' });
  paragraph.terms.choices = all.map(choiceOf);
}

const changesShape: Read = (_, { terms, effects }) => void insist(terms.choices ?? findEffect(effects, 'transform'));

const keeps =
  (...kept: ('mind' | 'features' | 'spells')[]): Read =>
  (_, { effects }) => {
    insist(findEffect(effects, 'transform')).keeps = kept;
  };

export const FORM_RULES: Rule[] = [
  rule(
    'SELF magically polymorphs into a (?<types>KIND or KIND) that has a challenge rating (?:no higher than|equal to or less than) its own, or back into its true form',
    ({ types }, paragraph) => {
      paragraph.add([{ type: 'transform', kinds: [{ types: itemsIn(types) }], withinLevel: true, revert: 'action' }]);
      paragraph.aim({ targets: 'self' });
    },
  ),
  rule(
    'in a new form, SELF retains its alignment, hit points, hit dice, ability to speak, proficiencies, legendary resistance, lair actions, and intelligence, wisdom, and charisma scores, as well as this action',
    keeps('mind', 'features'),
  ),
  rule(
    'its statistics and capabilities are otherwise replaced by those of the new form, except any class features or legendary actions of that form',
    changesShape,
  ),
  rule(
    'in a new form, SELF retains its game statistics and ability to speak, but its ac, movement modes, strength, dexterity, and (?:other actions|special senses) are replaced by those of the new form, and it gains any statistics and capabilities \\(except [a-z, ]{1,80}\\) that the new form has but that it lacks',
    keeps('mind', 'features', 'spells'),
  ),
  rule(
    'the (?<self>[a-z]{1,20}) (?:magically polymorphs|can use its action to polymorph) (?<list>into [a-z, -]{1,120}?),? or back into OWN true(?:, [a-z]{1,12})? form(?:, which is (?<own>[a-z]{1,12}))?',
    readShapes,
  ),
  rule(
    'the (?<self>[a-z]{1,20}) shape-shifts (?<list>into [a-z, -]{1,120}?), or it returns to its true (?:(?<own>[a-z]{1,12}) )?form',
    readShapes,
  ),
  rule(
    '(?:other than its size, its (?:game )?statistics|(?:its|her) (?:game )?statistics(?:, other than its size,)?) are the same in each form',
    changesShape,
  ),
  rule('SELF reverts to OWN true form if SELF dies', changesShape),
  rule('if SELF dies, it reverts to its true form, and its WORDS reverts to its normal size', changesShape),
  rule(
    "any equipment SELF is wearing or carrying (?:is absorbed or borne by the new form \\(OWN choice\\)|isn ?'t transformed)|the only equipment that is transformed is its [a-z, ]{1,80}",
    changesShape,
  ),

  rule(
    'when an? WORDS that is medium or larger is subjected to (?<types>TYPES) damage, it splits into two new WORDS if it has at least (?<hp>[1-9]\\d) hit points',
    ({ hp, types }, paragraph) => {
      const split = { type: 'split', leastHp: Number(hp) } as const;
      onSelf(paragraph, [split]);
      // An ooze always splits when it can, so that reaction is taken unasked.
      paragraph.triggers?.push({ at: 'damaged', when: { damage: typesIn(types) }, effects: [split] });
    },
  ),
  rule(
    'each new WORDS has hit points equal to half the original WORDS, rounded down|new WORDS are one size smaller than the original WORDS',
    (_, { effects }) => void insist(findEffect(effects, 'split')),
  ),

  rule(
    "SELF magically calls (?<dice>DICE) swarms of bats or rats(?<sun>, provided that the sun isn't up)?",
    ({ dice, sun }, paragraph) => {
      const kinds = [{ names: ['Swarm of Bats', 'Swarm of Rats'], count: diceIn(dice) }];
      paragraph.add([{ type: 'summon', self: true, kinds }]);
      paragraph.aim({ targets: 'self' });
      if (sun) paragraph.effects.push({ type: 'note', text: 'Only while the sun is not up.', dmOnly: true });
    },
  ),
  rule('while outdoors, SELF can call (?<dice>DICE) wolves instead', ({ dice }, { effects }) => {
    insist(findEffect(effects, 'summon')).kinds.push({ names: ['Wolf'], count: diceIn(dice) });
  }),
  rule(
    'the beasts remain for (?<count>\\d) (?<unit>hour)s?, until SELF dies, or until SELF dismisses them as a bonus action',
    (found, { effects }) => {
      insist(findEffect(effects, 'summon')).terms = { ...roundsIn(found), endsOn: ['source-dead'] };
    },
  ),
  rule('SELF magically animates one or two trees it can see within FEET ft of it', (_, paragraph) => {
    const kinds = [{ names: ['Treant'], count: '2' }];
    const terms: EndingTerms = { endsOn: ['source-dead'] };
    paragraph.add([{ type: 'summon', self: true, kinds, upTo: true, becomes: { name: 'Animated Tree' }, terms }]);
    paragraph.aim({ targets: 'self' });
  }),
  rule(
    "the target's spirit rises as an? (?<name>specter) in the space of its corpse or in the nearest unoccupied space",
    ({ name = '' }, paragraph) => {
      paragraph.effects.push({ type: 'summon', self: true, kinds: [{ names: [capitalised(name)] }] });
      paragraph.aim({ targets: 'self' });
    },
  ),
  rule('the specter is under OWN control', (_, { effects }) => void insist(findEffect(effects, 'summon'))),
];
