import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, choice, flag, parsed, required, text } from '../../src/app/options.ts';
import { sumOf } from '../../src/dice/dice.ts';
import { checkLimits } from '../../src/dice/limits.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { type Attack, REACH } from '../../src/engine/actions/attack.ts';
import { usualCost } from '../../src/engine/actions/costs.ts';
import { ATTACK_TOKENS, tokensFor } from '../../src/engine/actions/tokens.ts';
import { merged } from '../../src/engine/health/damage.ts';
import { ABILITY } from '../../src/input/abilities.ts';
import { actor, likelyActor } from '../../src/input/actor.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { completeType, parseDamage, parseType } from '../../src/input/damage.ts';
import { readLine } from '../../src/input/one-line.ts';
import { DEED, DISTANCE, givenForEach, ROLLS, rolling } from '../../src/input/rolls.ts';
import { unlessDeadOrMarker } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { SavedAttack } from '../../src/model/sheet.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';

function savedAttacks({ sheet: { attacks = [] } }: Creature): Lookup<SavedAttack> {
  const wayOut = attacks.length ? undefined : 'Save some with `/edit attacks`, or give `bonus` and `damage`.';
  return new Lookup(
    'saved attack',
    attacks.map((value) => ({ name: value.name, value })),
    wayOut,
  );
}

const completeSaved: Completer = (context: Context, typed, { by }) => {
  const attacker = likelyActor(context, by);
  return attacker ? savedAttacks(attacker).suggestNames(typed) : [];
};

export const attack = command({
  name: 'attack',
  description: 'Roll an attack with every condition applied: hit, critical, damage and tokens',
  examples: ['/attack target:Orc bonus:5 damage:1d8+3 slashing', '/attack Orc with Longsword'],
  who: 'table',
  needs: 'party',
  options: {
    target: required(text('Who. A list is one attack on each', completeCreatures)),
    with: text('An attack saved on the sheet', completeSaved),
    damage: text('1d8+3 slashing. The dice are doubled on a critical hit'),
    extra: text('More damage on a hit, such as Sneak Attack'),
    type: parsed('The damage type', parseType, completeType),
    ability: { ...ABILITY, description: 'The ability used, which decides the tokens (Strength unless given)' },
    spell: flag('A spell attack'),
    cantrip: flag('A spell attack with a cantrip'),
    somatic: flag('Whether the spell has somatic components; it has, unless you say not'),
    distance: { ...DISTANCE, description: `${DISTANCE.description} (5 unless given)` },
    token: choice('Your choice if the hit earns a token. Left out, buttons ask', ATTACK_TOKENS),
    ...ROLLS,
    critical: flag('The total from elsewhere was a critical hit'),
    ...DEED,
  },
  change(context, input) {
    const line = readLine(context, input.target, { with: 'with', by: 'by' }, input);
    const targets = creaturesNamed(context, line.head, unlessDeadOrMarker);
    const attacker = actor(context, line.by, 'Who attacks?');
    const saved = line.with ? savedAttacks(attacker).find(line.with) : undefined;
    const cantrip = input.cantrip ?? saved?.cantrip;
    const spell = (input.spell ?? saved?.spell) || cantrip ? { cantrip, somatic: input.somatic ?? true } : undefined;
    const ability = input.ability ?? saved?.ability ?? 'str';
    const choices = tokensFor(ability, Boolean(spell));
    if (input.token && !choices.includes(input.token)) {
      refuse(
        `That attack can earn ${listed(choices, 'or')}, not ${input.token}. ${spell ? 'Leave `token` out.' : 'If it uses another ability, give `ability`.'}`,
      );
    }
    if (input.critical && !input.total)
      refuse('`critical` goes with a `total` rolled elsewhere. For a natural 20, give `roll:20`.');

    const weapon = input.damage
      ? parseDamage(input.damage, input.type)
      : (saved?.damage ?? []).map(({ dice, type }, index) => ({
          dice: parseDice(dice),
          type: index ? type : (input.type ?? type),
        }));
    const extra = (input.extra ? parseDamage(input.extra) : []).map(({ dice, type }) => ({
      dice,
      type: type ?? weapon[0]?.type ?? input.type,
    }));
    checkLimits(sumOf([...weapon, ...extra]));
    const common: Omit<Attack, 'given'> = {
      name: saved?.name,
      note: saved?.note,
      bonus: saved?.bonus,
      ability,
      spell,
      damage: merged([...weapon, ...extra]),
      type: input.type,
      distance: input.distance ?? saved?.distance ?? REACH,
      token: input.token,
      critical: input.critical,
      force: input.force,
      cost: input.as ?? usualCost(context.table, attacker),
    };
    const givens = givenForEach(input, targets.length);
    const attacks = targets.map(({ id }, index) => ({ target: id, attack: { ...common, given: givens[index] ?? {} } }));
    const usesNoSaved = !saved && !weapon.length && Boolean(attacker.sheet.attacks?.length);
    return rolling(
      context,
      [attacker],
      input,
      { type: 'attack', attacker: attacker.id, attacks, usesNoSaved },
      namedOneByOne(context, line.head),
    );
  },
});
