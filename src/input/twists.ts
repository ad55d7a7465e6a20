// Metamagic and its like: which a casting calls for, what they cost, and whom they are for.
import type { Context } from '../app/context.ts';
import { internal, text } from '../app/options.ts';
import { twistsOf } from '../content/classes/actions.ts';
import type { Twist } from '../content/classes/feature.ts';
import { resourceById, usesLeft } from '../engine/actions/resources.ts';
import { isNamed } from '../engine/conditions/lasting.ts';
import { creatureById } from '../engine/scene.ts';
import type { Action, Effect, Target } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import type { DamageType } from '../model/terms.ts';
import { bold, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { capitalised, listed } from '../text/words.ts';
import { ask, isPicked } from './ask.ts';

export const TWISTS = {
  metamagic: internal(text('The Metamagic options, such as quickened')),
  spared: internal(text('The ids of the allies whom the spell spares')),
  singled: internal(text('The id of the target whom a Metamagic option is for')),
};

interface Input {
  metamagic?: string;
  spared?: string;
  singled?: string;
  type?: DamageType;
  force?: boolean;
}

const patternOf = ({ words }: Twist): RegExp =>
  new RegExp(`(?:,? (?:with|as|and|using)(?= ))?(?:^|,? )\\(?(?:${words.join('|')})(?: spell)?\\)?(?=,? |$)`, 'i');

/** Takes words such as "quickened" out of a line, unless they are all of it or belong to a name. */
export function takeTwists({ visible }: Context, { sheet }: Creature, line: string): { rest: string; found: string[] } {
  const names = [...visible, ...(sheet.spells ?? [])].map(({ name }) => name);
  const found: string[] = [];
  let rest = line;
  for (const twist of sheet.classes ? twistsOf(sheet).filter(({ words }) => words.length) : []) {
    const pattern = patternOf(twist);
    const left = rest.replace(pattern, '').replace(/^,? /, '');
    if (left === rest || !left || names.some((name) => pattern.test(name) && fold(line).includes(fold(name)))) continue;
    found.push(twist.name);
    rest = left;
  }
  return { rest, found };
}

const isReadied = ({ applications }: Creature, { name }: Twist): boolean =>
  applications.some((one) => isNamed(one, name));

/** One that was readied stands in the way of every spell, so the way out is told. */
const refuseTwist = (caster: Creature, twist: Twist, why: string): never =>
  refuse(`${twist.name} ${why}${isReadied(caster, twist) ? ` \`/clear ${twist.name}\` takes it back.` : ''}`);

/** Those that were named or readied, and those that need no asking for. */
export const twistsCalledFor = (caster: Creature, { metamagic = '' }: Input): Twist[] =>
  caster.sheet.classes
    ? twistsOf(caster.sheet).filter(
        (one) => !one.words.length || patternOf(one).test(metamagic) || isReadied(caster, one),
      )
    : [];

function requireType({ name, types }: Twist, type?: DamageType): void {
  if (!types || (type && types.includes(type))) return;
  if (type) refuse(`${name} gives ${listed(types, 'or', types.length)} damage.`);
  ask(
    `Which damage does ${name} give?`,
    'type',
    types.map((value) => ({ label: capitalised(value), value })),
  );
}

/** The spell as they leave it, with their price among its effects. Those that do not fit it are left out of `applied`. */
export function withTwists(
  caster: Creature,
  spell: Action,
  twists: Twist[],
  input: Input,
): { action: Action; applied: Twist[] } {
  let [action, owed] = [spell, new Map<string, number>()];
  const applied: Twist[] = [];
  for (const twist of twists) {
    const { name, words, spends, fits } = twist;
    const resource = spends ? resourceById(caster, spends) : undefined;
    const left = resource ? usesLeft(caster, resource) : 0;
    const changed = twist.change(action, { type: input.type, gone: (resource?.max ?? 0) - left });
    if (!changed) {
      if (words.length) refuseTwist(caster, twist, `is for ${fits}, which ${literal(spell.name ?? 'this')} is not.`);
      continue;
    }
    requireType(twist, input.type);
    const total = (owed.get(spends ?? '') ?? 0) + (twist.price?.(action) ?? 1);
    if (resource && left < Math.max(1, total) && !input.force)
      refuse(
        `${bold(caster.name)} has ${left} of ${literal(resource.name)} left, and that takes ${Math.max(1, total)}. The DM can overrule this with \`force:true\`.`,
      );
    if (resource && total) owed = owed.set(resource.id, total);
    const used: Effect[] = isReadied(caster, twist) ? [{ type: 'end', self: true, name }] : [];
    action = { ...changed, effects: [...changed.effects, ...used] };
    applied.push(twist);
  }
  const named = applied.flatMap(({ name, words }) => (words.length ? name : []));
  const told: Effect[] = named.length ? [{ type: 'note', text: `With ${listed(named)}.`, applied: true }] : [];
  const paid = [...owed].map(([resource, amount]): Effect => ({ type: 'spend', self: true, resource, amount }));
  return { action: { ...action, effects: [...action.effects, ...told, ...paid] }, applied };
}

function idsFor(
  context: Context,
  caster: Creature,
  spell: Action,
  { name, imposes }: Twist,
  targets: Target[],
  input: Input,
): string[] {
  const creatures = [...new Set(targets.flatMap(({ id }) => creatureById(context.table, id) ?? []))];
  const fitting =
    imposes?.on === 'allies' ? creatures.filter((one) => one !== caster && one.side === caster.side) : creatures;
  const most = imposes?.on === 'one' ? 1 : (imposes?.most?.(spell) ?? fitting.length);
  if (fitting.length <= most) return fitting.map(({ id }) => id);
  const fills = imposes?.on === 'one' ? 'singled' : 'spared';
  const choices = fitting.map(({ id, name: label }) => ({ label, value: id }));
  const picks =
    input[fills] ?? ask(`Whom is ${name} for?${most > 1 ? ` Pick up to ${most}.` : ''}`, fills, choices, most > 1);
  const picked = fitting.filter(({ id }) => isPicked(picks, id));
  return picked.length > most ? refuse(`${name} is for ${most} at most here.`) : picked.map(({ id }) => id);
}

/** Marks the targets with what the twists do for each. It asks if there are more than one of them can serve. */
export function impose(
  context: Context,
  caster: Creature,
  spell: Action,
  twists: Twist[],
  targets: Target[],
  input: Input,
): void {
  for (const twist of twists) {
    if (new Set(targets.map(({ id }) => id)).size < (twist.leastTargets ?? 0))
      refuseTwist(caster, twist, 'needs a second target. Name both.');
    if (!twist.imposes) continue;
    const { effect, spends } = twist.imposes;
    const open = targets.filter(({ imposed }) => !imposed);
    const ids = idsFor(context, caster, spell, twist, open, input);
    if (!ids.length && twist.words.length)
      refuseTwist(
        caster,
        twist,
        `would be wasted: ${twist.imposes.on === 'allies' ? 'no ally is among the targets' : 'there is no target'}.`,
      );
    for (const target of open) if (ids.includes(target.id)) target.imposed = { effect, spends, cause: twist.name };
  }
}
