// The buttons that a creature's conditions call for: a way out, or a deed that they need to be told of.

import { obstacleTo } from '../engine/actions/costs.ts';
import type { Declaration } from '../engine/actions/declarations.ts';
import { DESPERATE_ACTIONS, desperateObstacle } from '../engine/actions/desperate.ts';
import { curableBy, unfitHelper } from '../engine/actions/remedies.ts';
import { type Held, heldBy, isDown } from '../engine/conditions/held.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { conditionById } from '../engine/scene.ts';
import { type Condition, PRONE } from '../model/condition.ts';
import type { Cost } from '../model/cost.ts';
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

export const concentrationButton = (creature: { id: string; name: string }): Button => ({
  label: `Concentration save: ${creature.name}`,
  action: actionId('save', { kind: 'concentration', by: handleOf(creature), owed: true }),
});

function aidButtons({ rules }: Viewpoint, helper: Creature, patient: Creature): Button[] {
  const held = heldBy(rules, patient);
  const buttons = new Map<string, Button>();
  const offer = (words: string, action: Remedy, chosen?: Condition): void => {
    const label = helper === patient ? words : `${words}: ${patient.name}`;
    buttons.set(label, {
      label,
      action: actionId('aid', {
        action,
        target: handleOf(patient),
        by: handleOf(helper),
        ...(chosen && { condition: chosen.id }),
      }),
    });
  };
  for (const [remedy, labelFor] of PLAIN_REMEDIES) {
    for (const { condition } of curableBy(held, remedy)) {
      const chosen = condition.remedies?.[remedy] === 'one' ? condition : undefined;
      if (!unfitHelper(rules, helper, patient, { remedy, chosen, cost: 'action' }))
        offer(labelFor(condition), remedy, chosen);
    }
  }
  if (patient.life === 'dying' && !curableBy(held, 'medicine').length) offer('Stabilize with Medicine', 'medicine');
  return [...buttons.values()];
}

function declarationButtons({ table }: Viewpoint, creature: Creature, held: Held[], turn: number): Button[] {
  const has = (trait: (condition: Condition) => unknown): boolean => held.some(({ condition }) => trait(condition));
  const bleeds = has(({ ongoing }) => ongoing?.when === 'exertion') && creature.exertedIn !== table.fight?.round;
  const mustChoose = has(({ oneActivityPerTurn }) => oneActivityPerTurn) && !creature.spent?.choice;
  const wanted: [boolean, string, Declaration, Cost?][] = [
    [has(({ id }) => id === PRONE), 'Stand up', 'stand', 'move'],
    [bleeds || mustChoose, 'I move', 'move', 'move'],
    [bleeds || mustChoose, 'I take an action', 'action', 'action'],
    [mustChoose, 'I take a bonus action', 'bonus-action', 'bonus-action'],
    [has(({ endsOnFullMove }) => endsOnFullMove), 'I move at full speed', 'move-full', 'move'],
    [has(({ thaws }) => thaws) && !creature.warmed, 'Warm up', 'warm-up'],
  ];
  return wanted
    .filter(([matters, , , cost]) => matters && !(cost && obstacleTo(table, creature, held, { cost })))
    .map(([, label, action]) => ({ label, action: actionId('do', { action, by: handleOf(creature), turn }) }));
}

/** For a creature that is up. */
export function ownButtons(viewpoint: Viewpoint, creature: Creature, turn: number): Button[] {
  const { table, rules } = viewpoint;
  const by = handleOf(creature);
  if (isDown(creature)) {
    const actions = DESPERATE_ACTIONS.filter((action) => !desperateObstacle(table, rules, creature, action));
    const buttons: Button[] = actions.map((action) => ({
      label: capitalised(action),
      action: actionId('desperate', { action, by, turn }),
    }));
    if (creature.deathSaves?.owed)
      buttons.push({ label: 'Death save', action: actionId('deathsave', { target: by, turn }), style: 'danger' });
    return buttons;
  }
  const held = heldBy(rules, creature);
  return [
    ...(creature.concentration?.owed.length ? [concentrationButton(creature)] : []),
    ...(obstacleTo(table, creature, held, { cost: 'action' }) ? [] : aidButtons(viewpoint, creature, creature)),
    ...declarationButtons(viewpoint, creature, held, turn),
  ];
}

/** The allies whom this creature could aid now. */
export function alliesInNeed({ table, rules, viewer }: Viewpoint, helper: Creature): Creature[] {
  const isTreatable = (id: string): boolean =>
    PLAIN_REMEDIES.some(([remedy]) => conditionById(rules, id).remedies?.[remedy]);
  if (obstacleTo(table, helper, heldBy(rules, helper), { cost: 'action' })) return [];
  return table.creatures.filter(
    (ally) =>
      ally !== helper &&
      ally.side === helper.side &&
      isAlive(ally) &&
      canSee(viewer, ally) &&
      (ally.life === 'dying' || ally.applications.some(({ condition }) => isTreatable(condition))),
  );
}

export const allyButtons = (viewpoint: Viewpoint, helper: Creature): Button[] =>
  alliesInNeed(viewpoint, helper).flatMap((ally) => aidButtons(viewpoint, helper, ally));
