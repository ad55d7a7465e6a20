import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, flag, internal, parsed, required, text, whole } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { canPerceive, FEET_A_STEP } from '../../src/engine/actions/influence.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { openSide } from '../../src/engine/creatures/sides.ts';
import { isMarker } from '../../src/engine/creatures/stats.ts';
import { checkBonus } from '../../src/engine/rolls/bonuses.ts';
import { ABILITY, completeFrom, SKILL_NAMES } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { ask, askYesOrNo } from '../../src/input/facts.ts';
import { ACTING, DISTANCE, enteredIn, ROLL, rolling } from '../../src/input/rolls.ts';
import { unlessDead } from '../../src/input/targets.ts';
import { type Ability, type Check, SKILLS, type Skill } from '../../src/model/abilities.ts';
import { type Action, SKILL_EFFECTS, type SkillEffect } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move } from '../../src/model/move.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

const INTELLECTUAL = (Object.keys(SKILLS) as Skill[]).filter((skill) => SKILLS[skill] === 'int');

const ALLOWED: Record<SkillEffect, { checks: Check[]; words: string }> = {
  confuse: {
    checks: [undefined, ...INTELLECTUAL].map((skill) => ({ skill, ability: 'int' })),
    words: 'an Intelligence-based check',
  },
  distract: {
    checks: [
      { skill: 'persuasion', ability: 'cha' },
      { skill: 'performance', ability: 'cha' },
    ],
    words: 'Performance or Persuasion',
  },
  intimidate: {
    checks: [
      { skill: 'intimidation', ability: 'cha' },
      { skill: 'intimidation', ability: 'str' },
    ],
    words: 'Intimidation, with Strength or Charisma',
  },
};

/** Of the checks that fit what was asked for, the creature's best. */
function checkFor({ sheet }: Creature, effect: SkillEffect, skill?: Skill, ability?: Ability): Check {
  if (effect === 'confuse' && skill && ability === 'int') return { skill, ability };
  const { checks, words } = ALLOWED[effect];
  const fitting = checks.filter((one) => (!skill || one.skill === skill) && (!ability || one.ability === ability));
  return (
    fitting.toSorted((a, b) => checkBonus(sheet, b) - checkBonus(sheet, a))[0] ??
    refuse(`To ${effect} takes ${words}. Change \`skill\` or \`ability\`, or leave them out.`)
  );
}

export const INFLUENCING = {
  effect: required(choice('What you try', SKILL_EFFECTS)),
  target: required(text('Who: a name, a list or a group', completeCreatures)),
  skill: parsed(
    'The skill; left out, your best that fits',
    (name) => SKILL_NAMES.find(name),
    completeFrom(SKILL_NAMES),
  ),
  ability: ABILITY,
  passive: whole("The target's passive score, in place of its sheet's", 0, 99),
  larger: whole('To intimidate: how many sizes larger the target is', 0, 5),
  stronger: flag('To intimidate: the target has the higher Strength'),
  outnumbered: flag('To intimidate: the target has more allies within 30 ft. If it may, I ask'),
  guarding: flag('To distract: the target is keeping watch. Left out, I ask'),
  distance: { ...DISTANCE, description: 'To distract: how far away the target is, in feet. Left out, I ask' },
  watch: internal(text('The distance and the guard, as picked from a menu')),
  ...ROLL,
  ...ACTING,
};
type Input = InputOf<typeof INFLUENCING>;

const STEPS_OFFERED = [0, 1, 2, 3, 4, 5, 6, 7];

/** One menu asks for whichever of the two is missing. */
function watchOf(creature: Creature, input: Input): { distance: number; guarding: boolean } {
  const [feet, guard] = input.watch?.split(' ') ?? [];
  const { distance = feet ? Number(feet) : undefined, guarding = guard ? guard === 'guard' : undefined } = input;
  if (distance !== undefined && guarding !== undefined) return { distance, guarding };
  const choices = (distance === undefined ? STEPS_OFFERED.map((step) => step * FEET_A_STEP) : [distance]).flatMap(
    (from) =>
      (guarding === undefined ? [false, true] : [guarding]).map((guards) => ({
        label: `${from}${distance === undefined ? ` to ${from + FEET_A_STEP - 1}` : ''} ft, ${guards ? '' : 'not '}keeping watch`,
        value: `${from} ${guards ? 'guard' : 'idle'}`,
      })),
  );
  return ask(`How far is the target from ${bold(creature.name)}, and is it keeping watch?`, 'watch', choices);
}

/** The map tells the distance. */
const guardOf = ({ distance, guarding }: Input): Pick<Input, 'distance' | 'guarding'> => ({
  distance,
  guarding: guarding ?? askYesOrNo('Is the target keeping watch?', 'guarding'),
});

/** With no ally in sight a target cannot have more of them, so nobody is asked. */
function isOutnumbered({ table }: Context, creature: Creature, targets: Creature[]): boolean {
  const sides = table.creatures.filter((one) => one.life === 'up' && !one.hidden && !isMarker(one));
  const hasAlly = (target: Creature): boolean =>
    sides.some((one) => one !== target && one !== creature && openSide(one.side) === openSide(target.side));
  return (
    targets.some(hasAlly) &&
    askYesOrNo(`Does the target have more allies within 30 ft than ${bold(creature.name)} has?`, 'outnumbered')
  );
}

export function tryInfluence(context: Context, input: Input): Outcome {
  const { effect, passive, larger, stronger, force } = input;
  const targets = creaturesNamed(context, input.target, unlessDead);
  const creature = actor(context, input.by, `Who tries to ${effect}?`);
  const check = checkFor(creature, effect, input.skill, input.ability);
  const action: Action = {
    kind: 'other',
    cost: input.as ?? 'action',
    effects: [{ type: 'influence', effect, check }],
  };
  const roll = enteredIn(input);
  requireNoObstacle(obstacleTo(context, creature, action), force);
  const heeds = targets.some((target) => canPerceive(context, target, creature));
  const isOnMap = [creature, ...targets].every(({ at }) => at);
  const { distance, guarding } =
    effect === 'distract' && heeds ? (isOnMap ? guardOf(input) : watchOf(creature, input)) : input;
  const outnumbered = isOnMap
    ? input.outnumbered
    : effect === 'intimidate' && heeds && (input.outnumbered ?? isOutnumbered(context, creature, targets));
  const move: Move = {
    type: 'action',
    actor: creature.id,
    action,
    targets: targets.map(({ id }) => ({ id, roll, distance })),
    situation: { passive, larger, stronger, outnumbered, guarding },
    force,
  };
  const showsSheet = passive !== undefined && targets.some(({ owner }) => !owner);
  return rolling(context, [creature], input, move, !showsSheet && namedOneByOne(context, input.target));
}

export const influence = command({
  name: 'influence',
  description: "Confuse, distract or intimidate: one check against each target's passive score",
  examples: ['/influence effect:intimidate target:Goblin outnumbered:false'],
  who: 'table',
  needs: 'party',
  options: INFLUENCING,
  change: tryInfluence,
});
