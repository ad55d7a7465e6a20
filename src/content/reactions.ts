// The built-in reactions, and which of them a sheet has.

import { resourceId } from '../engine/actions/resources.ts';
import { memoised } from '../memoised.ts';
import type { Action } from '../model/action.ts';
import type { Edition, KnownSpell } from '../model/classes.ts';
import type { Answer, Reaction } from '../model/reaction.ts';
import type { Sheet } from '../model/sheet.ts';
import { keyOf } from '../text/typed.ts';
import { LEGENDARY_RESISTANCE } from './actions.ts';
import { classActions } from './classes/actions.ts';
import { HALVES } from './classes/reactions.ts';

export type NamedReaction = Reaction & { name: string };

export const SHIELD_AC = 5;

export const reactionSpells = (edition: Edition): NamedReaction[] => [
  { name: 'Shield', change: { type: 'guard', ac: SHIELD_AC }, spell: { level: 1, takesSlot: true } },
  {
    name: 'Hellish Rebuke',
    change: { type: 'retort' },
    sight: true,
    feet: 60,
    spell: { level: 1, takesSlot: true },
  },
  {
    name: 'Counterspell',
    change: { type: 'counter', bySave: edition === '2024' || undefined },
    sight: true,
    feet: 60,
    spell: { level: 3, takesSlot: true },
  },
];

const SUCCEEDS: Answer = { change: { type: 'succeed' } };

/** They need no numbers, so they serve a sheet that lists no features. */
export const PLAIN_FEATURES: NamedReaction[] = [
  { name: 'Uncanny Dodge', ...HALVES },
  { name: 'Indomitable', change: { type: 'reroll' }, free: true },
  { name: LEGENDARY_RESISTANCE.name, ...SUCCEEDS, free: true },
];

/** A sheet with classes has these only if its classes give them. */
export const CLASS_REACTIONS = ['Uncanny Dodge', 'Indomitable', 'Deflect Missiles', 'Deflect Attacks', 'Cutting Words'];

export const reactionsAmong = (actions: Action[], edition: Edition): NamedReaction[] =>
  actions.flatMap(({ name, answers, cost, spends }): NamedReaction | NamedReaction[] => {
    if (!answers || !name) return [];
    if ('change' in answers) return { ...answers, name, spends, free: cost !== 'reaction' || undefined };
    return reactionSpells(edition)
      .filter((spell) => answers.casts.some((one) => keyOf(one) === keyOf(spell.name)))
      .map((one) => ({ ...one, spends, spell: { level: one.spell?.level ?? 1 } }));
  });

/** One that is cast at will or so many times a day takes no slot. */
function asListed(reaction: NamedReaction, { name, uses, level = 1 }: KnownSpell): NamedReaction {
  if (!uses) return reaction;
  const spends = typeof uses === 'number' ? resourceId(name) : undefined;
  return { ...reaction, spends, spell: { level: Math.max(level, reaction.spell?.level ?? 1) } };
}

function listedOn(sheet: Sheet, edition: Edition): NamedReaction[] {
  const spells = reactionSpells(edition).flatMap((reaction) => {
    const key = keyOf(reaction.name);
    const listed = sheet.spells?.find(({ name }) => name.length === reaction.name.length && keyOf(name) === key);
    return listed ? asListed(reaction, listed) : [];
  });
  const resists = sheet.resources?.some(({ id }) => id === LEGENDARY_RESISTANCE.spends);
  const actions = [...(sheet.actions ?? []), ...classActions(sheet)];
  return [
    ...spells,
    ...reactionsAmong(resists ? [...actions, { ...LEGENDARY_RESISTANCE, answers: SUCCEEDS }] : actions, edition),
  ];
}

const byEdition = memoised((_sheet: Sheet): Partial<Record<Edition, NamedReaction[]>> => ({}));

/** Without those of a built-in stat block's actions, which are in no sheet. */
export function reactionsOn(sheet: Sheet, edition: Edition): NamedReaction[] {
  const found = byEdition(sheet);
  found[edition] ??= listedOn(sheet, edition);
  return found[edition];
}
