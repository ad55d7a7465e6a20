// A caster's numbers: from the options, or the sheet, or else asked for.
import type { InputOf } from '../app/command.ts';
import { internal, whole } from '../app/options.ts';
import type { Dice } from '../dice/dice.ts';
import { requireNoObstacle } from '../engine/actions/obstacles.ts';
import { countsSlots, lowestSlot, resourceId, slotId, slotsLeft } from '../engine/actions/resources.ts';
import { CANTRIP_TIERS, cantripSteps, scaled, withNumbers } from '../engine/actions/scaling.ts';
import { attackBonus, modifierOf, spellcastingModifier } from '../engine/rolls/bonuses.ts';
import { hasUseLeft } from '../engine/traits/when.ts';
import type { Action } from '../model/action.ts';
import type { KnownSpell } from '../model/classes.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { signed } from '../text/words.ts';
import { ask } from './facts.ts';

export const CASTER_OPTIONS = {
  level: whole("The slot's level. Left out, the lowest that is left and fits", 1, 9),
  modifier: internal(whole("The caster's spellcasting modifier", -5, 20)),
  tier: internal(whole("The caster's level, for a cantrip", 1, 30)),
};
type Input = InputOf<typeof CASTER_OPTIONS> & {
  damage?: string;
  dc?: number;
  bonus?: Dice;
  total?: unknown;
  force?: boolean;
};

function askNumber(caster: Creature, what: string, fills: string, [min, max]: [number, number], saves: string): never {
  const choices = Array.from({ length: max - min + 1 }, (_, index) => min + index).map((value) => ({
    label: { dc: `DC ${value}`, tier: `Level ${value}` }[fills] ?? signed(value),
    value: String(value),
  }));
  return ask(
    `What is ${bold(caster.name)}'s ${what}? To keep it on the sheet, \`/edit\` its ${saves}.`,
    fills,
    choices,
  );
}

const askLevel = (caster: Creature): never =>
  ask(
    `What level is ${bold(caster.name)}? The cantrip grows with it. To keep it on the sheet, \`/edit\` its \`level\`.`,
    'tier',
    [1, ...CANTRIP_TIERS].map((from, index) => {
      const next = CANTRIP_TIERS[index];
      return { label: next ? `${from} to ${next - 1}` : `${from} or more`, value: String(from) };
    }),
  );

/** What an action `spends` when any spell slot will do. */
export const ANY_SLOT = 'slot';

const casterLevel = ({ sheet }: Creature): number | undefined => sheet.level ?? sheet.casterLevel;

/** With the slot that it takes, and grown to that slot's level. A sheet with no slots counts none. */
export function withSlot(caster: Creature, action: Action, own: number, { level, force }: Input): Action {
  const name = literal(action.name ?? 'That');
  if (level && level < own) refuse(`${name} is a level ${own} spell, and needs a slot of that \`level\` or higher.`);
  if (!countsSlots(caster.sheet)) return { ...scaled(action, (level ?? own) - own), spends: undefined };
  const slot = level ?? lowestSlot(caster, own) ?? own;
  if (!slotsLeft(caster, slot)) {
    const other = lowestSlot(caster, own);
    const text = other
      ? `has no level ${slot} slot left. The lowest that fits is level ${other}.`
      : `has no spell slot left of level ${own} or higher.`;
    requireNoObstacle({ text: `${bold(caster.name)} ${text}` }, force);
  }
  return { ...scaled(action, slot - own), spends: slotId(slot) };
}

/** A known spell at the level of its slot, or of its caster. `listed` is its entry on the caster's sheet. */
export function atLevel(caster: Creature, spell: Action, input: Input, listed?: KnownSpell): Action {
  const { level: own = 0 } = spell.spell ?? {};
  if (!own && input.level) refuse(`${literal(spell.name ?? '')} is a cantrip, and takes no slot. Leave \`level\` out.`);
  const daily = typeof listed?.uses === 'number' ? resourceId(listed.name) : undefined;
  const spends = daily ?? (spell.spends === ANY_SLOT ? undefined : spell.spends);
  if (!own) {
    // Without a map a range is not worth a question.
    const grows = spell.scaling?.doublesRange ? caster.at || casterLevel(caster) : spell.scaling && !input.damage;
    const steps = grows ? cantripSteps(input.tier ?? casterLevel(caster) ?? askLevel(caster)) : 0;
    return { ...scaled(spell, steps), spends };
  }
  const isOutOfUses = listed?.orSlot && daily && !hasUseLeft(caster, daily);
  const wantsSlot = (input.level || isOutOfUses) && countsSlots(caster.sheet) && !spell.spends;
  if (wantsSlot || !(spends || listed?.uses)) return withSlot(caster, spell, own, input);
  return { ...scaled(spell, Math.max(own, input.level ?? listed?.level ?? own) - own), spends };
}

/** Each number is asked for only if the action needs it. */
export function withCasterNumbers(caster: Creature, action: Action, input: Input): Action {
  const { sheet } = caster;
  const isEntered = input.bonus !== undefined || input.total !== undefined;
  return withNumbers(action, {
    dc: () => input.dc ?? sheet.spellDc ?? askNumber(caster, 'spell save DC', 'dc', [8, 25], '`spelldc`'),
    attack: () =>
      sheet.spellAttack ??
      attackBonus(sheet, undefined, true) ??
      (isEntered ? (input.bonus?.flat ?? 0) : askNumber(caster, 'spell attack bonus', 'bonus', [0, 17], '`spelldc`')),
    modifier: () =>
      input.modifier ??
      (sheet.spellAbility && sheet.abilities?.[sheet.spellAbility] && modifierOf(sheet, sheet.spellAbility)) ??
      spellcastingModifier(sheet) ??
      askNumber(caster, 'spellcasting modifier', 'modifier', [-1, 10], '`spelldc` and `level`'),
    level: () => input.tier ?? casterLevel(caster) ?? askNumber(caster, 'level', 'tier', [1, 20], '`level`'),
  });
}
