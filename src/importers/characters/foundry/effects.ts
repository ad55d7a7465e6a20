// A Foundry character's active effects, applied to its data as Foundry applies them.

import { savesWith } from '../../../content/spells/builders.ts';
import { notation } from '../../../dice/dice.ts';
import { ABILITY } from '../../../model/abilities.ts';
import type { RollTag } from '../../../model/terms.ts';
import type { Sliced } from '../../../slices.ts';
import { lastingEffects } from '../../foundry/actor.ts';
import { applyChange, type Change, changesOf } from '../../foundry/changes.ts';
import { diceOf, type Roller } from '../../foundry/formulas.ts';
import { type FoundryItem, SKILL_KEYS } from '../../foundry/items.ts';
import { entryOf, type Loose, nameAt, oneOf, valueAt } from '../../loose.ts';
import type { Draft } from '../draft.ts';

export interface Caused extends Change {
  cause: string;
  isOfGear: boolean;
}

const PRIORITY = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** Without those of a feature that the bot applies itself. */
export function* lastingChanges(actor: Loose, items: FoundryItem[], draft: Draft): Sliced<Caused[]> {
  const changes: Caused[] = [];
  for (const { effect, item } of lastingEffects(actor, items)) {
    yield;
    const cause = item?.name || nameAt(effect, 'name') || nameAt(effect, 'label') || 'Effect';
    const isOfGear = item?.type === 'equipment' || item?.type === 'weapon';
    if (!draft.runs(cause)) changes.push(...changesOf(effect).map((change) => ({ ...change, cause, isOfGear })));
  }
  return changes.sort((a, b) => PRIORITY.indexOf(a.mode) - PRIORITY.indexOf(b.mode));
}

function rollsOf(key: string): RollTag[] | undefined {
  const [, group, name, kind] = /^(abilities|skills|attributes)\.(\w+)\.(?:(check|save)\.)?roll\.mode$/.exec(key) ?? [];
  const ability = oneOf(ABILITY.options, name);
  if (ability) return kind === 'save' ? savesWith(ability) : ['check', ability];
  const tag = entryOf<RollTag>(
    group === 'skills' ? SKILL_KEYS : { init: 'initiative', concentration: 'concentration', death: 'death' },
    name,
  );
  return tag && [tag];
}

const READ =
  /^(abilities|skills|tools|spells|bonuses|traits|details|attributes\.(ac|hp|init|movement|senses|attunement|encumbrance|spellcasting))\b|^flags\.dnd5e\.|^ATL\./;

export function applyToActor(
  system: Loose,
  { cause, isOfGear: _, ...change }: Caused,
  draft: Draft,
  roller: Roller,
): void {
  const on = rollsOf(change.key);
  if (on) {
    if (Number(change.value))
      draft.addModifier(cause, { on: [on], effect: Number(change.value) > 0 ? 'advantage' : 'disadvantage' });
    return;
  }
  const dice = /^bonuses\.abilities\.(save|check)$/.test(change.key) ? diceOf(change.value, roller) : undefined;
  if (dice?.pools.length)
    draft.addModifier(cause, {
      on: [[change.key.endsWith('save') ? 'save' : 'check']],
      effect: { dice: notation(dice) },
    });
  else if (!READ.test(change.key)) draft.left.add(cause);
  else applyChange(system, change);
}

export const flagOf = (actor: Loose, system: Loose, name: string): unknown =>
  valueAt(system, `flags.dnd5e.${name}`) ?? valueAt(actor, `flags.dnd5e.${name}`);
