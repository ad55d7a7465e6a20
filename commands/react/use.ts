import { requireDm } from '../../src/app/access.ts';
import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, flag, internal, parsed, text, whole } from '../../src/app/options.ts';
import type { Outcome } from '../../src/app/outcome.ts';
import { CLASS_REACTIONS, type NamedReaction } from '../../src/content/reactions.ts';
import { countsSlots } from '../../src/engine/actions/resources.ts';
import { attemptOf } from '../../src/engine/reactions/costs.ts';
import { type Opening, openingsFor } from '../../src/history/late-reaction.ts';
import { byIn, leadingName, readClauses } from '../../src/input/action-line.ts';
import { ask } from '../../src/input/ask.ts';
import { creaturesNamed } from '../../src/input/creatures.ts';
import { actionsFor, lookupOf, type NamedAction } from '../../src/input/known-actions.ts';
import { parseName } from '../../src/input/name.ts';
import { namesAt } from '../../src/input/names.ts';
import { pressedReaction } from '../../src/input/reaction-offers.ts';
import {
  isAgainstFoe,
  isStillPossible,
  lateReaction,
  ownReactions,
  possibleReactions,
  reactionsNamed,
  settleCost,
} from '../../src/input/reactions.ts';
import { reactor } from '../../src/input/reactor.ts';
import { ACTING } from '../../src/input/rolls.ts';
import { SpellNames } from '../../src/input/spell-names.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Change, Reaction } from '../../src/model/reaction.ts';
import { bold, literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';
import { useAction } from '../actions/use.ts';
import { ENTRY } from '../buttons/receipt.ts';

const completeReactions: Completer = (context, typed, { by }) => {
  const named = by ? creaturesNamed(context, by) : context.viewer.isDm ? context.visible : context.own;
  const names = named
    .flatMap((one) => (context.controls(one) ? ownReactions(context, one) : []))
    .map(({ name }) => name);
  return [...new Set([...names, 'Shield'])].filter((name) => keyOf(name).includes(keyOf(typed)));
};

const options = {
  name: {
    ...parsed('Such as Shield, Counterspell at level 5, Uncanny Dodge or Legendary Resistance', parseName),
    complete: completeReactions,
  },
  ac: whole('What it adds to your AC until your next turn starts', 1, 20),
  once: flag('The AC counts against that one attack only, as for Parry'),
  level: whole('The slot, for a spell. Left out, the lowest that fits', 1, 9),
  by: { ...ACTING.by, description: 'Who reacts, if not your character' },
  force: ACTING.force,
  offer: internal(text('The offer that the button was made for')),
  entry: internal(ENTRY),
  pick: internal(whole('Which of the reactions that its receipt offers', 0, 999)),
  at: internal(text('At whom it is redirected')),
  dc: internal(whole('The spell DC', 1, 99)),
  choice: internal(text('The level of the spell that it answers')),
};
type Input = InputOf<typeof options> & { target?: string };

/** A reaction of the creature's own, or a spell if its sheet has spells or slots. Any other name is only a label. */
function countedReaction(context: Context, creature: Creature, line: string): { action?: NamedAction; rest?: string } {
  const { sheet } = creature;
  const own = lookupOf('reaction', actionsFor(creature));
  const spells = countsSlots(sheet) || sheet.spells ? new SpellNames(context, creature) : undefined;
  const { found, rest } = leadingName(line, (text) => own.exact(text) ?? spells?.exact(text)) ?? {};
  return found && (found.cost === 'reaction' || (!found.cost && found.spends)) ? { action: found, rest } : {};
}

const OPENS_CLAUSE = /^(on|at|to|vs|against|by|level|lvl|slot|\d\w*)( |$)/i;

/** A word or the start of one is enough for a reaction that the creature is known to have. */
function knownIn(context: Context, creature: Creature, { name = '', force }: Input): [NamedReaction[], string] {
  const possible = possibleReactions(context, creature, force);
  const own = [...ownReactions(context, creature), ...possible.filter(({ spends }) => spends)];
  const named = (text: string): NamedReaction[] | undefined => {
    // The editions name the monk's differently.
    const key = keyOf(text).replace(/^(deflect) ?(missile|attack)s?$/, '$1');
    const exact = reactionsNamed(possible, text);
    const found =
      exact.length || key.length < 5 ? exact : [...new Set(own)].filter((one) => keyOf(one.name).includes(key));
    return found.length ? found : undefined;
  };
  const { found = [], rest = '' } = leadingName(name, named) ?? {};
  return !rest || OPENS_CLAUSE.test(rest) || namesAt(context).mayMean(rest) ? [found, rest] : [[], ''];
}

const HIT = 'hit on them';
const SAVE = 'failed save of theirs';
const ANSWERS: Record<Change['type'], string> = {
  guard: HIT,
  halve: `${HIT}, by an attacker whom they could see,`,
  deflect: HIT,
  'spoil-roll': "foe's hit, check or damage roll",
  'spoil-damage': "foe's damage roll",
  counter: 'spell of a foe whom they could see',
  retort: 'damage to them by a creature whom they could see',
  redirect: `${HIT}, wholly deflected,`,
  succeed: SAVE,
  reroll: SAVE,
  boost: 'failed roll of theirs',
  twenty: 'failed roll of theirs',
};

function refuseUnanswered({ name: who }: Creature, { name, change, against, free }: Reaction): never {
  const kind = [against?.range, against?.weapon && 'weapon', ANSWERS[change.type]].filter(Boolean).join(' ');
  const way = free ? `\`/use ${name}\` only counts a use.` : '`/react use` with no name can just spend the reaction.';
  const byHand = kind.includes(HIT) ? ' For damage entered with `/damage`, use `/heal` or `/undo`.' : '';
  return refuse(
    `${bold(who)} has nothing to answer${name ? ` with ${literal(name)}` : ''}: I find no recent ${kind} that it applies to.${byHand} ${way}`,
  );
}

/** With `ac` or `once`, which go over what the reaction gives. */
function withGuard(known: Reaction[], { name, ac, once }: Input): Reaction[] {
  const [first] = known;
  const usual = first?.change.type === 'guard' ? first.change : undefined;
  const bonus = ac ?? usual?.ac;
  if (once && !bonus) refuse('`once` is about `ac`. Give that too.');
  return bonus ? [{ name, ...first, change: { type: 'guard', ac: bonus, once: once ?? usual?.once } }] : known;
}

/** With nothing earlier to change, it counts from now on, or is only told. */
function reactNow(context: Context, creature: Creature, [reaction]: Reaction[], input: Input): Outcome {
  const { name, force } = input;
  const move = { type: 'react', creature: creature.id, name, force } as const;
  if (reaction?.change.type === 'guard' && !reaction.change.once) {
    const { spends } = attemptOf(creature, reaction, settleCost(creature, reaction, input));
    return { move: { ...move, name: reaction.name, ac: reaction.change.ac, spends }, holdsNoSecret: true };
  }
  const { action, rest = '' } = (name && countedReaction(context, creature, name)) || {};
  const isOwn = ownReactions(context, creature).some((own) => own.name === reaction?.name);
  const isSure = reaction && (isOwn || action || reaction.spends || reaction.free || reaction.change.type === 'guard');
  if (isSure && reaction.change.type !== 'retort') refuseUnanswered(creature, reaction);
  if (action) {
    const { head, ...clauses } = readClauses(context, action.name, rest, { level: input.level });
    return useAction(context, creature, action, head, { ...clauses, force, dc: input.dc });
  }
  const lacking = creature.sheet.classes?.length && CLASS_REACTIONS.find((one) => keyOf(one) === keyOf(name ?? ''));
  if (lacking && !reaction)
    refuse(
      `${bold(creature.name)}'s classes give no ${lacking}. Check the class and its level with \`/character edit\`.`,
    );
  return { move, holdsNoSecret: true };
}

/** The DM need not name the one monster that has the reaction, if no character could be meant. */
function onlyBearer(context: Context, name: string | undefined): Creature | undefined {
  if (!name || !context.viewer.isDm || keyOf(name) === 'shield') return undefined;
  const [only, second] = context.table.creatures.filter((creature) => {
    const own = ownReactions(context, creature);
    const reaction = leadingName(name, (text) => reactionsNamed(own, text)[0])?.found;
    const accepts = (opening: Opening): boolean => isAgainstFoe(context, creature, opening);
    return reaction && (!creature.owner || openingsFor(context, creature, [reaction], { accepts }).length);
  });
  return second || only?.owner ? undefined : only;
}

const SOMETHING_ELSE = '…';

/** With no name given, a menu of the creature's own that could change something. */
function askWhichReaction(context: Context, creature: Creature): void {
  const accepts = (opening: Opening): boolean => opening.matters && isAgainstFoe(context, creature, opening);
  const own = ownReactions(context, creature);
  const open = own.length ? openingsFor(context, creature, own, { accepts }) : [];
  const choices = own
    .filter((reaction) => open.some((one) => one.reaction === reaction && isStillPossible(context, creature, one)))
    .map(({ name }) => ({ label: name, value: name }));
  const other = { label: 'Something else', detail: 'It only spends the reaction', value: SOMETHING_ELSE };
  if (choices.length) ask(`Which reaction of ${bold(creature.name)}'s?`, 'name', [...choices, other]);
}

export const reactUse = command({
  name: 'react use',
  description: 'Use a reaction, even hours late. What it answers is resolved again with the same dice',
  examples: ['/react use Shield', '/react use name:Parry ac:2 once:true'],
  who: 'table',
  needs: 'fight',
  options,
  change(context, typed) {
    const { name, entry, pick = 0, offer } = typed;
    if (typed.force) requireDm(context, 'use `force`');
    if (entry !== undefined) return pressedReaction(context, entry, pick, typed);
    if (name && !typed.ac && /^\+?\d+$/.test(name)) refuse(`For a bonus to AC, write \`ac:${Number(name)}\`.`);
    const by = typed.by ?? byIn(context, name ?? '');
    const creature = (!by && !offer && onlyBearer(context, name)) || reactor(context, { by, offer });
    if (name === SOMETHING_ELSE) return reactNow(context, creature, [], { ...typed, name: undefined });
    if (!name && !typed.ac && !typed.once) askWhichReaction(context, creature);
    const [known, rest] = knownIn(context, creature, typed);
    const { head, target, level } = readClauses(context, known[0]?.name ?? '', rest, { level: typed.level });
    const input = { ...typed, target: target ?? (head || undefined), level };
    const reactions = withGuard(known, input);
    return lateReaction(context, creature, reactions, input) ?? reactNow(context, creature, reactions, input);
  },
});
