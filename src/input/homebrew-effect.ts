// A homebrew effect, in shorthand or in the sentences of a stat block or a spell.
import type { Context } from '../app/context.ts';
import { readAction } from '../importers/stat-text/action.ts';
import type { Effect } from '../model/action.ts';
import { HOMEBREW_LIMITS } from '../model/homebrew.ts';
import { sameJson } from '../same-json.ts';
import { refuse } from '../text/refusal.ts';
import { type Clause, clausesOf } from './homebrew-clauses.ts';
import { Shorthand } from './homebrew-shorthand.ts';
import type { Terms, Uses } from './homebrew-terms.ts';

export interface Draft {
  terms: Terms;
  effects: Effect[];
  /** Of its attack, if that was said. */
  isWeapon?: boolean;
  /** It follows a hit of some other attack. */
  afterHit?: boolean;
}

const SENTENCE_END = /; ?|(?<=[.!?])(?<!\bft\.) |(?<=\bft\.) (?=[A-Z])/;
/** A heading such as "If it is undead:" governs the line under it. */
const OPENS_NEXT_LINE = /(:|(?<=^|; )on an? \w+); /gi;
const OPENING_COST = /^(as an? (?:bonus action|action|reaction)), /i;
const IN_SENTENCES = /\b(?:must (?:make|succeed)|makes an? [^,;.]{1,30} saving throw|saving throw:|hit:|failure:)/i;

/** Dice and targets may each grow, and a weapon may have both a reach and a range. */
const HAS_PARTS = ['scaling', 'range'];

function withTerms<T extends object>(all: T, more: T, within?: string): T {
  const merged = { ...all } as Record<string, unknown>;
  for (const [name, value] of Object.entries(more)) {
    const old = merged[name];
    const hasParts = old && HAS_PARTS.includes(name);
    if (!hasParts && old !== undefined && !sameJson(old, value))
      refuse(
        `That gives its ${within ?? (name === 'times' ? 'rays or darts' : name)} twice, and the two differ. Give one.`,
      );
    merged[name] = hasParts ? withTerms(old, value, name) : value;
  }
  return merged as T;
}

const termsAmong = (clauses: Clause[], uses?: Uses): Terms =>
  clauses.reduce((all: Terms, one) => (one.is === 'terms' ? withTerms(all, one.terms) : all), uses ? { uses } : {});

function fromShorthand(name: string, sentences: Clause[][], uses?: Uses): Draft {
  const { effects, attack, afterHit } = new Shorthand(name, sentences);
  const terms = termsAmong(sentences.flat(), uses);
  if (attack?.melee) terms.range ??= { reach: 5 };
  if (attack?.melee === false) terms.range ??= { ranged: true };
  return { terms, effects, isWeapon: attack?.weapon, afterHit };
}

/** A spell's usual words for what a stat block says in one sentence. */
const asStatBlock = (text: string): string =>
  text
    .replace(
      /(saving throw)\. (?:An?|The|Each) (?:target|creature) takes ([^.]{1,80} on a failed save)/gi,
      '$1, taking $2',
    )
    .replace(/(within \d+ (?:feet|ft\.?))(?: of you)?(?= must)/gi, '$1 of it')
    .replace(
      / (?:centered on (?:that|a) point(?: you choose)?(?: within range)?|(?:that )?you can see within range|within range)(?= must)/gi,
      '',
    );

function fromSentences(name: string, sentences: string[], clauses: Clause[][], uses?: Uses): Draft {
  const isTerms = (index: number): boolean => clauses[index]?.every(({ is }) => is === 'terms') ?? false;
  const text = sentences
    .filter((_, index) => !isTerms(index))
    .map((sentence) => sentence.replace(/(?<![.!?])$/, '.'))
    .join(' ');
  const { actions } = readAction(name.replace(/[()]/g, ''), asStatBlock(text), {}, []);
  const [action, other] = actions;
  if (!action || other) refuse('That reads as several actions. Save each under a name of its own.');
  const { range, area, targets, concentration, effects, spell } = action;
  const read = Object.entries({ range, area, targets, concentration }).filter(([, value]) => value !== undefined);
  const terms = termsAmong(clauses.filter((_, index) => isTerms(index)).flat(), uses);
  return { terms: { ...Object.fromEntries(read), ...terms }, effects, isWeapon: !spell };
}

/** `uses` are those of the option. */
export function readEffect(context: Context, name: string, text: string, uses?: Uses): Draft {
  const sentences = text
    .replace(OPENS_NEXT_LINE, '$1 ')
    .replace(OPENING_COST, '$1; ')
    .split(SENTENCE_END)
    .filter(Boolean);
  if (sentences.length > HOMEBREW_LIMITS.sentences || text.split(',').length > HOMEBREW_LIMITS.commas + 1)
    refuse(
      `That is too large, and was not saved: an effect has at most ${HOMEBREW_LIMITS.sentences} sentences or lines, and ${HOMEBREW_LIMITS.commas} commas.`,
    );
  const clauses = sentences.map((sentence) => clausesOf(context, sentence));
  const isShorthand = !IN_SENTENCES.test(text) || clauses.flat().every(({ is }) => is !== 'unread');
  return isShorthand ? fromShorthand(name, clauses, uses) : fromSentences(name, sentences, clauses, uses);
}
