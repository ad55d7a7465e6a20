import { requireDm } from '../../src/app/access.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { usualCost } from '../../src/engine/actions/economy.ts';
import { findEffect, stepsOf } from '../../src/engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import { completeFrom } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { atLevel, CASTER_OPTIONS, withCasterNumbers } from '../../src/input/caster.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { FACTS, withFacts } from '../../src/input/facts.ts';
import { parseName } from '../../src/input/name.ts';
import { readLine } from '../../src/input/one-line.ts';
import { ACTING, enteredForEach, ROLLS, rolling } from '../../src/input/rolls.ts';
import { SPELL_OPTIONS, withOptions } from '../../src/input/spell-options.ts';
import { SPELL_NAMES } from '../../src/input/spells.ts';
import { targets, unlessDead, unlessDeadOrMarker } from '../../src/input/targets.ts';
import type { Action, Casting, Effect } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import { literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { plural } from '../../src/text/words.ts';

/** How many commands back a spell can still be given another target. */
const LATE_WITHIN = 50;

const options = {
  target: text('Who is caught: a name, a list or a group', completeCreatures),
  name: text('The spell. One that I know supplies the rest, and any option goes over it', completeFrom(SPELL_NAMES)),
  ...SPELL_OPTIONS,
  ...CASTER_OPTIONS,
  ...FACTS,
  ...ROLLS,
  ...ACTING,
  late: flag('Add these targets, such as a hidden one, to the latest spell, with its dice (DM)'),
};
type Input = InputOf<typeof options>;

const note = (text: string): Effect => ({ type: 'note', text });

const affectsTargets = ({ effects }: Action): boolean => effects.some(({ type }) => type !== 'note');

/** "Fireball on kobolds". Any other spell's name is taken whole. */
function withLine(context: Context, input: Input): Input {
  const head = input.name?.replace(/ (on|at|by) .*/i, '');
  if (!input.name || !head || head === input.name || !SPELL_NAMES.exact(head)) return input;
  const { target, by } = readLine(context, input.name, { on: 'target', at: 'target', by: 'by' }, input);
  return { ...input, name: head, target, by };
}

function unknownSpellNote(name: string | undefined): Effect {
  if (!name) return note('All that it does, since neither a name nor an effect was given.');
  const [near] = SPELL_NAMES.nearest(name);
  const hint = /restoration$/i.test(name) ? ' /aid has it.' : near ? ` Did you mean ${near.name}?` : '';
  return note(`All that it does, since I don't know that spell.${hint}`);
}

function requireRoll({ effects }: Action, input: Input): void {
  if (findEffect(effects, 'save')) return;
  const ofSaves = ['dc', 'repeat', ...(findEffect(effects, 'attack') ? [] : (['roll', 'total'] as const))] as const;
  const stray = ofSaves.find((option) => input[option] !== undefined);
  if (stray)
    refuse(
      `\`${stray}\` is about the targets' save. Give \`save\` too, such as \`reflex\`; for a spell attack, use \`/attack\`.`,
    );
}

function spellOf(context: Context, caster: Creature, input: Input): Action {
  const name = input.name && parseName(input.name);
  const known = name ? SPELL_NAMES.exact(name) : undefined;
  const base: Action = known ? atLevel(caster, known, input) : { name, kind: 'spell', cost: 'action', effects: [] };
  const spell = withOptions(context, caster, base, input);
  requireRoll(spell, input);
  return {
    ...spell,
    cost: input.as ?? (spell.cost === 'action' ? usualCost(context.table, caster) : spell.cost),
    effects: spell.effects.length ? spell.effects : [unknownSpellNote(name)],
  };
}

function caught(context: Context, caster: Creature, spell: Action, typed: string | undefined): Creature[] {
  if (!typed && spell.targets === 'self') return [caster];
  if (!typed && !affectsTargets(spell)) return [];
  const steps = stepsOf(spell.effects).length;
  const attacks = Boolean(findEffect(spell.effects, 'attack'));
  return targets(context, typed, {
    question: 'Who is caught by the spell?',
    objection: attacks || findEffect(spell.effects, 'heal') ? unlessDeadOrMarker : unlessDead,
    repeats: attacks || steps > 0,
  });
}

/** One name takes all of a spell's rays or darts. */
function oneForEachStep({ name = '', effects }: Action, creatures: Creature[]): Creature[] {
  const steps = stepsOf(effects).length;
  if (!steps || creatures.length === steps) return creatures;
  if (creatures.length === 1) return Array(steps).fill(creatures[0]);
  return refuse(
    `${literal(name)} strikes ${plural(steps, 'time')}. Name one target for all, or one for each: a name may be repeated.`,
  );
}

/** More targets than the spell takes are allowed, since a feature may give them, and pointed out. */
function withExcessNoted(spell: Action, count: number): Action {
  const most = spell.targets === 'self' ? 1 : spell.targets;
  if (!most || count <= most) return spell;
  const text = `Whether it may have ${count} targets. At this level it takes ${most}.`;
  return { ...spell, effects: [...spell.effects, note(text)] };
}

function castAt(
  context: Context,
  caster: Creature,
  spell: Action,
  creatures: Creature[],
  input: Input,
  late?: Casting,
): Outcome {
  const facts = late ? { ...input, force: true, somatic: false } : input;
  const use = withFacts(context, caster, spell, creatures, enteredForEach(input, creatures.length), facts);
  const move = { type: 'action' as const, actor: caster.id, ...use, force: input.force, late };
  const rollers = findEffect(spell.effects, 'attack') ? [caster] : creatures;
  return rolling(
    context,
    rollers,
    input,
    move,
    input.target ? namedOneByOne(context, input.target) : !creatures.length,
  );
}

function addLateTargets(context: Context, input: Input): Outcome {
  requireDm(context, 'add a target with `late`');
  for (const { events, replay } of standingEntries(context, LATE_WITHIN)) {
    const event = events.find((one) => one.type === 'cast');
    if (!event) continue;
    const caster = creatureById(context.table, event.who.id);
    const move = replay && 'move' in replay ? replay.move : undefined;
    if (!event.sheet || !caster || move?.type !== 'action') break;
    const creatures = caught(context, caster, { ...move.action, targets: undefined }, input.target);
    return castAt(context, caster, move.action, creatures, input, event.sheet);
  }
  return refuse('I find no recent `/cast` whose caster is still here. Use `/damage` or `/apply`.');
}

export const cast = command({
  name: 'cast',
  description: "Cast a spell by name, or give its save, damage and condition. Every target's roll is made",
  examples: [
    '/cast name:Magic Missile target:Orc',
    '/cast target:Goblin save:reflex dc:14 damage:3d6 fire',
    '/cast target:party condition:blessed duration:1 minute concentration:true',
  ],
  who: 'table',
  needs: 'party',
  options,
  change(context, typed) {
    const input = withLine(context, typed);
    if (input.late) return addLateTargets(context, input);
    const caster = actor(context, input.by, 'Who casts?');
    const spell = spellOf(context, caster, input);
    const gestures = { ...spell.spell, somatic: input.somatic ?? spell.spell?.somatic };
    // Nobody is asked for the targets or the numbers of a spell that they could not cast.
    requireNoObstacle(obstacleTo(context, caster, { ...spell, spell: gestures }), input.force);
    const creatures = oneForEachStep(spell, caught(context, caster, spell, input.target));
    return castAt(
      context,
      caster,
      withCasterNumbers(caster, withExcessNoted(spell, creatures.length), input),
      creatures,
      input,
    );
  },
});
