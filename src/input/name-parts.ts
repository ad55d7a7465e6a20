// A creature's name taken apart: "Dire Wolf 2" is the second of the kind Dire Wolf.

import { LRUCache } from 'lru-cache';
import type { Creature } from '../model/creature.ts';
import { fold, keyOf } from '../text/typed.ts';

export interface NameParts {
  creature: Creature;
  /** The name without its number, and the key of that. */
  stem: string;
  kind: string;
  /** Those of the stem, folded. */
  words: string[];
  number?: number;
}

const SMALL_WORDS = new Set(['a', 'an', 'and', 'at', 'by', 'for', 'from', 'in', 'of', 'on', 'the', 'to', 'with']);

export const isSmallWord = (word: string): boolean => SMALL_WORDS.has(word);

export const wordsIn = (text: string): string[] =>
  fold(text)
    .replaceAll("'", '')
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const initialsOf = (words: string[]): string[] =>
  words.filter((word) => !isSmallWord(word)).map(([first = '']) => first);

function splitName(name: string): Omit<NameParts, 'creature'> {
  const [, stem = name, digits] = /^(.+) (\d+)$/.exec(name) ?? [];
  return { stem, kind: keyOf(stem), words: wordsIn(stem), number: digits ? Number(digits) : undefined };
}

const split = new LRUCache<string, Omit<NameParts, 'creature'>>({ max: 1000, memoMethod: splitName });

export function namePartsOf(creatures: Creature[]): NameParts[] {
  const all = creatures.map((creature): NameParts => {
    const { stem, kind, words, number } = split.memo(creature.name);
    return { creature, stem, kind, words, number };
  });
  // Beside Orc 2, plain Orc is the first. A hidden namesake must not make it so.
  const numbered = all.filter(({ number }) => number !== undefined);
  for (const parts of all) {
    if (parts.number !== undefined) continue;
    const namesakes = numbered.filter(
      ({ kind, creature }) => kind === parts.kind && (parts.creature.hidden || !creature.hidden),
    );
    if (namesakes.length && namesakes.every(({ number }) => number !== 1)) parts.number = 1;
  }
  return all;
}
