// A fact that nobody has given is asked for, if it could change the result, before any die is rolled.
import type { Context } from '../app/context.ts';
import { flag, internal, text } from '../app/options.ts';
import { Question } from '../app/question.ts';
import { dependsOnDistance } from '../engine/actions/attack.ts';
import { isNear } from '../engine/actions/distance.ts';
import { findEffect } from '../engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../engine/actions/obstacles.ts';
import { causeOf, forbidding, heldBy } from '../engine/conditions/held.ts';
import { dueAt } from '../engine/conditions/ongoing.ts';
import type { Action, Entered, Target } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import type { Choice } from '../view/message.ts';
import { DISTANCE } from './rolls.ts';

const [ALL, NONE] = ['all', 'none'];

/** The options that answer this file's questions. */
export const FACTS = {
  somatic: flag('Whether the spell has somatic components. If it matters, I ask'),
  distance: { ...DISTANCE, description: `${DISTANCE.description}. If it matters, I ask` },
  near: internal(text('The ids of those within 5 ft')),
};

interface Facts {
  somatic?: boolean;
  distance?: number;
  near?: string;
  force?: boolean;
}

/** Stops the command, which is run again with the pick as the option `fills`. */
export function ask(text: string, fills: string, choices: Choice[], several = false): never {
  throw new Question({ text, fills, choices, several });
}

export const askYesOrNo = (text: string, fills: string): never =>
  ask(text, fills, [
    { label: 'Yes', value: 'true' },
    { label: 'No', value: 'false' },
  ]);

function askSomatic(context: Context, actor: Creature, { name }: Action, force?: boolean): void {
  const held = heldBy(context.rules, actor);
  const [punishing] = dueAt(held, 'weapon-or-gesture');
  const cause = (!force && forbidding(held, 'somatic-spell')) || (punishing && causeOf(punishing));
  if (cause)
    askYesOrNo(
      `Does ${name ? literal(name) : 'the spell'} have somatic components? It matters, since ${bold(actor.name)} has ${literal(cause)}.`,
      'somatic',
    );
}

function askWhoIsNear(actor: Creature, [first, ...others]: [Creature, ...Creature[]]): never {
  if (!others.length)
    return ask(`Is ${bold(first.name)} within 5 ft of ${bold(actor.name)}?`, 'near', [
      { label: 'Yes, within 5 ft', value: ALL },
      { label: 'No, further away', value: NONE },
    ]);
  const choices = [
    { label: 'All of them', value: ALL },
    { label: 'None of them', value: NONE },
    ...[first, ...others].map(({ id, name }) => ({ label: name, value: id })),
  ];
  return ask(`Which of these are within 5 ft of ${bold(actor.name)}?`, 'near', choices, true);
}

/** Refuses what is forbidden, so that nothing is asked in vain; then settles the gestures and the distances. */
export function withFacts(
  context: Context,
  actor: Creature,
  given: Action,
  creatures: Creature[],
  rolls: (Entered | undefined)[],
  facts: Facts,
): { action: Action; targets: Target[] } {
  const spell = given.spell && { ...given.spell, somatic: facts.somatic ?? given.spell.somatic };
  const action = { ...given, spell };
  const attack = findEffect(action.effects, 'attack');
  const picked = facts.near?.split(', ');
  const unplaced = new Set<Creature>();
  const targets = creatures.map((creature, index): Target => {
    const target = { id: creature.id, roll: rolls[index], distance: facts.distance };
    const isOpen = attack && isNear(context, actor, creature, target, action.range) === undefined;
    if (!isOpen || !dependsOnDistance(context, actor, action, attack, { ...target, creature })) return target;
    unplaced.add(creature);
    return { ...target, near: picked?.some((pick) => pick === ALL || pick === creature.id) };
  });
  const [first, ...others] = picked ? [] : unplaced;
  const lacksSomatic = spell && spell.somatic === undefined;
  if (first || lacksSomatic) requireNoObstacle(obstacleTo(context, actor, action, creatures), facts.force);
  if (lacksSomatic) askSomatic(context, actor, action, facts.force);
  return first ? askWhoIsNear(actor, [first, ...others]) : { action, targets };
}
