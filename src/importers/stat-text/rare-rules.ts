// Sentences that only one or two stat blocks have.

import type { Size } from '../../model/abilities.ts';
import type { Lasting } from '../../model/action.ts';
import { capitalised } from '../../text/words.ts';
import { note, roundsIn } from './outcomes.ts';
import { abilityIn, diceIn, numberOf, saveIn } from './phrases.ts';
import { grant, insist, onSelf, type Rule, rule } from './rule.ts';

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
      const reminder = `Without a map, the DM ends it beyond ${found.feet} ft of its source.`;
      const when = { lacks: ['deafened'], nearSource: Number(found.feet) };
      // The next sentence gives the die.
      const modifiers: Lasting['modifiers'] = [{ on: [['attack'], ['save']], effect: { dice: '0' }, when }];
      paragraph.add([
        { type: 'lasting', effect: { name: paragraph.name, reminder, modifiers }, terms: roundsIn(found) },
      ]);
    },
  ),
  rule(
    'the creature can add a d(?<sides>[468]) to its roll provided it can hear and understand SELF',
    ({ sides }, paragraph) => {
      const [bonus] = paragraph.lasting(({ modifiers }) => modifiers).effect.modifiers ?? [];
      Object.assign(insist(bonus), { effect: { dice: `1d${sides}` } });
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

  rule(
    'SELF releases its (?<weapon>WORDS) to hover magically in an unoccupied space within 5 ft of it',
    ({ weapon }, paragraph) => {
      const attack = { ...grant(paragraph, weapon, 'bonus-action'), name: `Hovering ${capitalised(weapon ?? '')}` };
      onSelf(paragraph, [{ type: 'lasting', effect: { name: paragraph.name, actions: [attack] }, toggles: true }]);
    },
  ),
  rule(
    'if SELF can see the [a-z]{1,12}, SELF can mentally command it as a bonus action to fly up to (?<feet>FEET) ft and either make one attack against a target or return to OWN hands',
    ({ feet }, paragraph) => {
      const { effect } = paragraph.lasting(({ actions }) => actions);
      const attack = insist(effect.actions?.[0]);
      attack.range = { reach: Number(feet) + (attack.range?.reach ?? 0) };
      const effects = [{ type: 'end' as const, name: effect.name }];
      effect.actions?.push({
        name: `Recall ${effect.name}`,
        kind: 'other',
        cost: 'bonus-action',
        targets: 'self',
        effects,
      });
    },
  ),
  // The bot has no objects to target, and the dead keep nothing.
  rule(
    'if the hovering [a-z]{1,12} is targeted by any effect, SELF is considered to be holding it|the hovering [a-z]{1,12} falls if SELF dies',
    (_, paragraph) => void paragraph.lasting(({ actions }) => actions),
  ),

  rule(
    'SELF can target one creature it can see within (?<feet>FEET) ft of it that has 0 hit points and is still alive',
    ({ feet }, paragraph) => {
      paragraph.aim({ targets: 1, range: { reach: Number(feet) } });
      paragraph.need({ hpAtMost: 0 });
    },
  ),
  rule('if the target dies, SELF regains (?<dice>DICE) hit points', ({ dice }, { save }) => {
    insist(save.fail.some(({ type }) => type === 'kill'));
    save.fail.push({ type: 'heal', self: true, dice: diceIn(dice), magical: true, when: { dead: true } });
  }),

  rule(
    'SELF corrodes a nonmagical ferrous metal object it can see within (?<feet>FEET) ft of it',
    ({ feet }, paragraph) => paragraph.aim({ targets: 1, range: { reach: Number(feet) } }),
  ),
  rule("if the object isn't being worn or carried, the touch destroys a 1-foot cube of it"),
  rule(
    'if the object is being worn or carried by a creature, the creature can make a dc (?<dc>DC) (?<save>SAVE) save to avoid OWN touch',
    ({ dc, save }, paragraph) =>
      paragraph.addSave({ type: 'save', save: saveIn(save), dc: Number(dc), fail: [] }, {}, {}),
  ),
  rule(
    'if the object touched is either metal armor or a metal shield being worn or carried, its? takes a permanent and cumulative -1 penalty to the ac it offers',
    (_, paragraph) => {
      paragraph.save.fail.push({ type: 'corrode', when: { confirmed: true } });
      paragraph.terms.asks = 'Does it touch the metal armor or shield of {target}, and not a weapon?';
    },
  ),
  rule(
    'armor reduced to an ac of 10 or a shield that drops to a \\+0 bonus is destroyed',
    (_, { save }) => void insist(save.fail.some(({ type }) => type === 'corrode')),
  ),
  rule('if the object touched is a held metal weapon, it rusts as described in the WORDS trait', (_, { save }) => {
    const rusts = note('The weapon deals 1 less damage, for good. At −5 it is destroyed.');
    save.fail.push({ ...rusts, when: { confirmed: false } });
  }),

  rule(
    'while on the ethereal plane, SELF magically touches a sleeping humanoid on the material plane',
    (_, paragraph) => {
      paragraph.aim({ targets: 1, when: { type: ['humanoid'] } });
      // It reaches across the planes, and takes no part of a turn.
      Object.assign(paragraph.terms, { cost: undefined, castingTime: '1 hour' });
    },
  ),
  rule(
    'a protection from evil and good spell cast on the target prevents this contact, as does a magic circle',
    (_, paragraph) => {
      paragraph.terms.asks = 'Is {target} asleep, and outside any magic circle?';
      paragraph.aim({ when: { lacks: ['Protection from Evil and Good'], confirmed: true } });
    },
  ),
  rule('as long as the contact persists, the target has dreadful visions'),
  rule(
    'if these visions last for at least 1 hour, the target gains no benefit from its rest, and its hit point maximum is reduced by (?<dice>DICE)',
    ({ dice }, paragraph) =>
      paragraph.add([
        { type: 'lower-max-hp', dice: diceIn(dice), persistent: true },
        { type: 'lasting', effect: { name: 'Haunted', spoilsRest: 'all' } },
      ]),
  ),
  rule(
    "if this effect reduces the target's hit point maximum to 0, the target dies, and if the target was evil, its soul is trapped in OWN soul bag|the reduction to the target's hit point maximum lasts until removed by the greater restoration spell or similar magic",
    (_, { effects }) => void insist(effects.some((one) => one.type === 'lower-max-hp' && one.persistent)),
  ),

  rule(
    "the charmed target is under OWN control and (?<outcomes>can't take reactions), and SELF and the target can communicate telepathically with each other over any distance",
    ({ outcomes }, paragraph) => {
      paragraph.addWhile('charmed', paragraph.outcomes(outcomes));
      paragraph.add([note('The monster controls the target.')]);
    },
  ),
];
