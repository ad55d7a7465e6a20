import type { InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, flag, internal, text } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { withClassBonuses } from '../../src/content/classes/actions.ts';
import type { Twist } from '../../src/content/classes/feature.ts';
import { USUAL_CHOICE } from '../../src/content/spells/spell.ts';
import { findEffect } from '../../src/engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { countsSlots } from '../../src/engine/actions/resources.ts';
import { likelyActor } from '../../src/input/actor.ts';
import { AIMING, aim, chosen, note, withEffect } from '../../src/input/aiming.ts';
import { atLevel, CASTER_OPTIONS, withCasterNumbers, withSlot } from '../../src/input/caster.ts';
import { completeCreatures } from '../../src/input/creatures.ts';
import { askAboutExcess, EXCESS, slotForAll } from '../../src/input/excess-targets.ts';
import { ask } from '../../src/input/facts.ts';
import { targetOfLastHit } from '../../src/input/follow-ups.ts';
import type { NamedAction } from '../../src/input/known-actions.ts';
import { grantedBy } from '../../src/input/known-actions.ts';
import { asLateReaction } from '../../src/input/reactions.ts';
import { costOf } from '../../src/input/rolls.ts';
import { SpellNames } from '../../src/input/spell-names.ts';
import { SPELL_OPTIONS, withOptions } from '../../src/input/spell-options.ts';
import { spellsOf } from '../../src/input/spells.ts';
import { impose, TWISTS, twistsCalledFor, withTwists } from '../../src/input/twists.ts';
import { needsWeapon, weaponFor, withWeapon } from '../../src/input/weapon-spells.ts';
import type { Action, Effect, Target } from '../../src/model/action.ts';
import { EDITIONS } from '../../src/model/classes.ts';
import type { Creature } from '../../src/model/creature.ts';
import { literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

const completeSpells: Completer = (context, typed, { by }) =>
  new SpellNames(context, likelyActor(context, by)).suggest(typed);

export const CASTING = {
  name: {
    ...text('The spell, or a whole line: fireball on kobolds at level 4. Any option goes over it', completeSpells),
    otherwise: 'target',
  },
  target: text('Who is caught: a name, a list or a group', completeCreatures),
  level: CASTER_OPTIONS.level,
  ...SPELL_OPTIONS,
  modifier: CASTER_OPTIONS.modifier,
  tier: CASTER_OPTIONS.tier,
  ...AIMING,
  ...TWISTS,
  late: flag('Add these targets, such as a hidden one, to the latest spell, with its dice (DM)'),
  excess: EXCESS,
  meant: internal(text('The spell that was meant by a name that is not exact')),
};
type Input = InputOf<typeof CASTING>;

function unknownSpellNote(name: string | undefined): Effect {
  if (!name) return note('All that it does, since neither a name nor an effect was given.');
  const edition = EDITIONS.find((one) => spellsOf(one).exact(name));
  const why = edition ? `I know that spell only in the ${edition} edition` : "I don't know that spell";
  return note(`All that it does, since ${why}. /homebrew save teaches it to me.`);
}

function requireRoll({ effects }: Action, input: Input): void {
  if ((['save', 'lasting', 'dispel', 'summon'] as const).some((type) => findEffect(effects, type))) return;
  const ofSaves = ['dc', 'repeat', ...(findEffect(effects, 'attack') ? [] : (['roll', 'total'] as const))] as const;
  const stray = ofSaves.find((option) => input[option] !== undefined);
  if (stray)
    refuse(
      `\`${stray}\` is about the targets' save. Give \`save\` too, such as \`reflex\`; for a spell attack, use \`/attack\`.`,
    );
}

/** It does what the options say, and takes a slot only if `level` tells which. */
export function unknownSpell(caster: Creature, name: string | undefined, input: Input): Action {
  const spell: Action = { name, kind: 'spell', cost: 'action', spell: {}, effects: [] };
  return input.level && countsSlots(caster.sheet) ? withSlot(caster, spell, input.level, input) : spell;
}

function aimSpell(
  context: Context,
  caster: Creature,
  base: Action,
  input: Input,
  change = (spell: Action): Action => spell,
): Outcome {
  const given = withOptions(context, caster, base, input);
  requireRoll(given, input);
  const merged = change(given.effects.length ? given : withEffect(given, unknownSpellNote(base.name)));
  const gestures = merged.spell && { ...merged.spell, somatic: input.somatic ?? merged.spell.somatic };
  const spell = { ...merged, cost: costOf(context, caster, merged, input), spell: gestures };
  // Nobody is asked for the targets or the numbers of a spell that they could not cast.
  requireNoObstacle(obstacleTo(context, caster, spell), input.force);
  const target = input.target ?? targetOfLastHit(context, caster, spell);
  return aim(context, caster, spell, { ...input, target }, (aimed) => withCasterNumbers(caster, aimed, input));
}

/** With what the caster's features do to a new casting. */
export function castWith(context: Context, caster: Creature, base: Action, input: Input): Outcome {
  if (!caster.sheet.classes) return aimSpell(context, caster, base, input);
  let applied: Twist[] = [];
  const facts = {
    ...input,
    impose: (spell: Action, targets: Target[]): void => impose(context, caster, spell, applied, targets, input),
  };
  const outcome = aimSpell(context, caster, base, facts, (spell) => {
    const twisted = withTwists(caster, spell, twistsCalledFor(caster, input), input);
    applied = twisted.applied;
    return twisted.action;
  });
  if (!('move' in outcome) || outcome.move.type !== 'action') return outcome;
  const { move } = outcome;
  const isOnOthers = move.targets.some(({ id }) => id !== caster.id);
  const action = isOnOthers ? withClassBonuses(move.action, caster.sheet, 'spellsOnOthers') : move.action;
  return { ...outcome, move: { ...move, action } };
}

/** While a spell lasts, its name means what it grants, unless `level` asks for a new casting. */
function furtherUse(caster: Creature, spell: NamedAction, input: Input): Action | undefined {
  const granted = input.level ? [] : grantedBy(caster, spell.name);
  const [first, second] = granted;
  if (!second) return first;
  const choices = granted.map(({ name }) => ({ label: name, value: name }));
  return (
    granted.find(({ name }) => name === input.choice) ?? ask(`Which for ${literal(spell.name)}?`, 'choice', choices)
  );
}

const refuseMetamagic = ({ name }: NamedAction): never =>
  refuse(
    `I add Metamagic only to a new casting that answers nothing. Use ${literal(name)} without it; \`/resource\` takes off any points.`,
  );

const RITUAL = /^\(?(as an? )?ritual\)?$/i;

const asRitual = (spell: Action): Action =>
  withEffect(
    { ...spell, spends: undefined, castingTime: '10 minutes more' },
    note('Whether they can cast it as a ritual. No slot was spent.'),
  );

/** `head` is what the line holds beside the name and its clauses: a choice or a target. */
export function castKnown(context: Context, caster: Creature, known: NamedAction, head: string, input: Input): Outcome {
  const late = asLateReaction(context, caster, known, head, input);
  if (late) return input.metamagic ? refuseMetamagic(known) : late;
  if (RITUAL.test(head)) return aimSpell(context, caster, asRitual(known), input);
  const again = furtherUse(caster, known, input);
  const armed = needsWeapon(known) ? weaponFor(context, caster, known, head, input) : undefined;
  const hints = [input.type, input.condition, USUAL_CHOICE];
  const { action, target } = armed ? { action: known, ...armed } : chosen(context, again ?? known, head, input, hints);
  if (again && input.metamagic) refuseMetamagic(known);
  if (again) return aimSpell(context, caster, action, { ...input, target });
  const names = new SpellNames(context, caster);
  const level = slotForAll(input.excess) ?? input.level;
  let spell = withClassBonuses(atLevel(caster, action, { ...input, level }, names.listed(known)), caster.sheet);
  if (armed) spell = withWeapon(caster, withCasterNumbers(caster, spell, input), armed.weapon);
  const unlisted = note('Whether they know it: it is not among the spells on their sheet.', !caster.owner || undefined);
  const told = names.isUnlisted(known) ? withEffect(spell, unlisted) : spell;
  const outcome = castWith(context, caster, told, { ...input, level, target });
  const move = 'move' in outcome ? outcome.move : undefined;
  if (move?.type === 'action' && !move.place && !input.excess && !input.force) askAboutExcess(caster, known, move);
  return outcome;
}
