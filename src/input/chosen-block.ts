// Which stat block an action summons or gives as a form, and how many: as typed, or else asked for.

import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { internal, text, whole } from '../app/options.ts';
import type { Outcome } from '../app/outcome.ts';
import { SPIRITS } from '../content/companions/spirits.ts';
import { findEffect, ofType } from '../engine/actions/effect-tree.ts';
import { holding } from '../engine/conditions/held.ts';
import { sheetInPlay } from '../importers/stored.ts';
import type { Action, Effect } from '../model/action.ts';
import type { ChosenBlock } from '../model/chosen-block.ts';
import type { Summon, SummonedKind, Transform } from '../model/companion-terms.ts';
import type { Creature } from '../model/creature.ts';
import { LIMITS } from '../model/limits.ts';
import type { Monster } from '../model/monster.ts';
import type { SavedAttack, Sheet } from '../model/sheet.ts';
import { Lookup } from '../text/lookup.ts';
import { bold, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf, wholeNumber } from '../text/typed.ts';
import { singularsOf } from '../text/words.ts';
import { kindWords } from '../view/summon-words.ts';
import { ask } from './ask.ts';
import { fits, type Outline, srdOutlines } from './block-kinds.ts';
import { choiceOf, kindsAllowed, mayGoBeyond, mostOf, type Offering, offered } from './block-menu.ts';
import { bareName } from './known-actions.ts';
import { KnownMonsters } from './monsters.ts';
import { namesAt } from './names.ts';
import { countedIn } from './newcomers.ts';

export const BLOCK_OPTIONS = {
  into: internal(text('The stat block as it was typed, perhaps with a number')),
  picked: internal(text('The stat block that was picked from a menu')),
  many: internal(whole('How many are summoned', 1, LIMITS.count)),
};
type Input = InputOf<typeof BLOCK_OPTIONS> & { target?: string; force?: boolean } & Partial<
    Record<'save' | 'roll' | 'total', unknown>
  >;

const blockEffectIn = (effects: Effect[]): Summon | Transform | undefined =>
  findEffect(effects, 'summon') ?? findEffect(effects, 'transform');

/** Takes the stat block out of what was read as targets: "8 wolves", "into a bear", "Ogre into a frog". */
export function withBlockNamed<Given extends Input>(context: Context, action: Action, input: Given): Given {
  const effect = input.target && blockEffectIn(action.effects);
  if (!input.target || !effect) return input;
  const hasTargets = effect.type === 'transform' && action.targets !== 'self';
  if (hasTargets && namesAt(context).knowsExactly(input.target)) return input;
  const [, target, into] = /^(?:(.*) )?(?:into|as) (.+)$/i.exec(input.target) ?? [];
  if (hasTargets) return into ? { ...input, target, into } : input;
  // The user may have named themselves, though a Wolf at the table does not stop "wolf" from meaning the stat block.
  const isCreature =
    input.target.startsWith('#') || (namesAt(context).knowsExactly(input.target) && !isMonster(context, input.target));
  return { ...input, target: undefined, into: into ?? (isCreature ? input.into : input.target) };
}

/** Anyone may call on the SRD's monsters, since the table sees it done. */
export const summonable = (context: Context): KnownMonsters => new KnownMonsters(context, undefined, true);

export const namesIn = (text: string): string[] => [text, ...singularsOf(text)];

const isMonster = (context: Context, text: string): boolean =>
  namesIn(text).some((name) => summonable(context).exact(name));

export function blockOf(monster: Monster): ChosenBlock {
  const sheet = sheetInPlay(monster) ?? monster.sheet;
  return sheet.maxHp ? { name: monster.name, sheet } : refuse(`${bold(monster.name)} has no hit points.`);
}

type Request = Offering & { input: Input };

/** By its whole name among all monsters, or else by a part of the name of one that is offered. */
function meant(context: Context, typed: string, blocks: Outline[], menu: (some: Outline[]) => string): string {
  for (const name of namesIn(typed)) {
    const exact = blocks.find((one) => keyOf(one.name) === keyOf(name)) ?? summonable(context).exact(name)?.monster;
    const bearing = blocks.filter((one) =>
      one.name
        .toLowerCase()
        .split(/[ ()]+/)
        .includes(name.toLowerCase()),
    );
    if (exact && (blocks.some((one) => one.name === exact.name) || !bearing.length)) return exact.name;
    if (bearing.length) return menu(bearing);
  }
  const entries = blocks.map(({ name }) => ({ name, value: name }));
  return new Lookup('stat block for that', entries, 'Leave it out, and a menu asks.').find(typed);
}

function savedAttackOf({ name = '', range, effects }: Action): SavedAttack[] {
  return ofType(effects, 'attack').map(({ bonus = 0, ability, hit }) => ({
    name,
    bonus,
    ability,
    damage: ofType(hit, 'damage').flatMap(({ amounts }) => amounts.map(({ dice, type }) => ({ dice, type }))),
    reach: range?.reach,
    distance: range?.feet,
  }));
}

