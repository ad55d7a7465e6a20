// Sentences about grappling, swallowing, engulfing and attaching.
import type { Size } from '../../model/abilities.ts';
import type { EffectOf, Lasting } from '../../model/action.ts';
import type { TargetTest } from '../../model/effect.ts';
import { capitalised } from '../../text/words.ts';
import type { Paragraph } from './paragraph.ts';
import { abilityIn, amountsIn, countIn, diceIn, saveIn } from './phrases.ts';
import { gated, insist, type Rule, rule } from './rule.ts';

const NO_OTHER_TARGET =
  "SELF can't (?:[a-z]{1,12} another target|use its WORDS (?:on|against) another target|make WORDS attacks against other targets)";

const roomFor = (under: number, by?: string): TargetTest => ({ holding: { under, besides: true, ...(by && { by }) } });

const swallowedIn = (paragraph: Paragraph): NonNullable<Lasting['swallowed']> => {
  const { effect } = paragraph.lasting(({ name }) => name === 'Swallowed');
  effect.swallowed ??= {};
  return effect.swallowed;
};

const attachedIn = (paragraph: Paragraph): EffectOf<'lasting'> =>
  paragraph.lasting(({ name }) => name.startsWith('Attached '));

const attachmentOf = (paragraph: Paragraph): string => attachedIn(paragraph).effect.name;

