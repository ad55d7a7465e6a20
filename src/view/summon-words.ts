// What a summoning or a change of form may bring, in words.
import type { Kind, Summon, SummonedKind, Transform } from '../model/companion-terms.ts';
import { literal } from '../text/markdown.ts';
import { listed } from '../text/words.ts';

const FRACTIONS: Record<number, string> = { 0.125: '1/8', 0.25: '1/4', 0.5: '1/2' };

export const crWords = (cr: number): string => `CR ${FRACTIONS[cr] ?? cr}`;

const anyOf = (words: string[]): string => literal(listed(words, 'or'));

export function kindWords({ names, types, notTypes, maxCr, maxSize, cannot }: Kind): string {
  return [
    names ? anyOf(names) : anyOf(types ?? ['creature']),
    maxCr !== undefined && `of ${crWords(maxCr)}${maxCr ? ' or lower' : ''}`,
    maxSize && `that is ${maxSize} or smaller`,
    notTypes && `that is no ${anyOf(notTypes)}`,
    cannot?.length && `that cannot ${anyOf(cannot)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

const countWords = ({ count = '1', perModifier }: SummonedKind): string =>
  perModifier ? `your spellcasting modifier${perModifier > 1 ? ` ÷ ${perModifier}` : ''}` : count;

export function summonWords({ kinds, upTo, stays }: Summon): string {
  const usual = kinds.filter(({ slot }) => !slot);
  const called = usual.map((kind) => `${upTo ? 'up to ' : ''}${countWords(kind)} × ${kindWords(kind)}`).join(', or ');
  const higher = usual.length < kinds.length ? ' (more or stronger with a higher slot)' : '';
  return `summons ${called}${higher}${stays ? ', to stay after the fight' : ''}`;
}

export function transformWords({ kinds, withinLevel, hp }: Transform): string {
  const limit = withinLevel ? ' within its own CR or level' : '';
  const hitPoints = hp && `, with the form's HP${hp === 'temporary' ? ' as temporary HP' : ''}`;
  return `takes the form of any ${kinds.map(kindWords).join(', or ')}${limit}${hitPoints ?? ''}`;
}
