// Sentences in which the monster moves, on this plane or to another.
import type { Movement } from '../../model/effect.ts';
import type { Outcome } from './outcomes.ts';
import type { Groups } from './phrases.ts';
import { grant, insist, onSelf, type Rule, rule } from './rule.ts';

const FEET_A_MILE = 5280;
const UNPROVOKING = '(?<unprovoking> without provoking opportunity attacks)?';

const moving = (how: Movement['how'], { feet, half, unprovoking }: Groups): Outcome => ({
  type: 'move',
  how,
  far: feet ? insist(Number(feet)) : half ? 'half-speed' : 'speed',
  ...(unprovoking && { unprovoking: true }),
});

const SHIFT: Outcome = { type: 'lasting', effect: { name: 'Ethereal', ethereal: true }, toggles: true };
const BETWEEN_PLANES =
  '(?:enters? the ethereal plane from the material plane|shift from the material plane to the ethereal plane),? or vice versa';

export const MOVEMENT_RULES: Rule[] = [
  rule(
    `SELF (?:can (?:then )?)?(?:moves?|(?<flies>fly|flies)) up to (?:(?<feet>FEET) ft|(?<half>half )?its (?<flying>fly(?:ing)? )?speed)${UNPROVOKING}(?: toward an? (?:hostile creature|enemy) (?:that )?it can see)?`,
    (found, paragraph) => {
      paragraph.effects.push({ ...moving((found.flies ?? found.flying) ? 'fly' : 'walk', found), self: true });
      if (paragraph.effects.length === 1 && !paragraph.isHit) paragraph.aim({ targets: 'self' });
    },
  ),
  rule(
    'SELF (?:can )?(?:magically )?teleports?(?:, along with any equipment it is wearing or carrying,)? up to (?<feet>FEET) ft to an unoccupied space (?:that )?it can see',
    (found, paragraph) => onSelf(paragraph, [moving('teleport', found)]),
  ),
  rule('before or after teleporting, SELF can make one (?<attack>WORDS) attack', ({ attack }, paragraph) => {
    const effect = { name: `Free ${attack}`, actions: [grant(paragraph, attack, 'free')] };
    paragraph.add([{ type: 'lasting', self: true, effect, terms: { duration: 'this-turn', endsOn: ['attack'] } }]);
  }),
  rule(
    'SELF magically teleports itself and up to three willing creatures it can see within 5 ft of it, along with any equipment they are wearing or carrying, to a location SELF is familiar with, up to (?<miles>[1-9]) miles? away',
    ({ miles }, paragraph) => {
      const teleport = moving('teleport', { feet: String(Number(miles) * FEET_A_MILE) });
      paragraph.add([teleport, { ...teleport, self: true }]);
      paragraph.aim({ targets: 3, range: { reach: 5 } });
    },
  ),
  rule(
    'SELF magically transforms into a whirlwind of sand, moves up to (?<feet>FEET) ft, and reverts to its normal form',
    (found, paragraph) => onSelf(paragraph, [moving('walk', found)]),
  ),
  // Nothing can harm it on the way, which comes to provoking nothing.
  rule(
    "while in whirlwind form, SELF is immune to all damage, and it can't be [a-z, ]{1,80}",
    (_, { effects: [move] }) => {
      insist(move?.type === 'move' && move).unprovoking = true;
    },
  ),
  rule('equipment worn or carried by SELF remains? in its possession'),

  rule(`SELF (?:can )?(?:magically )?${BETWEEN_PLANES}`, (_, paragraph) => onSelf(paragraph, [SHIFT])),
  rule(`SELF and up to three willing creatures within 5 ft of it magically ${BETWEEN_PLANES}`, (_, paragraph) => {
    paragraph.add([{ ...SHIFT }, { ...SHIFT, self: true }]);
    paragraph.aim({ targets: 3, range: { reach: 5 } });
  }),
  rule(
    "it is visible on the material plane while it is in the border ethereal, and vice versa, yet it can't affect or be affected by anything on the other plane",
    (_, paragraph) => void paragraph.lasting(({ ethereal }) => ethereal),
  ),
];
