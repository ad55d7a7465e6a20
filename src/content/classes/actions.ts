// What a sheet's classes add to what it can do. It is looked up as a command is read, and never stored.
import { resourceId } from '../../engine/actions/resources.ts';
import type { Action, Effect } from '../../model/action.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Feature, Twist } from './feature.ts';
import { featuresOf } from './features.ts';
import { lasting, note, onSelf } from './parts.ts';

type Named = Action & { name: string };

const actionsOfFeature = ({ name, uses, left, actions = [] }: Feature): Named[] =>
  actions.map((action) => ({
    name,
    spends: uses && resourceId(name),
    ...action,
    effects: left ? [...action.effects, note(left)] : action.effects,
  }));

const CHANNEL_DIVINITY = 'Channel Divinity';

/** By its own name it offers the uses that are known, and one for those of any other subclass. */
function channelDivinity(actions: Named[]): Named {
  const spends = resourceId(CHANNEL_DIVINITY);
  const known = actions
    .filter((one) => one.spends === spends && one.cost === 'action' && !one.choices)
    .map(({ name, targets, effects }) => ({
      name,
      effects: targets === 'self' ? effects.map((effect) => ({ ...effect, self: true })) : effects,
    }));
  const other = { name: 'Another use', effects: [note('What it does.')] };
  const action = { name: CHANNEL_DIVINITY, kind: 'other', cost: 'action', spends } as const;
  return known.length ? { ...action, effects: [], choices: [...known, other] } : { ...action, effects: other.effects };
}

const readied = ({ name }: Twist): Effect[] => [
  lasting({ name, reminder: 'It is paid for and applied with their next spell.' }, { duration: 'this-turn' }),
];

/** Used by itself, a twist waits for the next spell of the turn. Several are the choices of one action. */
function readying({ name, twists = [] }: Feature): Named[] {
  const choices = twists.filter(({ words }) => words.length).map((one) => ({ name: one.name, effects: readied(one) }));
  const [first, second] = choices;
  return first ? [{ ...(second ? onSelf(undefined, [], { choices }) : onSelf(undefined, first.effects)), name }] : [];
}

export const twistsOf = (sheet: Sheet): Twist[] => featuresOf(sheet).flatMap(({ twists = [] }) => twists);

export function classActions(sheet: Sheet): Named[] {
  const features = featuresOf(sheet);
  const actions = [...features.flatMap(actionsOfFeature), ...features.flatMap(readying)];
  return features.some(({ name }) => name === CHANNEL_DIVINITY) ? [...actions, channelDivinity(actions)] : actions;
}

/** For a spell that has been scaled to its slot. */
export const withClassBonuses = (spell: Action, sheet: Sheet, kind: 'spells' | 'spellsOnOthers' = 'spells'): Action =>
  featuresOf(sheet).reduce((action, feature) => feature[kind]?.(action) ?? action, spell);
