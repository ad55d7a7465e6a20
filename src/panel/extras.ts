// What may be chosen beside an action and its targets. A control carries it as a short code.
import { SLOT_LEVELS, slotsLeft } from '../engine/actions/resources.ts';
import { asksAbout } from '../engine/traits/active.ts';
import { bearerOf } from '../engine/traits/when.ts';
import type { Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import { refuse } from '../text/refusal.ts';
import { ordinal } from '../text/words.ts';
import type { Choice } from '../view/message.ts';
import type { Offer } from './offers.ts';
import type { Entry } from './repertoire.ts';
import { MENUS, type Step } from './step.ts';

const FLAGS = {
  advantage: 'a',
  disadvantage: 'd',
  charge: 'g',
  /** One attack of several. */
  once: 'o',
  /** The targets are taken from the last to the first. */
  reversed: 'r',
  askAmount: 'm',
  allyNear: 'y',
  noAllyNear: 'n',
  /** Targets have been picked on other pages. */
  kept: 'k',
} as const;
type Flag = keyof typeof FLAGS;

export type Extras = Partial<Record<Flag, boolean>> & { level?: number; choice?: number };

export function codeOf(extras: Extras): string {
  const flags = (Object.keys(FLAGS) as Flag[]).map((name) => (extras[name] ? FLAGS[name] : ''));
  return `${flags.join('')}${extras.level ? `l${extras.level}` : ''}${extras.choice ? `c${extras.choice}` : ''}`;
}

export function extrasIn(code = ''): Extras {
  const [levels, [choice]] = [[...code.matchAll(/l(\d)/g)], [...code.matchAll(/c(\d+)/g)]];
  if (levels.length > 1) refuse('Pick one slot level. Nothing was changed.');
  const extras: Extras = { level: Number(levels[0]?.[1]) || undefined, choice: Number(choice?.[1]) || undefined };
  for (const name of Object.keys(FLAGS) as Flag[]) extras[name] = code.includes(FLAGS[name]);
  if (extras.advantage && extras.disadvantage) refuse('Advantage and disadvantage cancel, so pick one or neither.');
  return extras;
}

/** What the action at hand lets one choose. */
export interface Latitude {
  rolls?: 'attack' | 'save' | 'check';
  /** It has several attacks, rays or darts to share out. */
  isShared: boolean;
}

/** The levels left above the one that it would take by itself. */
export const higherSlots = (caster: Creature, { leastSlot }: Entry): number[] =>
  leastSlot ? SLOT_LEVELS.filter((level) => level >= leastSlot && slotsLeft(caster, level)).slice(1) : [];

export function extraChoices(rules: Rulebook, offer: Offer, extras: Extras, { rolls, isShared }: Latitude): Choice[] {
  const { entry, members, times } = offer;
  const [first] = members;
  const levels = higherSlots(first, entry);
  const whose = rolls === 'save' ? ' on the saves' : '';
  const flags: [Flag, string, unknown][] = [
    ['advantage', `Advantage${whose}`, rolls],
    ['disadvantage', `Disadvantage${whose}`, rolls],
    ['charge', 'Charge straight at the target', rolls === 'attack' && asksAbout(bearerOf(rules, first), 'charged')],
    ['once', 'One attack only', times > 1],
    ['reversed', 'Begin with the last target', isShared],
    ['askAmount', 'Choose the amount', entry.action.pool],
  ];
  return [
    ...levels.map((level) => ({
      label: `Level ${level} slot`,
      value: `l${level}`,
      detail: `${slotsLeft(first, level)} of the ${ordinal(level)} level left`,
      picked: extras.level === level,
    })),
    ...flags.flatMap(([name, label, applies]) => (applies ? { label, value: FLAGS[name], picked: extras[name] } : [])),
  ];
}

/** With what the menu of choices or of extras has just changed. */
export function extrasAfter({ x, menu, picks }: Step): Extras {
  const before = extrasIn(x);
  if (menu === MENUS.choice) return { ...before, choice: extrasIn(picks).choice };
  return menu === MENUS.extras ? { ...extrasIn(picks), choice: before.choice, kept: before.kept } : before;
}
