// The paragraph of a reaction, as what it answers and how.
import type { Action } from '../../model/action.ts';
import type { Answer, Change } from '../../model/reaction.ts';
import { diceIn, numberOf, typesIn, unlessUnreadable, whole } from './phrases.ts';
import { sentencesOf } from './sentences.ts';

const LONGEST = 600;

const ADDS_AC = whole(
  '.*?\\b(?:adds?|gains? a|increases its ac by) \\+?(?<ac>[1-9])(?: bonus)?(?: to (?:its|his|her|their) ac)? against (?:one|that|the|an?) (?<range>melee |ranged )?(?:weapon )?attack.*',
);
const HALVES = whole(
  ".*\\bhalves? (?:the|that) (?:attack's damage|damage\\b.{0,40} from (?:an|that|the|one) attack).*",
);
const REDUCES = whole(
  '.*?(?:reduces? the damage(?: it takes from (?:the|that) attack)?|the damage(?: it takes)? from (?:the|that) attack is reduced) by (?<dice>DICE)(?<after>.*)',
);
const CASTS = whole("SELF casts (?<spells>[a-z_* ]{3,50}) in response to (?:the|that) spell's trigger.*");
const TRIGGER =
  /\b(?:is|being) hit by an? (?<range>melee |ranged )?(?<weapon>weapon )?attack(?: roll)?(?: and takes (?<types>[a-z, ]+) damage)?/;
/** One that guards another creature is the DM's to apply. */
const FOR_ANOTHER = /\b(?:ally|another creature|wearer|rider|mount)\b/;

function changeIn(text: string): Change | undefined {
  const ac = / ac\b/.test(text) && numberOf(ADDS_AC(text)?.ac);
  if (ac) return { type: 'guard', ac, once: true };
  if (HALVES(text)) return { type: 'halve' };
  const { dice, after = '' } = REDUCES(text) ?? {};
  const amount = dice && /\bhit/.test(text) && unlessUnreadable(() => diceIn(dice));
  const atZero = /reduced to 0/.test(after) ? 'What its stat block says of damage that is reduced to 0.' : undefined;
  return amount ? { type: 'deflect', dice: amount, atZero } : undefined;
}

export function answerIn(paragraph: string): Action['answers'] {
  const sentences = sentencesOf(paragraph.slice(0, LONGEST));
  const text = sentences.map(({ plain }) => plain).join('. ');
  const spells = CASTS(text)?.spells?.replace(/[_*]/g, '').split(' or ');
  if (spells) return { casts: spells.slice(0, 4) };
  const change = FOR_ANOTHER.test(text.split(/reduced to 0/)[0] ?? '') ? undefined : changeIn(text);
  if (!change) return undefined;
  const { range = ADDS_AC(text)?.range, weapon, types } = TRIGGER.exec(text)?.groups ?? {};
  const against: Answer['against'] = {
    range: range?.trim() as 'melee' | 'ranged' | undefined,
    weapon: weapon ? true : undefined,
    damage: typesIn(types).length ? typesIn(types) : undefined,
  };
  return { change, against, sight: /\b(?:must|can) see\b/.test(text) || undefined };
}
