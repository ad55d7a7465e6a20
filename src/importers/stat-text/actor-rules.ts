import { DASH, DISENGAGE, hide } from '../../content/actions.ts';
import { resourceId } from '../../engine/actions/resources.ts';
import type { Size } from '../../model/abilities.ts';
import type { Action, Lasting } from '../../model/action.ts';
import { fold } from '../../text/typed.ts';
import { capitalised } from '../../text/words.ts';
import { labelled } from './heading.ts';
import { type Outcome, roundsIn } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { type Groups, itemsIn, numberOf, whole } from './phrases.ts';
import { gated, grant, insist, onSelf, type Rule, rule } from './rule.ts';
import { knownSpellName } from './spellcasting.ts';
import { aimIn } from './targets.ts';

/** A sentence that holds none of these, and no number, only describes. */
const RULE_WORDS =
  /\b(?:if|unless|until|while|when|whenever|must|can't|can|advantage|disadvantage|damage|hit|attacks?|saves?|checks?|speed|turn|actions?|bonus|immune|resistance|spells?|dies?|kills?|condition|prone|invisible|unconscious|and|[a-z]{3,}ed)\b/;
const WIDTH = '(?: that is FEET ft wide)?';

const titled = (words: string): string => words.split(' ').map(capitalised).join(' ');

function describes({ words = '' }: Groups): void {
  insist(!RULE_WORDS.test(words.replace(/\b(?:multicolored|tattered)\b/, '')));
}

function readArea(found: Groups, paragraph: Paragraph): void {
  describes(found);
  const shape = (found.shape ?? 'line') as 'cone' | 'line';
  paragraph.aim({ area: { shape, feet: Number(found.feet) } });
}

export function castingFreely(freeSpell: NonNullable<Lasting['freeSpell']>): Outcome {
  const what =
    Array.isArray(freeSpell) && freeSpell.length === 1 ? freeSpell[0] : freeSpell === 'cantrip' && 'a cantrip';
  return {
    type: 'lasting',
    effect: { name: `${what || 'a spell'} to cast`, freeSpell },
    terms: { duration: 'this-turn', endsOn: ['spell'] },
  };
}

export const ONCE_A_ROUND = whole(
  "(?:failure or success: )?SELF can't take this action again until the start of its next turn",
);

/** Dash, Disengage and Hide, as the choices of one action. */
export function commonChoices(list?: string): NonNullable<Action['choices']> {
  const common = [DASH, DISENGAGE, hide('2014')];
  const choices = itemsIn(list).map((item) => {
    const { name, effects } = insist(common.find((one) => fold(one.name) === item));
    return { name, effects };
  });
  return insist(choices.length >= 2 && choices.length <= common.length && choices);
}

export const ACTOR_RULES: Rule[] = [
  {
    pattern: ONCE_A_ROUND,
    read: (_, { effects, name }) => effects.push({ type: 'spend', self: true, resource: resourceId(name), amount: 1 }),
  },
  rule(
    "SELF (?:uses spellcasting to cast|casts) (?:the )?(?<spells>[a-z][a-z', ]{2,80}?)(?: spell)?(?: on itself)?(?: \\(level \\d version\\))?(?: in response to (?:the|that) spell's trigger)?(?:,? (?:requiring no WORDS components and )?using (?:the same spellcasting ability as spellcasting|ABILITY as the spellcasting ability))?",
    ({ spells }, paragraph) => {
      const names = itemsIn(spells).map((typed) => insist(knownSpellName(typed)));
      onSelf(paragraph, [castingFreely(insist(names.length <= 4 && names))]);
    },
  ),
  rule('SELF takes the (?<list>[a-z, ]{1,30} or [a-z]{1,10}) action', ({ list }, paragraph) => {
    paragraph.terms.choices = commonChoices(list);
    paragraph.aim({ targets: 'self' });
  }),
  rule('(?:hit or miss: |hitom)the WORDS magically returns to OWN hand immediately after a ranged attack'),
  rule("if the target is a flammable object that isn't being worn or carried, it starts burning"),
  rule('if the target is a creature or a flammable object, it starts burning', (_, paragraph) =>
    paragraph.add([{ type: 'apply', condition: 'burning' }]),
  ),
  rule(
    'SELF casts (?<what>a cantrip|a spell)(?: from its list of prepared spells, using a spell slot as normal)?',
    ({ what }, paragraph) => onSelf(paragraph, [castingFreely(what === 'a cantrip' ? 'cantrip' : 'any')]),
  ),
  rule(
    'one (?<size>SIZE) or smaller object held or creature grappled by SELF (?<outcomes>is thrown .+)',
    ({ size, outcomes }, paragraph) => {
      const read = paragraph.outcomes(outcomes);
      paragraph.aim({ targets: 1 });
      paragraph.need({ maxSize: size as Size, from: ['grappled'] });
      paragraph.add([...read, { type: 'release' }]);
    },
  ),
  rule(
    `SELF (?:exhales|spits|breathes) (?<words>WORDS) in an? (?<feet>FEET)-foot (?<shape>cone|line)${WIDTH}`,
    readArea,
  ),
  rule('SELF spits (?<words>WORDS) in a line that is (?<feet>FEET) ft long and FEET ft wide', readArea),
  rule('SELF exhales an? (?<feet>FEET)-foot (?<shape>cone|line) of (?<words>WORDS)', readArea),
  rule('SELF exhales a line of (?<words>WORDS) that is (?<feet>FEET) ft long and FEET ft wide', readArea),
  rule('an? (?<feet>FEET)-foot-radius cloud of (?<words>WORDS) extends out from SELF', (found, paragraph) =>
    readArea({ ...found, shape: 'emanation' }, paragraph),
  ),
  rule(
    'SELF (?:hurls|spits) (?<words>WORDS) at a point it can see within (?<feet>FEET) ft of it',
    (found, paragraph) => {
      describes(found);
      paragraph.aim({ range: { feet: Number(found.feet) } });
    },
  ),
  rule('SELF (?:targets|fixes its gaze on) (?<who>.+)', ({ who = '' }, paragraph) => paragraph.aim(insist(aimIn(who)))),
  rule('SELF touches another creature(?: with its [a-z]{1,12})?', (_, paragraph) =>
    paragraph.aim({ targets: 1, range: { reach: 5 } }),
  ),
  rule(
    'SELF magically creates (?<count>three) bolts of lightning, each of which can strike a target SELF can see within (?<feet>FEET) ft of it',
    ({ feet }, paragraph) => paragraph.aim({ targets: 3, range: { feet: Number(feet) } }),
  ),
  rule("SELF (?:magically )?(?:emits|utters|beats|sings|unleashes|roars) (?<words>[a-z', -]{1,60})", describes),
  rule('the [a-z]{1,12} (?:explodes in a blinding flash of light on impact|spreads? around corners)'),
  rule('any equipment SELF wears or carries is invisible with (?:it|her|him)'),
  // The bot has no objects to set alight, and the next sentence says what burning does to a creature.
  rule("if the target is a flammable object that isn't being worn or carried, it also catches fire"),
  rule('if the target is a creature or a flammable object, it ignites'),
  rule(
    "(?:the explosion ignites )?flammable objects (?:in that area )?that aren't being worn or carried(?: in that area are ignited|, and it destroys OWN weapons)",
  ),
  rule('SELF kisses (?:a creature charmed by it or a willing creature)', (_, paragraph) =>
    paragraph.aim({ targets: 1 }),
  ),
  rule('SELF slams creatures grappled by it into each other or a solid surface', (_, paragraph) =>
    paragraph.aim({ when: { from: ['grappled'] } }),
  ),
  rule('SELF creates a shimmering, magical field around itself or (?<who>another .+)', ({ who = '' }, paragraph) =>
    paragraph.aim(insist(aimIn(who))),
  ),
  rule('blinding dust and sand swirls magically around SELF'),
  rule(
    'in addition, the touch removes all diseases and neutralizes all poisons afflicting the target',
    (_, paragraph) =>
      paragraph.add([
        { type: 'remove', condition: 'poisoned' },
        { type: 'lift', kinds: ['disease'] },
      ]),
  ),
  rule(
    "creatures within (?<feet>FEET) ft of SELF, including ones behind barriers and around corners, (?<outcomes>can't .+)",
    ({ feet, outcomes }, paragraph) => {
      paragraph.add(paragraph.outcomes(outcomes));
      paragraph.aim({ area: { shape: 'emanation', feet: Number(feet) } });
    },
  ),
  rule(
    'until the end of its next turn, SELF (?<outcomes>magically gains .+?),? and can use its (?<attack>WORDS) as a bonus action',
    ({ outcomes, attack = '' }, paragraph) => {
      const bonus = grant(paragraph, attack.replace(/ attack$/, ''), 'bonus-action');
      onSelf(paragraph, paragraph.outcomes(`${outcomes} until the end of its next turn`));
      paragraph.lasting().effect.actions = [{ ...bonus, name: labelled(bonus.name, 'bonus action') }];
    },
  ),
  gated('it is subjected to the following effect', (_, paragraph, gate) => paragraph.aim(gate)),
  rule(
    'SELF (?:and its light )?magically (?:turns|becomes?) invisible until SELF attacks(?:(?:,| or) (?<spell>casts a spell))?(?:,? or uses (?:its )?(?<uses>WORDS))?, or until OWN concentration (?:ends|is broken)(?:, up to (?<count>\\d) (?<unit>hour))? \\(as if concentrating on a spell\\)',
    (found, paragraph) => {
      const endsOn: ('attack' | 'spell')[] = found.spell ? ['attack', 'spell'] : ['attack'];
      const terms = {
        endsOn,
        ...(found.uses && { endsOnUse: titled(found.uses) }),
        ...(found.count && roundsIn(found)),
      };
      onSelf(paragraph, [{ type: 'apply', condition: 'invisible', terms }]);
      paragraph.terms.concentration = true;
    },
  ),
  rule(
    '(?:response: )?SELF adds (?<ac>[1-9]) to its ac against (?:one melee attack that would hit it|that attack, possibly causing it to miss)',
    ({ ac }, paragraph) => {
      onSelf(paragraph, [
        {
          type: 'lasting',
          effect: { name: paragraph.name, ac: numberOf(ac) },
          terms: { duration: 'this-turn', endsOn: ['attacked'] },
        },
      ]);
    },
  ),
  rule('trigger: SELF is hit by a melee attack roll while holding a weapon'),
  // What a reaction answers is read by `answerIn`. A monster is taken to have the gear of its stat block.
  rule('to do so, SELF must see the attacker and be wielding a melee weapon'),
  rule('to do so, SELF must have a heartstone in OWN possession'),
  rule('if SELF scores a critical hit, it rolls damage dice three times, instead of twice', (_, paragraph) => {
    insist(paragraph.isHit && paragraph.attack).criticalTimes = 3;
  }),
  rule("only one legendary action (?:option )?can be used at a time and only at the end of another creature'?s turn"),
  rule('SELF regains spent legendary actions at the start of its turn'),
  // The bot grants none for that.
  rule("(?:failure or success: )?being underwater doesn't grant resistance (?:against|to) this (?:fire )?damage"),
  rule('while invisible, SELF leaves no physical evidence of OWN passage, so SELF can be tracked only by magic'),
  rule(
    "when a creature SELF can see starts its turn within (?<feet>FEET) ft of SELF, SELF can create the illusion that it looks like [a-z' ]{1,80}",
    ({ feet }, paragraph) => paragraph.aim({ range: { feet: Number(feet) } }),
  ),
  rule('(?!it )SELF (?<outcomes>(?:magically )?(?:regains|gains) .+)', ({ outcomes }, paragraph) =>
    onSelf(paragraph, paragraph.outcomes(outcomes)),
  ),
];
