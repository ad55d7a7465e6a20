import { spend } from '../budget.ts';
import type { Roller } from '../dice/roll.ts';
import { memoised } from '../memoised.ts';
import type { Lasting } from '../model/action.ts';
import type { Application } from '../model/application.ts';
import type { Condition, Rulebook } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { CreatureEventData, D20, Event, Label, Ref } from '../model/events.ts';
import type { Plan } from '../model/reaction.ts';
import type { Table } from '../model/table.ts';

/** A late reaction, as a replay plays it in. */
export interface Planned {
  plan: Plan;
  /** It is the one that is being asked for, and not one that was taken before. */
  isNew: boolean;
  isTaken?: boolean;
}

/** All that the engine knows during one command. It changes `table`, which is its own copy, and adds to `events`. */
export interface Scene {
  table: Table;
  rules: Rulebook;
  readonly events: Event[];
  /** Those whose turn a condition has ended. It is closed once the command has run. */
  readonly cutShort: Set<string>;
  /** In a replay: those who were dead at this point, and whether they are owed the turn that they miss. */
  passedOver?: ReadonlyMap<string, boolean>;
  /** In a replay: the late reactions to this move. */
  planned?: Planned[];
  /** How many of the events have been searched for damage to answer. */
  damageAnswered: number;
  /** Lets reactions change a save or a check. It is handed in, since paying for a reaction can lead to more rolls. */
  answerRoll?: (scene: Scene, event: Extract<Event, { type: 'save' | 'check' }>, again?: () => D20) => void;
  roller: Roller;
  readonly newId: () => string;
}

export type Chance = Pick<Scene, 'roller' | 'newId'>;

export const newScene = (table: Table, rules: Rulebook, { roller, newId }: Chance): Scene => ({
  table,
  rules,
  events: [],
  cutShort: new Set(),
  damageAnswered: 0,
  roller,
  newId,
});

/** Marks the dice that `work` rolls, so that in a replay nothing else gets them, and it gets no others. */
export function withOwnDice<T>(scene: Scene, mark: string, work: () => T): T {
  const { roller } = scene;
  // The dice of one roll share one string, which history then writes out quickly.
  let last = { about: '', marked: ` ${mark}` };
  scene.roller = (sides, about = '') => {
    if (about !== last.about) last = { about, marked: `${about} ${mark}` };
    return roller(sides, last.marked);
  };
  try {
    return work();
  } finally {
    scene.roller = roller;
  }
}

export function refTo({ id, name, owner, hidden }: Creature): Ref {
  if (hidden) return { id, name, secrecy: 'all' };
  return owner ? { id, name } : { id, name, secrecy: 'sheet' };
}

export const labelOf = ({ name, emoji }: Condition): Label => ({ name, emoji });

/** Wording an event and storing it come later, when it is too late to be sparing. */
const EVENT_COST = 12;

export function pushEvent(scene: Scene, event: Event): void {
  spend(EVENT_COST);
  scene.events.push(event);
}

export function emit(scene: Scene, who: Creature, event: CreatureEventData, other?: Creature): void {
  spend(EVENT_COST);
  // A spread that adds fields is several times slower.
  scene.events.push(Object.assign({}, event, { who: refTo(who), other: other && refTo(other) }));
}

/** Returns the roll as reactions have left it. `again` rolls it anew. */
export function emitRoll<Rolled extends Extract<CreatureEventData, { type: 'save' | 'check' }>>(
  scene: Scene,
  who: Creature,
  rolled: Rolled,
  other?: Creature,
  again?: () => D20,
): Rolled {
  const event = Object.assign({}, rolled, { who: refTo(who), other: other && refTo(other) });
  scene.answerRoll?.(scene, event, again);
  pushEvent(scene, event);
  return event;
}

export function creatureById({ creatures }: Table, id: string | undefined): Creature | undefined {
  spend(creatures.length / 200);
  return creatures.find((creature) => creature.id === id);
}

export function conditionById(rules: Rulebook, id: string): Condition {
  const condition = rules.get(id);
  if (!condition) throw new Error(`The rulebook has no condition "${id}"`);
  return condition;
}

const LASTING_EMOJI = '✨';

/** Its modifiers and triggers are a trait's, and are read through `traitsOn`. */
export function lastingCondition(id: string, { modifiers, triggers, actions, ...terms }: Lasting): Condition {
  return Object.assign(terms, { id, emoji: LASTING_EMOJI, isLasting: true as const });
}

const conditionOfLasting = memoised(
  (application: Application): Condition => lastingCondition(application.condition, application.lasting as Lasting),
);

export const conditionOf = (rules: Rulebook, application: Application): Condition =>
  application.lasting ? conditionOfLasting(application) : conditionById(rules, application.condition);
