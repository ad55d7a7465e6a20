import type { Completer } from '../app/options.ts';
import { added, type Dice, flat } from '../dice/dice.ts';
import { refuseNumberWords, refuseStuck } from '../dice/labels.ts';
import { checkLimits } from '../dice/limits.ts';
import { maximum } from '../dice/measure.ts';
import { parseTerms } from '../dice/parse.ts';
import type { Label } from '../dice/terms.ts';
import { type Damage, merged } from '../engine/health/damage.ts';
import type { DamageType } from '../model/terms.ts';
import { DAMAGE_TYPES } from '../model/terms.ts';
import { Lookup } from '../text/lookup.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';

const ALIASES: Partial<Record<DamageType, string[]>> = {
  bludgeoning: ['blunt'],
  lightning: ['electric'],
  cold: ['frost', 'ice'],
};

export const TYPES = new Lookup(
  'damage type',
  DAMAGE_TYPES.map((type) => ({ name: type, aliases: ALIASES[type], value: type })),
);

export const parseType = (text: string): DamageType => TYPES.find(text.replace(/ damage$/i, ''));

export const completeType: Completer = (_, typed) => TYPES.suggestNames(typed);

export function refuseNegative(dice: Dice, text: string, wayOut: string): void {
  if (maximum(dice) < 0) refuse(`${quoted(text)} is less than nothing. ${wayOut}`);
}

const FILLER = /\b(points? of|damage|dmg|hp|(non[- ]?)?magic(al)?|mundane|silver(ed)?|adamantine)\b/g;

/** Letters stuck to dice are a whole word or nothing, since `2d6c` may be another roller's operator. */
export function checkStuck(label: Label): void {
  const first = label.text.replace(/ .*/, '').replace(FILLER, '');
  if (label.form === 'stuck' && first && !TYPES.exact(first)) refuseStuck(label);
}

function typesIn(label: Label): DamageType[] {
  checkStuck(label);
  refuseNumberWords(label);
  const word = label.text.replace(FILLER, '').trim();
  return word ? [TYPES.find(word)] : [];
}

/** "2d6 + 3 slashing + 1d6 fire". A type covers the terms before it; terms after the last take `usual`, or else that last type. */
export function parseDamage(text: string, usual?: DamageType): Damage[] {
  const parts: Damage[] = [];
  let waiting: Dice | undefined;
  let last: DamageType | undefined;
  const assign = (type: DamageType | undefined): void => {
    if (waiting) parts.push({ type, dice: waiting });
    waiting = undefined;
  };
  for (const { dice, labels } of parseTerms(text)) {
    waiting = added(waiting ?? flat(0), dice);
    const [type, other] = new Set(labels.flatMap(typesIn));
    if (other) {
      refuse(
        `${quoted(text)} makes one amount both ${type} and ${other}. Give each type its own, as in \`2d6/2 ${type} + 1d6/2 ${other}\`.`,
      );
    }
    if (!type) continue;
    last = type;
    assign(last);
  }
  assign(usual ?? last);
  const damage = merged(parts);
  if (usual && !damage.some(({ type }) => type === usual))
    refuse(`${quoted(text)} names its damage type, and \`type\` says ${usual}. Give one of them.`);
  for (const { dice } of damage) {
    // A negative number of one type could hide too large a number of another.
    checkLimits(dice);
    refuseNegative(dice, text, 'To give HP back, use `/heal`.');
  }
  return damage;
}