function spiritBlock(name: string, sheet: Sheet, withNumbers: (action: Action) => Action): ChosenBlock {
  const actions = sheet.actions?.map((action) => ({ ...withNumbers(action), name: action.name }));
  return { name: bareName(name), sheet: { ...sheet, actions, attacks: actions?.flatMap(savedAttackOf) } };
}

function countOf(request: Request, kind: SummonedKind | undefined, name: string, typed?: number): string {
  const { action, effect, input } = request;
  const most = kind ? mostOf(request, kind) : '1';
  const count = typed ?? input.many;
  if (count && count > Number(most) && !input.force)
    refuse(
      `${literal(action.name ?? 'That')} brings at most ${most} of ${bold(name)}${action.spell ? ' with that slot' : ''}. The DM can overrule this with \`force:true\`.`,
    );
  if (count || effect.type !== 'summon' || !effect.upTo || !(Number(most) > 1)) return String(count ?? most);
  const counts = Array.from({ length: Number(most) }, (_, index) => String(Number(most) - index));
  return ask(
    `How many of ${bold(name)}?`,
    'many',
    counts.map((value) => ({ label: value, value })),
  );
}

/** An ally is willing, unless it is charmed or the options speak of a save. */
const areWilling = ({ context, actor, input }: Request, targets: Creature[]): boolean =>
  (input.save ?? input.roll ?? input.total) === undefined &&
  targets.every((one) => one.side === actor.side && !holding(context.rules, one, 'charmed'));

const withoutSave = (effect: Effect): Effect[] =>
  effect.type === 'save' && effect.fail.every(({ type }) => type === 'transform') ? effect.fail : [effect];

/** Adds the stat block to the move of an action that needs one. `withNumbers` fills in the caster's numbers. */
export function withBlock(
  context: Context,
  outcome: Outcome,
  { actor, targets }: { actor: Creature; targets: Creature[] },
  input: Input,
  withNumbers: (action: Action) => Action,
): Outcome {
  const move = 'move' in outcome && outcome.move.type === 'action' ? outcome.move : undefined;
  const effect = move && blockEffectIn(move.action.effects);
  if (!move || !effect) return outcome;
  const { action } = move;
  const request = { context, actor, action, effect, input, kinds: kindsAllowed(context, action, effect, targets) };
  const blocks = offered(request, targets);
  const counted = input.into ? countedIn(input.into) : undefined;
  const typed = counted?.name ?? input.into;
  const menu = (some: Outline[]): string => {
    const [only, second] = some;
    if (!only) refuse(`I know no stat block that ${literal(action.name ?? 'it')} could bring.`);
    const question = `${effect.type === 'summon' ? 'What does' : 'Which form does'} ${literal(action.name ?? 'it')} bring?`;
    return second
      ? ask(
          question,
          'picked',
          some.map((one) => choiceOf(request, one)),
        )
      : only.name;
  };
  const name = input.picked ?? (typed ? meant(context, typed, blocks, menu) : menu(blocks));
  const spirit = blocks.some((one) => one.name === name) && SPIRITS.get(name);
  const slot = action.spell?.slot ?? action.spell?.level ?? 0;
  const block = spirit
    ? spiritBlock(name, spirit(slot), withNumbers)
    : blockOf(summonable(context).find(name, 'A bestiary can hold it: `/bestiary import`.').monster);
  const outline = { ...block.sheet, ...(block.sheet.srd && srdOutlines().find((one) => one.name === name)), name };
  const kind = request.kinds.findLast((one) => fits(outline, one));
  const notes: string[] = [];
  if (!kind && mayGoBeyond(request) && outline.type === 'beast') notes.push('Whether their circle allows that form.');
  else if (!kind && !input.force) {
    const allowed = new Set(request.kinds.toReversed().slice(0, 4).map(kindWords));
    refuse(
      `${literal(action.name ?? 'That')} can't bring ${bold(name)} here. It takes: ${[...allowed].join('; ')}. The DM can overrule this with \`force:true\`.`,
    );
  }
  if (kind?.cannot && !('can' in outline)) notes.push(`Whether that form can ${kind.cannot.join(' or ')}.`);
  const number = counted && wholeNumber(counted.number, 'The number', 1, LIMITS.count);
  const count = effect.type === 'summon' ? countOf(request, kind, name, number) : undefined;
  const own = areWilling(request, targets) ? action.effects.flatMap(withoutSave) : action.effects;
  const effects = [...own, ...notes.map((text): Effect => ({ type: 'note', text }))];
  return { ...outcome, move: { ...move, action: { ...action, effects }, block: { ...block, count } } };
}
