// The buttons that a creature's conditions call for: a way out, or an action that they need to be told of.

import { declaration, desperateAction, remedyAction } from '../content/actions.ts';
import { RESCUE_NAMES } from '../content/rescues.ts';
import { isAvailable } from '../engine/actions/obstacles.ts';
import { curableBy } from '../engine/actions/remedies.ts';
import { type Held, heldBy, isDown } from '../engine/conditions/held.ts';
import { escapeFrom } from '../engine/conditions/lasting.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { DESPERATE_ACTIONS, type Declaration } from '../model/action.ts';
import { type Condition, PRONE } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';
import type { Remedy } from '../model/terms.ts';
import { capitalised } from '../text/words.ts';
import { actionId, type Button, handleOf } from './message.ts';
import { canSee } from './secrets.ts';
import type { Viewpoint } from './table-view.ts';

/** Those that need no spell or power, so that anyone may try them. */
const PLAIN_REMEDIES: [Remedy, (condition: Condition) => string][] = [
  ['extinguish', ({ name }) => `Smother ${name}`],
  ['medicine', () => 'Staunch bleeding'],
  ['break-ice', () => 'Break the ice'],
  ['help', ({ name }) => `Help with ${name}`],
];

function isTreatable(condition?: Condition): boolean {
  const remedies = condition?.remedies;
  return remedies ? PLAIN_REMEDIES.some(([remedy]) => remedies[remedy]) : false;
}

export const concentrationButton = (creature: { id: string; name: string }): Button => ({
  label: `Concentration save: ${creature.name}`,
  action: actionId('save', { kind: 'concentration', by: handleOf(creature), owed: true }),
});

function aidButtons(
  viewpoint: Viewpoint,
  helper: Creature,
  helpers: Held[],
  patient: Creature,
  turn: number,
): Button[] {
  const held = helper === patient ? helpers : heldBy(viewpoint.rules, patient);
  if (patient.life !== 'dying' && !held.some(({ condition }) => isTreatable(condition))) return [];
  const buttons = new Map<string, Button>();
  const offer = (words: string, action: Remedy, chosen?: Condition): void => {
    const label = helper === patient ? words : `${words}: ${patient.name}`;
    buttons.set(label, {
      label,
      action: actionId('aid', {
        action,
        target: handleOf(patient),
        by: handleOf(helper),
        turn,
        ...(chosen && { condition: chosen.id }),
      }),
    });
  };
  for (const [remedy, labelFor] of PLAIN_REMEDIES) {
    for (const { condition } of curableBy(held, remedy)) {
      const chosen = condition.remedies?.[remedy] === 'one' ? condition : undefined;
      if (isAvailable(viewpoint, helper, remedyAction(remedy, { chosen: chosen?.id }), [patient], helpers))
        offer(labelFor(condition), remedy, chosen);
    }
  }
  if (patient.life === 'dying' && !curableBy(held, 'medicine').length) offer('Stabilize with Medicine', 'medicine');
  return [...buttons.values()];
}

const callsForDeclaration = ({ id, ongoing, oneActivityPerTurn, endsOnFullMove, thaws }: Condition): unknown =>
  id === PRONE || ongoing?.when === 'exertion' || oneActivityPerTurn || endsOnFullMove || thaws;

function declarationButtons(viewpoint: Viewpoint, creature: Creature, held: Held[], turn: number): Button[] {
  const has = (trait: (condition: Condition) => unknown): boolean => held.some(({ condition }) => trait(condition));
  if (!has(callsForDeclaration)) return [];
  const bleeds =
    has(({ ongoing }) => ongoing?.when === 'exertion') && creature.exertedIn !== viewpoint.table.fight?.round;
  const mustChoose = has(({ oneActivityPerTurn }) => oneActivityPerTurn) && !creature.spent?.choice;
  const wanted: [boolean, string, Declaration][] = [
    [has(({ id }) => id === PRONE), 'Stand up', 'stand'],
    [(bleeds || mustChoose) && !creature.at, 'I move', 'move'],
    [bleeds || mustChoose, 'I take an action', 'action'],
    [mustChoose, 'I take a bonus action', 'bonus-action'],
    [has(({ endsOnFullMove }) => endsOnFullMove) && !creature.at, 'I move at full speed', 'move-full'],
    [has(({ thaws }) => thaws) && !creature.warmed, 'Warm up', 'warm-up'],
  ];
  return wanted
    .filter(([matters, , what]) => matters && isAvailable(viewpoint, creature, declaration(what), [], held))
    .map(([, label, action]) => ({ label, action: actionId('do', { action, by: handleOf(creature), turn }) }));
}

function escapeButtons(viewpoint: Viewpoint, creature: Creature, held: Held[], turn: number): Button[] {
  if (!creature.applications.some(({ escape: way }) => way) && !held.some(({ condition }) => condition.grip)) return [];
  const ways = [undefined, 'douse', 'stanch'] as const;
  const open = ways.filter((way) => escapeFrom(viewpoint.rules, creature, way));
  if (!open.length || !isAvailable(viewpoint, creature, { cost: 'action' }, [], held)) return [];
  const by = handleOf(creature);
  return open.map((way) => {
    const name = way ? RESCUE_NAMES[way] : 'Escape';
    return { label: name, action: actionId('use', { name, by, turn, ...(way && { target: by }) }) };
  });
}

/** For a creature that is up. */
export function ownButtons(viewpoint: Viewpoint, creature: Creature, turn: number): Button[] {
  const held = heldBy(viewpoint.rules, creature);
  const by = handleOf(creature);
  if (isDown(creature)) {
    const actions = DESPERATE_ACTIONS.filter((action) =>
      isAvailable(viewpoint, creature, desperateAction(action), [], held),
    );
    const buttons: Button[] = actions.map((action) => ({
      label: capitalised(action),
      action: actionId('desperate', { action, by, turn }),
    }));
    if (creature.deathSaves?.owed)
      buttons.push({ label: 'Death save', action: actionId('deathsave', { target: by, turn }), style: 'danger' });
    return buttons;
  }
  return [
    ...(creature.concentration?.owed.length ? [concentrationButton(creature)] : []),
    ...aidButtons(viewpoint, creature, held, creature, turn),
    ...escapeButtons(viewpoint, creature, held, turn),
    ...declarationButtons(viewpoint, creature, held, turn),
  ];
}

/** The allies whom this creature could aid now. */
export function alliesInNeed(viewpoint: Viewpoint, helper: Creature): Creature[] {
  const { table, rules, viewer } = viewpoint;
  const allies = table.creatures.filter(
    (ally) =>
      ally !== helper &&
      ally.side === helper.side &&
      isAlive(ally) &&
      canSee(viewer, ally) &&
      (ally.life === 'dying' || ally.applications.some(({ condition }) => isTreatable(rules.get(condition)))),
  );
  return allies.length && isAvailable(viewpoint, helper, { cost: 'action' }) ? allies : [];
}

export function allyButtons(viewpoint: Viewpoint, helper: Creature, turn: number): Button[] {
  const held = heldBy(viewpoint.rules, helper);
  return alliesInNeed(viewpoint, helper).flatMap((ally) => aidButtons(viewpoint, helper, held, ally, turn));
}
