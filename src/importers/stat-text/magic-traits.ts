// The sentences of traits that stand against magic.

import type { SpellImmunity } from '../../model/spell-immunity.ts';
import type { Gives } from './known-traits.ts';
import { note } from './outcomes.ts';
import { whole } from './phrases.ts';
import { insist } from './rule.ts';
import { type TraitRule, traitRule } from './trait-rule.ts';

const SHAPE_CHANGING = ['Polymorph', 'True Polymorph', 'Animal Shapes'];
const FORM_ALTERING = [...SHAPE_CHANGING, 'Enlarge/Reduce', 'Flesh to Stone', 'Gaseous Form', 'Wind Walk'];

const immune = (spellImmunity: SpellImmunity): Gives => ({ spellImmunity });

const RESISTS_TURNING: Gives = {
  modifiers: [{ on: [['save']], effect: 'advantage', when: { named: ['Turn Undead', 'Turn the Unholy'] } }],
};

const REFLECTS = whole(
  'on a 1 to 5, SELF is unaffected \\| on a 6, SELF is unaffected, and the effect is reflected back at the caster .+',
);

export const MAGIC_TRAITS: TraitRule[] = [
  traitRule(
    "SELF (?:can't be affected(?: or detected)? by|is immune to) spells of (?<level>[1-9])(?:st|nd|rd|th) level or lower unless it wishes to be(?: affected)?",
    ({ level }) => immune({ upTo: Number(level) }),
  ),
  traitRule('SELF is immune to any spell or effect that would alter its form', () => immune({ named: FORM_ALTERING })),
  traitRule("SELF can't shape-shift", () => immune({ named: SHAPE_CHANGING })),
  traitRule("SELF has advantage on saves against being charmed, and magic can't put SELF to sleep", () => ({
    ...immune({ named: ['Sleep'] }),
    modifiers: [
      { on: [['save', 'charmed']], effect: 'advantage' },
      { changes: 'defences', conditions: ['unconscious'], when: { fromSpell: true } },
    ],
  })),
  traitRule(
    'any time SELF is targeted by a magic missile spell, a line spell, or a spell that requires a ranged attack roll, roll a d6',
    (_, { following }) => {
      insist(REFLECTS(following.map(({ plain }) => plain).join(' | ')));
      return {
        ...immune({ named: ['Magic Missile'], lines: true, rangedAttacks: true, reflects: true }),
        sentences: 3,
      };
    },
  ),
  traitRule(
    'SELF has advantage on saves against (?:any effect that turns|effects that turn) undead',
    () => RESISTS_TURNING,
  ),
  traitRule(
    'SELF and any (?<others>WORDS within FEET ft) of it have advantage on saves against effects that turn undead',
    ({ others }, { name }) => ({
      ...RESISTS_TURNING,
      triggers: [{ at: 'initiative', effects: [note(`${name}: ${others} have advantage against turning too.`)] }],
    }),
  ),
];
