// Sentences that only one or two stat blocks have.
import type { Size } from '../../model/abilities.ts';
import { capitalised } from '../../text/words.ts';
import { note, roundsIn } from './outcomes.ts';
import { abilityIn, numberOf, saveIn } from './phrases.ts';
import { insist, onSelf, type Rule, rule } from './rule.ts';

export const RARE_RULES: Rule[] = [
  rule(
    'one humanoid that SELF can see within (?<feet>FEET) ft of it must succeed on a dc (?<dc>DC) (?<save>SAVE) save or be possessed by SELF; SELF then disappears, and the target is incapacitated and loses control of its body',
    ({ feet, dc, save }, paragraph) => {
      const fail = [
        ...paragraph.outcomes('is incapacitated'),
        note('The monster disappears, and possesses the target.'),
      ];
      const aim = { targets: 1, range: { feet: Number(feet) }, when: { type: ['humanoid'] } };
      paragraph.addSave({ type: 'save', save: saveIn(save), dc: Number(dc), fail }, aim, {});
    },
  ),
  rule(
    'if the creature can see SELF, it must succeed on a dc (?<dc>DC) (?<save>SAVE) save or be (?<condition>frightened) until the end of its turn',
    ({ dc, save, condition = '' }, paragraph) => {
      const fail = [{ type: 'apply' as const, condition, terms: { duration: 'this-turn' as const } }];
      const aim = { targets: 1, when: { lacks: ['blinded'] } };
      paragraph.addSave({ type: 'save', save: saveIn(save), dc: Number(dc), fail }, aim, {});
    },
  ),
  rule(
    'any creature but SELF that enters the whirlwind must succeed on a dc (?<dc>DC) (?<save>SAVE) save or be restrained by it',
    ({ dc, save }, paragraph) => {
      const fail = paragraph.outcomes('is restrained');
      paragraph.addSave({ type: 'save', save: saveIn(save), dc: Number(dc), fail }, {}, {});
    },
  ),
  rule(
    'a creature can use its action to free a creature restrained by the whirlwind, including itself, by succeeding on a dc (?<dc>DC) (?<ability>ABILITY) check',
    ({ dc, ability }, paragraph) => paragraph.endWith({ escape: { dc: Number(dc), ability: abilityIn(ability) } }),
  ),
  rule(
    "if the target fails a dc (?<dc>DC) (?<save>SAVE) save, (?<learns>SELF also knows the [a-z' ]{1,40})",
    ({ dc, save, learns }, paragraph) =>
      paragraph.addSave(
        { type: 'save', save: saveIn(save), dc: Number(dc), fail: [note(`${capitalised(learns ?? '')}.`)] },
        {},
        {},
      ),
  ),
  rule(
    'if a rock or similar object is hurled at SELF, SELF can, with a successful dc (?<dc>DC) (?<save>SAVE) save, catch the missile and take no bludgeoning damage from it',
    ({ dc, save }, paragraph) => {
      const success = [note('It catches the missile, and takes no bludgeoning damage from it.')];
      paragraph.addSave(
        { type: 'save', save: saveIn(save), dc: Number(dc), fail: [], success },
        { targets: 'self' },
        {},
      );
    },
  ),
  rule(
    'the darkness lasts as long as SELF maintains concentration, up to (?<count>\\d{1,2}) (?<unit>minute)s \\(as if concentrating on a spell\\)',
    (found, paragraph) => {
      onSelf(paragraph, [{ type: 'lasting', effect: { name: paragraph.name }, terms: roundsIn(found) }]);
      paragraph.terms.concentration = true;
    },
  ),
  rule(
    'the whirlwind lasts as long as SELF maintains concentration \\(as if concentrating on a spell\\)',
    (_, { terms }) => {
      terms.concentration = true;
    },
  ),
  rule(
    'for (?<count>\\d{1,2}) (?<unit>minute)s?, SELF magically increases in size, along with anything it is wearing or carrying',
    (found, paragraph) =>
      onSelf(paragraph, [{ type: 'lasting', effect: { name: 'Enlarged' }, terms: roundsIn(found) }]),
  ),
  rule(
    'while enlarged, SELF is (?<size>SIZE), doubles its damage dice on strength-based weapon attacks \\(included in the attacks\\), and makes strength checks and strength saves with advantage',
    ({ size }, { held }) => {
      const { effect } = insist(held.find((one) => one.type === 'lasting'));
      effect.modifiers = [
        {
          on: [
            ['check', 'str'],
            ['save', 'str'],
          ],
          effect: 'advantage',
        },
      ];
      effect.size = size as Size;
    },
  ),
  // Its numbers are the same at whatever size it reaches.
  rule('if SELF lacks the room to become SIZE, it attains the maximum size possible in the space available'),
  // Lasting effects of one name count once.
  rule('a creature can benefit from only one WORDS die at a time', (_, paragraph) => void paragraph.lasting()),
  rule(
    'if the check succeeds, the creature is no longer restrained and moves to the nearest space outside the whirlwind',
    (_, { held }) => void insist(held.some(({ terms }) => terms?.escape)),
  ),
  rule(
    'for (?<count>\\d{1,2}) (?<unit>minute)s?, SELF can utter a special command or warning whenever a nonhostile creature that it can see within (?<feet>FEET) ft of it makes an attack roll or a save',
    (found, paragraph) => {
      const reminder = `counts only within ${found.feet} ft of its source`;
      paragraph.add([{ type: 'lasting', effect: { name: paragraph.name, reminder }, terms: roundsIn(found) }]);
    },
  ),
  rule(
    'the creature can add a d(?<sides>[468]) to its roll provided it can hear and understand SELF',
    ({ sides }, { held }) => {
      const { effect } = insist(held.find((one) => one.type === 'lasting'));
      effect.modifiers = [
        { on: [['attack'], ['save']], effect: { dice: `1d${sides}` }, when: { lacks: ['deafened'] } },
      ];
    },
  ),
  rule(
    "when a creature makes an attack against the wearer of OWN amulet, SELF grants a \\+(?<ac>[1-9]) bonus to the wearer's ac if SELF is within (?<feet>FEET) ft of the wearer",
    ({ ac, feet }, paragraph) => {
      const effect = { name: paragraph.name, ac: numberOf(ac) };
      paragraph.add([{ type: 'lasting', effect, terms: { duration: 'this-turn', endsOn: ['attacked'] } }]);
      paragraph.aim({ targets: 1, range: { feet: Number(feet) } });
    },
  ),
];
