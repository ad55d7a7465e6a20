import type { Action } from './action.ts';
import type { Resource } from './resource.ts';
import type { Trait } from './trait.ts';

export const HOMEBREW_KINDS = ['spell', 'feature', 'counter'] as const;
export type HomebrewKind = (typeof HOMEBREW_KINDS)[number];

/** The options of `/homebrew save`, as they were typed. */
export interface Written {
  effect?: string;
  level?: string;
  uses?: string;
}

/** What was understood is stored beside the words, so a definition keeps doing what its author was shown. */
export interface Homebrew {
  name: string;
  kind: HomebrewKind;
  written: Written;
  action?: Action & { name: string };
  trait?: Trait;
  resource?: Resource;
}

export const HOMEBREW_LIMITS = {
  /** Of one member on one server, and of the server. */
  saved: 200,
  /** In characters. */
  effect: 1500,
  /** Sentences and lines. */
  sentences: 20,
  commas: 40,
  /** For one use at its highest level. */
  dice: 200,
  /** As JSON. */
  size: 8000,
  /** Of all on one sheet. It leaves a character light enough to join somebody else's fight. */
  sizeOnSheet: 24_000,
};