/** `understands` reads the rest of a sentence, after a limit has been taken off its end. */
export const holdRules = (understands: (paragraph: Paragraph, plain: string) => boolean): Rule[] => [
  rule(`until (?:this|the) grapple ends, ${NO_OTHER_TARGET}`, (_, paragraph) => paragraph.need(roomFor(1))),
  rule(
    `(?<before>.+?)(?<sure>, SELF can automatically hit the target with its [a-z]{1,12})?,? and ${NO_OTHER_TARGET}`,
    ({ before = '', sure }, paragraph) => {
      insist(before.includes('grapple') && understands(paragraph, before));
      paragraph.need(roomFor(1));
      if (sure) paragraph.attack.hitsHeld = true;
    },
  ),
  rule(
    '(?<before>.+ \\(escape dc DC\\)) from (?:one of (?<count>COUNT)|all COUNT|both) WORDS(?<more>,? and .+)?',
    ({ before, count, more = '' }, paragraph) => {
      insist(understands(paragraph, `${before}${more}`));
      paragraph.limit('grappled', roomFor(countIn(count)));
    },
  ),
  rule('SELF has (?<count>COUNT) WORDS, each of which can grapple (?:only )?one target', ({ count }, paragraph) =>
    paragraph.limit('grappled', roomFor(countIn(count))),
  ),
  rule(
    "the target is (?<grapple>grappled \\(escape dc DC\\)) if it is an? (?<size>SIZE) or smaller creature and SELF doesn't have (?<count>COUNT) other creatures grappled",
    ({ grapple, size, count }, paragraph) =>
      paragraph.add(paragraph.outcomes(grapple), { when: { maxSize: size as Size, ...roomFor(countIn(count)) } }),
  ),
  rule(
    'SELF can grapple one SIZE creature or up to (?<count>two) (?<size>SIZE) or smaller creatures at (?:one|a) time(?: with WORDS)?',
    ({ count, size }, paragraph) =>
      paragraph.limit('grappled', { holding: { under: countIn(count), besides: true, doubleOver: size as Size } }),
  ),
  // Whoever is grappled is restrained, which gives that advantage.
  rule(
    'until this grapple ends, SELF can [a-z]{1,12} only the grappled creature and has advantage on attack rolls to do so',
    (_, paragraph) => paragraph.need(roomFor(1)),
  ),
  rule('(?<before>.+), provided that it has no creature grappled', ({ before = '' }, paragraph) => {
    insist(understands(paragraph, before));
    paragraph.need({ holding: { under: 1 } });
  }),
  rule('SELF pulls each creature grappled by it up to (?<feet>FEET) ft straight toward it', ({ feet }, paragraph) =>
    paragraph.add([{ type: 'move', how: 'pull', far: Number(feet), upTo: true, when: { from: ['grappled'] } }]),
  ),
  gated(
    'it must succeed on a (?<ability>ABILITY) contest against SELF or (?<outcomes>be .+)',
    ({ ability, outcomes }, paragraph, gate) => {
      const check = { ability: abilityIn(ability) };
      paragraph.add([{ type: 'contest', check, against: [check], win: paragraph.outcomes(outcomes) }], gate);
    },
  ),

  rule(
    '(?:SELF|an? WORDS) can have (?:only|up to) (?<count>COUNT) (?:creature|target)s? (?<state>swallowed|engulfed) at a time',
    ({ count, state = '' }, paragraph) => paragraph.need(roomFor(countIn(count), capitalised(state))),
  ),
  rule(
    'if SELF takes (?<damage>[1-9]\\d{0,2}) damage or more on a single turn from (?:a creature inside it|the swallowed creature), SELF must succeed on a dc (?<dc>DC) (?:constitution|fortitude) save at the end of that turn or regurgitate (?:all swallowed creatures|the creature), (?:each of )?which falls? (?:prone )?in a space within \\d{1,2} ft of SELF(?: and ha(?:s|ve) the prone condition)?',
    ({ damage, dc }, paragraph) => {
      swallowedIn(paragraph).regurgitates = { damage: Number(damage), dc: Number(dc) };
    },
  ),
  rule(
    'if SELF dies, (?:a|any) swallowed (?:creature|target) (?:is no longer restrained(?: by it)?|no longer has the restrained condition) and can escape from the corpse (?:by )?using (?<feet>\\d{1,3}) ft of movement, exiting (?:prone|with the prone condition)',
    ({ feet }, paragraph) => {
      swallowedIn(paragraph).exit = Number(feet);
    },
  ),
  rule('SELF engulfs an? (?<size>SIZE) or smaller creature grappled by it', ({ size }, paragraph) => {
    paragraph.aim({ targets: 1 });
    paragraph.need({ maxSize: size as Size, from: ['grappled'] });
    paragraph.add([{ type: 'lasting', effect: { name: 'Engulfed' } }]);
    paragraph.endWith({ while: 'grappled' });
  }),
  rule(
    'the engulfed target (?<outcomes>.+), and it must succeed on a dc (?<dc>DC) (?<save>SAVE) save at the start of each of OWN turns or take (?<damage>DICE TYPE damage)',
    ({ outcomes, dc, save, damage }, paragraph) => {
      const { dice: amount, type } = insist(amountsIn(damage)[0]);
      paragraph.addWhile('engulfed', paragraph.outcomes(outcomes));
      Object.assign(paragraph.lasting(({ name }) => name === 'Engulfed').effect, {
        ongoing: { amount, type, when: 'source-turn-start' },
        resistedBy: { ...saveIn(save), dc: Number(dc) },
      });
    },
  ),
  rule('(?:if|when) SELF moves, the engulfed (?:creature|target) moves with it', (_, paragraph) => {
    paragraph.lasting(({ name }) => name === 'Engulfed').effect.movesWith = 'source';
  }),
  rule("while doing so, it can enter (?<size>SIZE) or smaller creatures' spaces", ({ size }, paragraph) => {
    paragraph.terms.targets = undefined;
    paragraph.aim({ when: { maxSize: size as Size } });
  }),
  rule(
    'on a success, the creature escapes and enters a space of its choice within 5 ft of SELF',
    (_, { held }) => void insist(held.some(({ terms }) => terms?.escape)),
  ),
  // Anyone may try to free another from a grapple.
  rule(
    'a creature within 5 ft of SELF can pull a creature or object out of it by taking an action to make a dc DC strength(?: check)? and succeeding',
    (_, paragraph) => paragraph.limit('grappled', {}),
  ),

  gated('the (?<who>[a-z]{1,20}) attaches to (?:it|the target)', ({ who }, paragraph, gate) =>
    paragraph.add(
      [
        {
          type: 'lasting',
          effect: { name: `Attached ${who}` },
          terms: { escape: { by: 'detach' }, endsOn: ['source-dead'] },
        },
      ],
      gate,
    ),
  ),
  rule(
    "if (?:the target is (?<size>SIZE) or smaller and )?SELF has advantage (?:against the target|on the attack roll), SELF attaches (?:to|by engulfing) the target's head, and the target is (?:also )?blinded and unable to breathe while SELF is attached(?: in this way)?",
    ({ size }, paragraph) => {
      const terms = { while: attachmentOf(paragraph) };
      const when = { hadAdvantage: true, ...(size && { maxSize: size as Size }) };
      paragraph.effects.push({
        type: 'lasting',
        when,
        effect: { name: 'Covered head', implies: ['blinded'], breathless: true },
        terms,
      });
    },
  ),
  rule(
    'while attached(?: to the target)?, SELF can (?:make this attack only against the target and|attack no other creature except the target but) has advantage on (?:the attack roll|its attack rolls)',
    (_, paragraph) => {
      const { effect } = attachedIn(paragraph);
      effect.modifiers = [{ changes: 'attacks-against', effect: 'advantage', when: { other: { isSource: true } } }];
      paragraph.need(roomFor(1, effect.name));
    },
  ),
  rule("while attached, SELF (?:doesn't attack|can't make WORDS attacks)", (_, paragraph) =>
    paragraph.need({ holding: { under: 1, by: attachmentOf(paragraph) } }),
  ),
  rule(
    'instead, at the start of each of OWN turns, the target loses (?<dice>DICE) hit points due to blood loss',
    ({ dice }, paragraph) => {
      attachedIn(paragraph).effect.ongoing = { amount: diceIn(dice), when: 'source-turn-start' };
    },
  ),
  rule(
    'it does so after it drains (?<most>[1-9]\\d?) hit points of blood from the target or the target dies',
    ({ most }, paragraph) => {
      attachedIn(paragraph).effect.endsAfterDealing = Number(most);
    },
  ),
  rule(
    "OWN speed also becomes 0, it can't benefit from any bonus to its speed, and it moves with the target",
    (_, paragraph) => {
      attachedIn(paragraph).effect.movesWith = 'bearer';
    },
  ),
  // That is Release, which any creature has.
  rule(
    '(?:on its turn, )?SELF can detach itself (?:from the target )?by (?:spending|using) 5 ft of (?:its )?movement',
    (_, paragraph) => void attachedIn(paragraph),
  ),
  rule(
    '(?:a creature(?:, including the target,)?|the target or a creature within 5 ft of it) can (?:(?:use|take) (?:its|an) action to )?detach SELF(?: by (?:succeeding on a|making a successful) dc (?<dc>DC) (?<ability>ABILITY) check)?(?: as an action)?',
    ({ dc, ability }, paragraph) => {
      const attached = attachedIn(paragraph);
      if (dc)
        attached.terms = { ...attached.terms, escape: { by: 'detach', dc: Number(dc), ability: abilityIn(ability) } };
    },
  ),
];
