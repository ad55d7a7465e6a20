// A caster's numbers: from the options, or the sheet, or else asked for.
import type { InputOf } from '../app/command.ts';
import { internal, whole } from '../app/options.ts';
import { added, flat, notation } from '../dice/dice.ts';
import { parseDice } from '../dice/parse.ts';
import { mapEffects } from '../engine/actions/effect-tree.ts';
import { CANTRIP_TIERS, cantripSteps, scaled } from '../engine/actions/scaling.ts';
import { attackBonus, spellcastingModifier } from '../engine/rolls/bonuses.ts';
import type { Action, Effect } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { signed } from '../text/words.ts';
import { ask } from './facts.ts';

export const CASTER_OPTIONS = {
  level: whole("The slot's level, for a spell that I know. Left out, the spell's own", 1, 9),
  modifier: internal(whole("The caster's spellcasting modifier", -5, 20)),
  tier: internal(whole("The caster's level, for a cantrip", 1, 30)),
};
type Input = InputOf<typeof CASTER_OPTIONS> & { damage?: string; bonus?: unknown; total?: unknown };

function askNumber(caster: Creature, what: string, fills: string, [min, max]: [number, number], saves: string): never {
  const choices = Array.from({ length: max - min + 1 }, (_, index) => min + index).map((value) => ({
    label: fills === 'dc' ? `DC ${value}` : signed(value),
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

/** A known spell at the level of its slot, or of its caster. */
export function atLevel(caster: Creature, spell: Action, input: Input): Action {
  const { level: own = 0 } = spell.spell ?? {};
  const { level = own } = input;
  const name = literal(spell.name ?? '');
  if (!own && level) refuse(`${name} is a cantrip, and takes no slot. Leave \`level\` out.`);
  if (level < own) refuse(`${name} is a level ${own} spell, and needs a slot of that \`level\` or higher.`);
  if (own) return scaled(spell, level - own);
  if (!spell.scaling || input.damage) return scaled(spell, 0);
  return scaled(spell, cantripSteps(input.tier ?? caster.sheet.level ?? caster.sheet.casterLevel ?? askLevel(caster)));
}

export function withCasterNumbers(caster: Creature, spell: Action, input: Input): Action {
  const { sheet } = caster;
  const fill = (effect: Effect): Effect => {
    if (effect.type === 'save')
      return {
        ...effect,
        dc: effect.dc ?? sheet.spellDc ?? askNumber(caster, 'spell save DC', 'dc', [8, 25], '`spelldc`'),
      };
    if (effect.type === 'attack' && input.bonus === undefined && input.total === undefined) {
      const bonus = attackBonus(sheet, undefined, true);
      return { ...effect, bonus: bonus ?? askNumber(caster, 'spell attack bonus', 'bonus', [0, 17], '`spelldc`') };
    }
    if (effect.type !== 'heal' || !effect.plusModifier) return effect;
    const modifier =
      input.modifier ??
      spellcastingModifier(sheet) ??
      askNumber(caster, 'spellcasting modifier', 'modifier', [-1, 10], '`spelldc` and `level`');
    return { ...effect, dice: notation(added(parseDice(effect.dice), flat(modifier))), plusModifier: undefined };
  };
  return { ...spell, effects: mapEffects(spell.effects, fill) };
}
