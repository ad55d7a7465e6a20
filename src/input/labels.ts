// Two characters for each creature, short enough to draw on a token and to type: K2, OG, YD.

import { LRUCache } from 'lru-cache';
import { spend, withoutBudget } from '../budget.ts';
import { openGroup } from '../engine/creatures/groups.ts';
import { groupBy } from '../group-by.ts';
import type { Creature } from '../model/creature.ts';
import { keyOf } from '../text/typed.ts';
import { initialsOf, isSmallWord, type NameParts, namePartsOf } from './name-parts.ts';

const LABEL_COST = 4;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

/** What the map's font has. */
const DRAWABLE = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\d]{2}$/u;

/** These have a meaning of their own in a line. */
const isReserved = (label: string): boolean => isSmallWord(label) || /^(me|my|it|hp|x\d)$/.test(label);

const lettersOf = ({ words }: NameParts): string[] => words.join('').match(/\p{L}/gu) ?? [];

/** Whatever two characters someone who has seen no label might type for it. */
function shortFormsOf({ creature, words, number }: NameParts): string[] {
  const initials = initialsOf(words);
  return [
    [...keyOf(creature.name).normalize()].slice(0, 2).join(''),
    initials.join(''),
    ...words,
    ...(number === undefined ? [] : [`${number}`, `${initials[0]}${number}`]),
  ];
}

/** For each numbered kind, a letter that no other has and that begins no other's name. */
function lettersOfKinds(all: NameParts[], known: Map<string, string>): void {
  const kinds = new Map(all.filter(({ number }) => number !== undefined).map((parts) => [parts.kind, parts]));
  const begun = groupBy(kinds.values(), ({ words }) => initialsOf(words)[0]);
  const used = new Set(known.values());
  for (const [kind, parts] of kinds) {
    if (known.has(kind)) continue;
    const letter = [...initialsOf(parts.words), ...lettersOf(parts)].find(
      (one) => /[^\dx]/.test(one) && !used.has(one) && (begun.get(one) ?? []).every((other) => other === parts),
    );
    if (!letter) continue;
    known.set(kind, letter);
    used.add(letter);
  }
}

function* labelsFor(parts: NameParts, letterOfKind?: string): Generator<string> {
  const { number, words } = parts;
  const initials = initialsOf(words);
  const [first = 'z', ...rest] = lettersOf(parts);
  if (number !== undefined && number < 10 && letterOfKind) yield `${letterOfKind}${number}`;
  if (number !== undefined && number >= 10) yield `${number}`;
  if (initials.length > 1) yield `${initials[0]}${initials.at(-1)}`;
  for (const one of [first, ...ALPHABET]) for (const other of [...rest, ...ALPHABET]) yield `${one}${other}`;
}

function assignLabels(creatures: Creature[]): Map<string, string> {
  const all = namePartsOf(creatures.toSorted((a, b) => a.arrival - b.arrival));
  const labels = new Map<string, string>();
  const letters = new Map<string, string>();
  const taken = new Set(creatures.flatMap((creature) => openGroup(creature) ?? []).map(keyOf));
  for (const known of [all.filter(({ creature }) => !creature.hidden), all]) {
    lettersOfKinds(known, letters);
    const forms = known.flatMap((parts) => shortFormsOf(parts).map((form) => ({ form, parts })));
    const meant = groupBy(forms, ({ form }) => form);
    for (const parts of known.filter(({ creature }) => !labels.has(creature.id))) {
      for (const label of labelsFor(parts, letters.get(parts.kind))) {
        if (taken.has(label) || isReserved(label) || meant.get(label)?.some((other) => other.parts !== parts)) continue;
        const drawn = label.toUpperCase();
        if (!DRAWABLE.test(drawn)) continue;
        taken.add(label);
        labels.set(parts.creature.id, drawn);
        break;
      }
    }
  }
  return labels;
}

// Autocomplete asks at each key, and the same creatures stand there for days.
const assigned = new LRUCache<string, ReadonlyMap<string, string>, Creature[]>({
  max: 50,
  memoMethod: (_key, _stale, { context }) => assignLabels(context),
});

/**
 * Each creature's label, by its id. No label could be read as the start of another's name, so with a Kobold 2 and a
 * Knight 2 neither is K2. Those in sight are labelled as if there were no others, and so alike for every viewer.
 */
export function labelsOf(creatures: Creature[]): ReadonlyMap<string, string> {
  const key = creatures
    .map((one) => `${one.id} ${one.arrival} ${one.hidden} ${one.name}\n${openGroup(one)}`)
    .join('\n');
  // The cost is the same whether or not they are known already.
  spend(LABEL_COST * creatures.length);
  return withoutBudget(() => assigned.memo(key, { context: creatures }));
}
