// From the name of a reaction to the earlier event that it answers, and what it costs.

import { requireDm } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import type { Outcome } from '../app/outcome.ts';
import { CLASSES } from '../content/classes/basics.ts';
import type { NamedReaction } from '../content/reactions.ts';
import { PLAIN_FEATURES, reactionSpells, reactionsAmong, reactionsOn } from '../content/reactions.ts';
import { requireNoObstacle } from '../engine/actions/obstacles.ts';
import { resourceById, slotsLeft, usesLeft } from '../engine/actions/resources.ts';
import { isAlive, isMarker } from '../engine/creatures/stats.ts';
import { levelFor, takesSlot } from '../engine/reactions/costs.ts';
import { doerOf } from '../engine/reactions/openings.ts';
import { creatureById } from '../engine/scene.ts';
import { editionOf } from '../engine/settings.ts';
import { bestOf, type Opening, openingsFor } from '../history/late-reaction.ts';
import { wouldBeTaken } from '../history/trial.ts';
import { srdActions } from '../importers/srd.ts';
import { memoised } from '../memoised.ts';
import type { Creature } from '../model/creature.ts';
import type { Reaction } from '../model/reaction.ts';
import type { Sheet } from '../model/sheet.ts';
import { bold, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { ask } from './ask.ts';
import { creaturesNamed, onlyOne } from './creatures.ts';
import { actionsFor, bareName, type NamedAction } from './known-actions.ts';
import { choiceOf, unlessDeadOrMarker } from './targets.ts';

function reactionsOfSheet({ table }: Context, sheet: Sheet): NamedReaction[] {
  const edition = editionOf(table.settings, sheet);
  const listed = reactionsOn(sheet, edition);
  return sheet.srd ? [...listed, ...reactionsAmong(srdActions(sheet.srd), edition)] : listed;
}

/** Those that its sheet or its stat block gives it. One that has changed form may answer what came before that. */
export function ownReactions(context: Context, { sheet, form }: Creature): NamedReaction[] {
  const present = reactionsOfSheet(context, sheet);
  const former = form ? reactionsOfSheet(context, form.own.sheet) : [];
  return [...present, ...former.filter(({ name }) => !present.some((one) => one.name === name))];
}

/** The creature as it pays for a late reaction. */
export const inOwnShape = (creature: Creature): Creature =>
  creature.form ? { ...creature, sheet: creature.form.own.sheet, used: creature.form.own.used } : creature;

/** A bard whose college nobody has named may be said to have Cutting Words. */
const withUsualSubclasses = memoised(
  (sheet: Sheet): Sheet => ({
    ...sheet,
    classes: sheet.classes?.map((one) => ({ ...one, subclass: one.subclass ?? CLASSES[one.name].subclass[0] })),
  }),
);

/** Anyone may be said to cast a spell, and a sheet with no class may have any feature. The DM's `force` gives any. */
export function possibleReactions(context: Context, creature: Creature, force?: boolean): NamedReaction[] {
  const own = ownReactions(context, creature);
  const actions = actionsFor(creature);
  const actionNamed = (name: string): (typeof actions)[number] | undefined =>
    actions.find((one) => keyOf(bareName(one.name)) === keyOf(name));
  const spells = reactionSpells(editionOf(context.table.settings, creature.sheet));
  const features = PLAIN_FEATURES.flatMap((feature) => {
    const action = actionNamed(feature.name);
    return action || force || !creature.sheet.classes?.length ? { ...feature, spends: action?.spends } : [];
  });
  const ofSubclass = reactionsOfSheet(context, withUsualSubclasses(creature.sheet));
  // A shield guardian's Shield is not the spell.
  const others = [...ofSubclass, ...spells.filter(({ name }) => actionNamed(name)?.kind !== 'other'), ...features];
  const all = [...own, ...others];
  return all.filter(({ name }, index) => all.findIndex((one) => one.name === name) === index);
}

/** One name may stand for several, as Cutting Words does for a roll and for damage. */
export function reactionsNamed(reactions: NamedReaction[], text: string): NamedReaction[] {
  const plain = (name: string): string => keyOf(name.replace(/[()]/g, ''));
  const key = plain(text);
  return reactions.filter(({ name }) => plain(name) === key || keyOf(bareName(name)) === key);
}

export interface ReactionInput {
  /** Whose attack, spell or damage it answers. */
  target?: string;
  /** The answer to the question of whom an attack is redirected at. */
  at?: string;
  level?: number;
  dc?: number;
  /** The answer to the question of an unknown spell's level. */
  choice?: string;
  force?: boolean;
}

/** By what is left now, so that it never takes a slot or a use that a later command has had. */
export function settleCost(
  creature: Creature,
  reaction: Reaction,
  { level, force }: ReactionInput,
): number | undefined {
  const { spell, spends } = reaction;
  const [who, what] = [bold(creature.name), literal(reaction.name ?? 'That')];
  const lacks = (text: string): void => requireNoObstacle({ text: `${who} ${text}` }, force);
  const resource = spends && resourceById(creature, spends);
  if (resource && !usesLeft(creature, resource)) lacks(`has no use of ${literal(resource.name)} left.`);
  if (!spell) return level ? refuse(`${what} takes no spell slot. Leave \`level\` out.`) : undefined;
  if (level && level < spell.level)
    refuse(`${what} is a level ${spell.level} spell, and needs a slot of that \`level\` or higher.`);
  const slot = level ?? levelFor(creature, reaction);
  if (!slot) lacks(`has no spell slot left of level ${spell.level} or higher.`);
  else if (takesSlot(creature, reaction) && !slotsLeft(creature, slot)) lacks(`has no level ${slot} slot left.`);
  return slot ?? spell.level;
}

const numbers = (from: number, to: number): { label: string; value: string }[] =>
  Array.from({ length: to - from + 1 }, (_, index) => String(from + index)).map((value) => ({ label: value, value }));

export const needsDc = ({ sheet }: Creature, { change }: Reaction): boolean =>
  !sheet.spellDc && (change.type === 'retort' || (change.type === 'counter' && change.bySave === true));

function withDc(creature: Creature, reaction: Reaction, dc?: number): Reaction {
  if (!dc && needsDc(creature, reaction))
    ask(
      `What is ${bold(creature.name)}'s spell save DC? To keep it on the sheet, \`/edit\` its \`spelldc\`.`,
      'dc',
      numbers(8, 25),
    );
  return dc && reaction.spell ? { ...reaction, spell: { ...reaction.spell, dc } } : reaction;
}

function unknownLevel({ reaction: { change }, isUnsure }: Opening, choice?: string): number | undefined {
  if (change.type !== 'counter' || change.bySave || !isUnsure) return undefined;
  if (choice && /^\d$/.test(choice)) return Number(choice);
  return ask('At what level was that spell cast? I was not told, so ask the DM if you do not know.', 'choice', [
    { label: 'A cantrip', value: '0' },
    ...numbers(1, 9),
  ]);
}

/** The attacker is offered first, and an ally only if typed. */
function redirectedAt(
  context: Context,
  reactor: Creature,
  { reaction, event }: Opening,
  typed?: string,
): string | undefined {
  if (reaction.change.type !== 'redirect') return undefined;
  const isFoe = (one: Creature): boolean => one.side !== reactor.side && isAlive(one) && !isMarker(one);
  const [attacker] = context.visible.filter(({ id }) => id === doerOf(event));
  const others = context.visible.filter((one) => one !== attacker && isFoe(one));
  if (typed) return onlyOne(creaturesNamed(context, typed, unlessDeadOrMarker), 'name').id;
  if (!others.length) return attacker?.id;
  const choices = [attacker ?? [], others].flat().map((one) => choiceOf(context, one));
  return ask(`${literal(reaction.name ?? 'Redirect it')} at whom?`, 'at', choices);
}

/** Whether it could have been taken then, and its reaction has not gone on something else since. */
export function isStillPossible(context: Context, reactor: Creature, { entry, moment, reaction }: Opening): boolean {
  const slot = levelFor(inOwnShape(reactor), reaction);
  return wouldBeTaken(context, { type: 'reaction', entry, creature: reactor.id, moment, reaction, slot });
}

export function answerOpening(context: Context, creature: Creature, opening: Opening, input: ReactionInput): Outcome {
  const { entry, moment } = opening;
  if (input.force) requireDm(context, 'use `force`');
  const plan = {
    creature: creature.id,
    moment,
    slot: settleCost(inOwnShape(creature), opening.reaction, input),
    reaction: withDc(inOwnShape(creature), opening.reaction, input.dc),
    spellLevel: unknownLevel(opening, input.choice),
    target: redirectedAt(context, creature, opening, input.at ?? input.target),
    force: input.force,
  };
  const isSecret = !creature.owner && (input.dc ?? input.level ?? input.force) !== undefined;
  const isHidden = [moment.who, moment.other, plan.target].some((id) => creatureById(context.table, id)?.hidden);
  return { amendment: { type: 'reaction', entry, ...plan }, holdsNoSecret: !isSecret && !isHidden };
}

/** Unless a target is named, nobody is taken to counter or spoil what an ally does. */
export function isAgainstFoe({ table }: Context, reactor: Creature, { event, reaction }: Opening): boolean {
  const doer = creatureById(table, doerOf(event));
  const isOwn = event.who.id === reactor.id || reaction.change.type === 'guard' || doer === reactor;
  return isOwn || doer?.side !== reactor.side;
}

/** Nothing if there is nothing for these to answer. */
export function lateReaction(
  context: Context,
  creature: Creature,
  reactions: Reaction[],
  input: ReactionInput,
): Outcome | undefined {
  if (!context.table.fight || !reactions.length) return undefined;
  const namesDoer = reactions[0]?.change.type !== 'redirect';
  const named =
    input.target && namesDoer ? creaturesNamed(context, input.target).filter((one) => one !== creature) : [];
  const accepts = (opening: Opening): boolean =>
    named.length
      ? named.some(({ id }) => id === doerOf(opening.event) || id === opening.event.other?.id)
      : isAgainstFoe(context, creature, opening);
  const best = bestOf(openingsFor(context, creature, reactions, { accepts }), reactions);
  return best && answerOpening(context, creature, best, input);
}

/** For `/cast` and `/use`, where `head` may be the target. Options that only an action of its own could take keep it from coming late. */
export function asLateReaction(
  context: Context,
  creature: Creature,
  { name, cost }: Pick<NamedAction, 'name' | 'cost'>,
  head: string,
  input: ReactionInput & { roll?: unknown; total?: unknown; damage?: unknown; private?: boolean; as?: string },
): Outcome | undefined {
  const { roll, total, damage, as = 'reaction' } = input;
  if ((cost && cost !== 'reaction') || as !== 'reaction' || (roll ?? total ?? damage ?? input.private))
    return undefined;
  const reactions = reactionsNamed(possibleReactions(context, creature), name);
  return lateReaction(context, creature, reactions, { ...input, target: input.target ?? head });
}
