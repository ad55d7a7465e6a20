// One attack, with whatever the options of /attack say going over it.

import type { InputOf } from '../app/command.ts';
import type { Context } from '../app/context.ts';
import { choice, flag, parsed, text } from '../app/options.ts';
import { sumOf } from '../dice/dice.ts';
import { checkLimits } from '../dice/limits.ts';
import { ofType } from '../engine/actions/effect-tree.ts';
import { damageIn } from '../engine/actions/run.ts';
import { tokensFor } from '../engine/actions/tokens.ts';
import { heldBy } from '../engine/conditions/held.ts';
import { merged } from '../engine/health/damage.ts';
import { attackAbilities, attackBonus } from '../engine/rolls/bonuses.ts';
import { extended } from '../extended.ts';
import { ABILITIES, type Ability } from '../model/abilities.ts';
import { type Action, ATTACK_TOKENS, type EffectOf } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { ABILITY } from './abilities.ts';
import { amountsOf } from './amounts.ts';
import { completeType, parseDamage, parseType } from './damage.ts';
import { ATTACK_FACTS, ask, FACTS } from './facts.ts';
import { ROLLS } from './rolls.ts';

type Attack = EffectOf<'attack'>;

export const ATTACK_OPTIONS = {
  damage: text('1d8+3 slashing. The dice are doubled on a critical hit'),
  extra: text('More damage on a hit, such as 2d6 fire'),
  type: parsed('The damage type', parseType, completeType),
  ability: { ...ABILITY, description: 'The ability used, which decides the tokens' },
  spell: flag('A spell attack'),
  cantrip: flag('A spell attack with a cantrip'),
  ...FACTS,
  ...ATTACK_FACTS,
  token: choice('Your choice if the hit earns a token. Left out, buttons ask', ATTACK_TOKENS),
  ...ROLLS,
  roll: { ...ROLLS.roll, description: 'The natural d20s, if rolled elsewhere: one for each attack, in their order' },
  total: { ...ROLLS.total, description: 'Finished rolls from elsewhere: one for each attack, in their order' },
  critical: flag('The total from elsewhere was a critical hit'),
};
type Input = InputOf<typeof ATTACK_OPTIONS>;

const NO_DAMAGE: Attack['hit'] = [{ type: 'note', text: 'Its damage, since none was given.' }];

function withDamage({ hit }: Attack, input: Input): Attack['hit'] {
  if (!input.damage && !input.extra && !input.type) return hit.length ? hit : NO_DAMAGE;
  const own = ofType(hit, 'damage').flatMap(({ amounts }) => amounts);
  const weapon = input.damage
    ? parseDamage(input.damage, input.type)
    : damageIn(own).map((part, index) => (index ? part : { ...part, type: input.type ?? part.type }));
  const extra = (input.extra ? parseDamage(input.extra) : []).map(({ dice, type }) => ({
    dice,
    type: type ?? weapon[0]?.type ?? input.type,
  }));
  checkLimits(sumOf([...weapon, ...extra]));
  const amounts = amountsOf(merged([...weapon, ...extra]));
  const riders = hit.filter(({ type }) => type !== 'damage');
  if (amounts.length) return [{ type: 'damage', amounts }, ...riders];
  return riders.length ? riders : NO_DAMAGE;
}

/** The tokens can wait for a hit, so the ability is asked for only when the roll depends on it. */
function requireAbility(context: Context, attacker: Creature, attack: Attack, isSpell: boolean, input: Input): void {
  const { sheet } = attacker;
  const abilities = attackAbilities(isSpell);
  const lacksBonus =
    (attack.bonus ?? input.bonus ?? input.total ?? attackBonus(sheet, attack.ability, isSpell)) === undefined;
  const hasScores = !attack.ability && abilities.some((one) => sheet.abilities?.[one]);
  if (lacksBonus && !hasScores && !input.roll && !input.damage)
    refuse(
      `${bold(attacker.name)} has no such attack saved. Give \`bonus\` and \`damage\`, or save one with \`/edit attacks\`.`,
    );
  if (attack.ability) return;
  const isTouched = (ability: Ability): boolean =>
    heldBy(context.rules, attacker).some(({ condition }) =>
      condition.modifiers?.some(({ on }) =>
        on.some((tags) => tags.includes(ability) && tags.every((tag) => tag === ability || tag === 'attack')),
      ),
    );
  if ((lacksBonus && hasScores) || abilities.some(isTouched)) {
    const choices = abilities.map((value) => ({ label: ABILITIES[value], value }));
    ask(`Which ability does ${bold(attacker.name)} attack with?`, 'ability', choices);
  }
}

/** A step of a Multiattack that is no attack, such as Frightful Presence, stays as it is. */
export function withAttackOptions(context: Context, attacker: Creature, base: Action, input: Input): Action {
  const [own] = ofType(base.effects, 'attack');
  if (!own) return base;
  const cantrip = input.cantrip ?? base.spell?.level === 0;
  const level = cantrip ? 0 : base.spell?.level || undefined;
  const spell = (input.spell ?? base.spell) || cantrip ? { ...base.spell, level } : undefined;
  const damageType = input.type ?? own.damageType;
  const [ability, hit] = [input.ability ?? own.ability, withDamage(own, input)];
  const isAsSaved = ability === own.ability && damageType === own.damageType && hit === own.hit;
  const attack = isAsSaved ? own : extended(own, { ability, damageType, hit });
  const choices = tokensFor(attack.ability, Boolean(spell));
  if (input.token && !choices.includes(input.token)) {
    refuse(
      `That attack can earn ${listed(choices, 'or')}, not ${input.token}. ${spell ? 'Leave `token` out.' : 'If it uses another ability, give `ability`.'}`,
    );
  }
  if (input.critical && !input.total)
    refuse('`critical` goes with a `total` rolled elsewhere. For a natural 20, give `roll:20`.');
  requireAbility(context, attacker, attack, Boolean(spell), input);
  if (isAsSaved && !spell && !base.spell) return base;
  return extended(base, { spell, effects: base.effects.map((one) => (one === own ? attack : one)) });
}
