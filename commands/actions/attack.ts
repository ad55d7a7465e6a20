import { command, type InputOf } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Completer, choice, flag, parsed, required, text } from '../../src/app/options.ts';
import { sumOf } from '../../src/dice/dice.ts';
import { checkLimits } from '../../src/dice/limits.ts';
import { usualCost } from '../../src/engine/actions/economy.ts';
import { ofType } from '../../src/engine/actions/effect-tree.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { damageIn } from '../../src/engine/actions/run.ts';
import { tokensFor } from '../../src/engine/actions/tokens.ts';
import { heldBy } from '../../src/engine/conditions/held.ts';
import { merged } from '../../src/engine/health/damage.ts';
import { attackAbilities, attackBonus } from '../../src/engine/rolls/bonuses.ts';
import { ABILITY } from '../../src/input/abilities.ts';
import { actor, likelyActor } from '../../src/input/actor.ts';
import { amountsOf } from '../../src/input/amounts.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { completeType, parseDamage, parseType } from '../../src/input/damage.ts';
import { ask, FACTS, withFacts } from '../../src/input/facts.ts';
import { readLine } from '../../src/input/one-line.ts';
import { ACTING, enteredForEach, ROLLS, rolling } from '../../src/input/rolls.ts';
import { actionOf } from '../../src/input/saved-attacks.ts';
import { unlessDeadOrMarker } from '../../src/input/targets.ts';
import { ABILITIES, type Ability } from '../../src/model/abilities.ts';
import { type Action, ATTACK_TOKENS, type EffectOf } from '../../src/model/action.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { SavedAttack } from '../../src/model/sheet.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';
import { attackNumbers } from '../../src/view/sheet.ts';

type Attack = EffectOf<'attack'>;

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

const options = {
  target: required(text('Who. A list is one attack for each name', completeCreatures)),
  with: text('An attack saved on the sheet. Left out with no `damage`: the only one, or a menu', completeSaved),
  damage: text('1d8+3 slashing. The dice are doubled on a critical hit'),
  extra: text('More damage on a hit, such as Sneak Attack'),
  type: parsed('The damage type', parseType, completeType),
  ability: { ...ABILITY, description: 'The ability used, which decides the tokens' },
  spell: flag('A spell attack'),
  cantrip: flag('A spell attack with a cantrip'),
  ...FACTS,
  token: choice('Your choice if the hit earns a token. Left out, buttons ask', ATTACK_TOKENS),
  ...ROLLS,
  critical: flag('The total from elsewhere was a critical hit'),
  ...ACTING,
};
type Input = InputOf<typeof options>;

const TYPED: Action = { kind: 'attack', effects: [{ type: 'attack', hit: [] }] };
const NO_DAMAGE: Attack['hit'] = [{ type: 'note', text: 'Its damage, since none was given.' }];

function chosenAttack(attacker: Creature, named: string | undefined, input: Input): Action {
  const { sheet } = attacker;
  if (named) return actionOf(sheet, savedAttacks(attacker).find(named));
  const isSpell = input.spell || input.cantrip;
  const fitting = (input.damage ? [] : (sheet.attacks ?? [])).filter((one) => !isSpell || actionOf(sheet, one).spell);
  const [only, second] = fitting;
  if (!only || !second) return only ? actionOf(sheet, only) : TYPED;
  const choices = [...new Map(fitting.toReversed().map((one) => [one.name, one])).values()]
    .reverse()
    .map((one) => ({ label: one.name, value: one.name, detail: attackNumbers(one) }));
  return ask(`What does ${bold(attacker.name)} attack with?`, 'with', choices);
}

function withDamage({ hit }: Attack, input: Input): Attack['hit'] {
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

function attackOf(context: Context, attacker: Creature, named: string | undefined, input: Input): Action {
  const base = chosenAttack(attacker, named, input);
  const [own] = ofType(base.effects, 'attack') as [Attack];
  const cantrip = input.cantrip ?? base.spell?.level === 0;
  const level = cantrip ? 0 : base.spell?.level || undefined;
  const spell = (input.spell ?? base.spell) || cantrip ? { ...base.spell, level } : undefined;
  const attack = { ...own, ability: input.ability ?? own.ability, damageType: input.type, hit: withDamage(own, input) };
  const choices = tokensFor(attack.ability, Boolean(spell));
  if (input.token && !choices.includes(input.token)) {
    refuse(
      `That attack can earn ${listed(choices, 'or')}, not ${input.token}. ${spell ? 'Leave `token` out.' : 'If it uses another ability, give `ability`.'}`,
    );
  }
  if (input.critical && !input.total)
    refuse('`critical` goes with a `total` rolled elsewhere. For a natural 20, give `roll:20`.');
  requireAbility(context, attacker, attack, Boolean(spell), input);
  return { ...base, spell, effects: [attack] };
}

export const attack = command({
  name: 'attack',
  description: 'Roll an attack with every condition applied: hit, critical, damage and tokens',
  examples: ['/attack target:Orc bonus:5 damage:1d8+3 slashing', '/attack Orc with Longsword'],
  who: 'table',
  needs: 'party',
  options,
  change(context, input) {
    const line = readLine(context, input.target, { with: 'with', by: 'by' }, input);
    const targets = creaturesNamed(context, line.head, unlessDeadOrMarker, { repeats: true });
    const attacker = actor(context, line.by, 'Who attacks?');
    const rolls = enteredForEach(input, targets.length);
    const cost = input.as ?? usualCost(context.table, attacker);
    // Nobody is asked for a weapon that they could not swing.
    if (!line.with && !input.damage)
      requireNoObstacle(obstacleTo(context, attacker, { ...TYPED, cost }, targets), input.force);
    const action = { ...attackOf(context, attacker, line.with, input), cost };
    const use = withFacts(context, attacker, action, targets, rolls, input);
    const move = { type: 'action' as const, actor: attacker.id, ...use, token: input.token, force: input.force };
    return rolling(context, [attacker], input, move, namedOneByOne(context, line.head));
  },
});
