// Which action the line of /use opens with, and whose it is.

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { commonActions } from '../content/actions.ts';
import { rescuesFor } from '../content/rescues.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { editionOf } from '../engine/settings.ts';
import { whoIsUp } from '../engine/turns/turns.ts';
import { memoised } from '../memoised.ts';
import type { Edition } from '../model/classes.ts';
import type { Creature } from '../model/creature.ts';
import type { Lookup } from '../text/lookup.ts';
import { literal } from '../text/markdown.ts';
import { keyOf } from '../text/typed.ts';
import { byIn, leadingName, splitAtClause } from './action-line.ts';
import { actor } from './actor.ts';
import { creaturesNamed } from './creatures.ts';
import { actionsFor, lookupOf, type NamedAction, uniqueByName } from './known-actions.ts';
import { SpellNames } from './spell-names.ts';
import { target } from './targets.ts';

/** As completion offers it. For a monster it is a secret. */
export const USES_LEFT = / \(\d+ left\)/i;

const LEAD_IN =
  /^(?:(?:drink|take) (?:an? )?(?=.*potion)|(?:channel divinity|legendary action):? (?!on |by |\()(?=.))/i;

const usable = memoised((_own: NamedAction[]): Partial<Record<Edition, Lookup<NamedAction>>> => ({}));

/** Its own actions, then those that everyone has. */
export function usableBy({ table, rules, visible }: Context, creature: Creature): Lookup<NamedAction> {
  const [own, edition] = [actionsFor(creature), editionOf(table.settings, creature.sheet)];
  const byEdition = usable(own);
  byEdition[edition] ??= lookupOf('action', uniqueByName([...own, ...commonActions(creature.sheet, edition)]));
  const rescues = rescuesFor(rules, creature, visible);
  if (!rescues.length) return byEdition[edition];
  return lookupOf('action', uniqueByName([...byEdition[edition].entries.map(({ value }) => value), ...rescues]));
}

/** "Breath" is Fire Breath, if there is no other. */
function looselyNamed(actions: Lookup<NamedAction>, name: string): NamedAction | undefined {
  const begun = actions.matches(name);
  const [first, second] = begun.length ? begun : actions.entries.filter((one) => keyOf(one.name).includes(keyOf(name)));
  return second ? undefined : first?.value;
}

/** A legendary action or a lair's comes between turns, so the DM need not say whose it is. */
function ownerOf(context: Context, line: string): Creature | undefined {
  const isAmong = (actions: Lookup<NamedAction>): boolean => Boolean(leadingName(line, (text) => actions.exact(text)));
  const has = (creature: Creature): boolean => {
    spend(100);
    return isAmong(lookupOf('action', actionsFor(creature)));
  };
  const up = whoIsUp(context.table);
  if (up[0] && isAmong(usableBy(context, up[0]))) return undefined;
  const kinds = new Map<string, boolean>();
  const owners = context.visible.filter((creature) => {
    const { srd, actions } = creature.sheet;
    if (creature.owner || !isAlive(creature) || !(srd || actions)) return false;
    if (actions || !srd) return has(creature);
    if (!kinds.has(srd)) kinds.set(srd, has(creature));
    return kinds.get(srd);
  });
  if (!owners.length) return undefined;
  const objection = (creature: Creature): string | undefined => (owners.includes(creature) ? undefined : 'has none.');
  return target(context, undefined, {
    question: `Who uses ${literal(splitAtClause(line).name)}?`,
    fills: 'by',
    objection,
  });
}

/** A death burst costs nothing, and comes once its monster is dead. */
const afterDeath = (creature: Creature): NamedAction[] =>
  creature.owner ? [] : actionsFor(creature).filter(({ cost, afterHit, spends }) => !cost && !afterHit && !spends);

function userNamed(context: Context, by: string | undefined): Creature {
  const [named, second] = by && context.viewer.isDm ? creaturesNamed(context, by) : [];
  return named && !second && !isAlive(named) && afterDeath(named).length ? named : actor(context, by, 'Who does it?');
}

export function findUse(
  context: Context,
  typed: string,
  option: string | undefined,
): { user: Creature; action: NamedAction; rest: string } {
  const line = typed.replace(USES_LEFT, '').replace(LEAD_IN, '');
  const by = option ?? byIn(context, line);
  const user = (!by && context.viewer.isDm && ownerOf(context, line)) || userNamed(context, by);
  const actions = isAlive(user) ? usableBy(context, user) : lookupOf('action of the dead', afterDeath(user));
  const { name, rest } = splitAtClause(line);
  const own = leadingName(line, (text) => actions.exact(text));
  // "Tail att" is Tail Attack, and not Tail on someone called Att.
  const loose = own && own.rest.length <= rest.length ? undefined : looselyNamed(actions, name);
  if (loose) return { user, action: loose, rest };
  const spells = own ? undefined : new SpellNames(context, user);
  const found =
    own ?? leadingName(line, (text) => spells?.exact(text)) ?? leadingName(line, (text) => looselyNamed(actions, text));
  if (found) return { user, action: found.found, rest: found.rest };
  // "Quickened Spell" is a choice of Metamagic.
  const holder = actions.entries.find(({ value }) => value.choices?.some((one) => keyOf(one.name) === keyOf(name)));
  return holder ? { user, action: holder.value, rest: line } : { user, action: actions.find(name), rest };
}
