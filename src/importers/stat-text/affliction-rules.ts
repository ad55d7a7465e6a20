// Sentences about curses, diseases, wounds and other harm that builds up or outlasts a fight.
import { allEffects, findEffect, ofType } from '../../engine/actions/effect-tree.ts';
import type { Lasting } from '../../model/action.ts';
import { afflicted } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { diceIn } from './phrases.ts';
import { insist, type Read, type Rule, rule } from './rule.ts';

const afflictionIn = (paragraph: Paragraph): Lasting => paragraph.lasting(({ affliction }) => affliction).effect;

const isWound = ({ name }: Lasting): boolean => name.endsWith(' wound');

const isDaily: Read = (_, paragraph) => void insist(afflictionIn(paragraph).daily);

const hasEffect =
  (type: 'lower-score' | 'corrode'): Read =>
  (_, { effects }) =>
    void insist(findEffect(effects, type));

export const AFFLICTION_RULES: Rule[] = [
  rule('the target is cursed if it is a creature', (_, paragraph) =>
    paragraph.add([{ type: 'lasting', effect: afflicted('Cursed', 'curse') }]),
  ),
  rule(
    "the magical curse takes effect whenever the target takes a short or long rest, filling the target's thoughts with [a-z ]{1,40}|the cursed target gains no benefit from finishing a short or long rest",
    (_, paragraph) => {
      afflictionIn(paragraph).spoilsRest = 'all';
    },
  ),
  rule(
    'the curse lasts until (?:removed by the|it is lifted by a) remove curse spell or (?:other|similar) magic',
    (_, paragraph) => void afflictionIn(paragraph),
  ),
  rule(
    "(?:until the disease is cured, the|the cursed) target can't regain hit points(?<magic> except by magical means)?, and (?:its|the target's) hit point maximum decreases by (?<dice>DICE) (?:for )?every 24 hours(?: that elapse)?",
    ({ magic, dice }, paragraph) => {
      const terms: Partial<Lasting> = {
        daily: { dice: diceIn(dice) },
        spoilsRest: 'hp',
        modifiers: [{ changes: 'healing', effect: magic ? 'magical-only' : 'none' }],
      };
      Object.assign(afflictionIn(paragraph), terms);
    },
  ),
  rule(
    'every 24 hours that elapse, TARGET must repeat the save, reducing its hit point maximum by (?<dice>DICE) on a failure',
    ({ dice }, paragraph) => {
      const { save, dc } = paragraph.save;
      afflictionIn(paragraph).daily = { dice: diceIn(dice), save: { ...save, dc: insist(dc) } };
    },
  ),
  rule('the disease is cured on a success', (_, paragraph) => {
    insist(afflictionIn(paragraph).daily).curedBySave = true;
  }),
  rule("this reduction (?:to the target's hit point maximum )?lasts until the disease is cured", isDaily),
  rule('TARGET dies if the disease reduces its hit point maximum to 0', isDaily),
  rule(
    "if (?:the curse reduces the target's hit point maximum to 0|the target's hit point maximum drops to 0 as a result of this disease), the target dies(?:, and its body turns to dust)?",
    isDaily,
  ),
  rule('the reduction lasts until removed by the greater restoration spell or other magic', (_, { effects }) => {
    insist(ofType(allEffects(effects), 'lower-max-hp')[0]).persistent = true;
  }),

  rule('the target dies if this reduces (?:its ABILITY|that score) to 0', hasEffect('lower-score')),
  rule('otherwise, the reduction lasts until the target finishes a short or long rest', hasEffect('lower-score')),

  rule(
    '(?:in addition, nonmagical armor worn by the target is partly dissolved|if the target is wearing nonmagical (?<metal>metal )armor, its armor is partly corroded) and takes a permanent and cumulative -1 penalty to the ac it offers',
    ({ metal = '' }, paragraph) => {
      paragraph.terms.asks = `Is {target} wearing nonmagical ${metal}armor?`;
      paragraph.add([{ type: 'corrode', when: { confirmed: true } }]);
    },
  ),
  rule('the armor is destroyed if the penalty reduces its ac to 10', hasEffect('corrode')),

  rule(
    'each time SELF hits the wounded target with this attack, the damage dealt by the wound increases by (?<dice>DICE)',
    ({ dice }, paragraph) => {
      const { name } = paragraph.lasting(isWound).effect;
      const { save, effects } = paragraph;
      effects.splice(effects.indexOf(save), 0, { type: 'deepen', name, by: diceIn(dice) });
      save.when = { ...save.when, lacks: [name] };
    },
  ),
  rule(
    'any creature can take an action to stanch the wound with a successful dc (?<dc>DC) wisdom \\(medicine\\) check',
    ({ dc }, paragraph) => {
      paragraph.lasting(isWound).terms = {
        escape: { by: 'stanch', dc: Number(dc), ability: 'wis', skill: 'medicine' },
      };
    },
  ),
  rule('the wound also closes if the target receives magical healing', (_, paragraph) => {
    paragraph.lasting(isWound).effect.endsOnHealing = 'magical';
  }),
];
