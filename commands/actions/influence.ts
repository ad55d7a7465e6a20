import { command } from '../../src/app/command.ts';
import { choice, flag, parsed, required, text, whole } from '../../src/app/options.ts';
import { SKILL_EFFECTS, type SkillEffect } from '../../src/engine/actions/skill-effects.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { checkBonus } from '../../src/engine/rolls/bonuses.ts';
import { ABILITY, completeFrom, SKILL_NAMES } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { DEED, DISTANCE, givenIn, ROLL, rolling } from '../../src/input/rolls.ts';
import { unlessDead } from '../../src/input/targets.ts';
import { type Ability, type Check, SKILLS, type Skill } from '../../src/model/abilities.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move } from '../../src/model/move.ts';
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

export const influence = command({
  name: 'influence',
  description: "Confuse, distract or intimidate: one check against each target's passive score",
  examples: ['/influence effect:intimidate target:Goblin'],
  who: 'table',
  needs: 'party',
  options: {
    effect: required(choice('What you try', Object.keys(SKILL_EFFECTS) as SkillEffect[])),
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
    outnumbered: flag('To intimidate: the target has more allies within 30 ft'),
    guarding: flag('To distract: the target is keeping watch'),
    distance: { ...DISTANCE, description: 'To distract: how far away the target is, in feet' },
    ...ROLL,
    ...DEED,
  },
  change(context, input) {
    const targets = creaturesNamed(context, input.target, unlessDead);
    const creature = actor(context, input.by, `Who tries to ${input.effect}?`);
    const attempt = {
      ...{ ...input, target: undefined, by: undefined },
      check: checkFor(creature, input.effect, input.skill, input.ability),
      given: givenIn(input),
    };
    const showsSheet = input.passive !== undefined && targets.some(({ owner }) => !owner);
    const deed = { cost: input.as ?? 'action', force: input.force };
    const move: Move = { type: 'influence', actor: creature.id, targets: idsOfCreatures(targets), attempt, deed };
    return rolling(context, [creature], input, move, !showsSheet && namedOneByOne(context, input.target));
  },
});
