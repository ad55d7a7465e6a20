import type { Action, Effect, EffectOf } from '../../model/action.ts';
import { hide } from '../actions.ts';
import { spellbook } from '../spells/index.ts';
import { weaponIn } from '../weapons.ts';
import type { Build, Feature } from './feature.ts';
import { weaponMastery } from './mastery.ts';
import {
  apply,
  evasion,
  extraAttack,
  extraDamage,
  fightingStyles,
  lasting,
  leftToTable,
  modifier,
  ofSubclass,
  onSelf,
  perLongRest,
  plus,
} from './parts.ts';
import { uncannyDodge } from './reactions.ts';
import { reached } from './slots.ts';
import { changed } from './spell-bonuses.ts';
import { furtherAttack, OFF_HAND } from './wielding.ts';

/** Hunter's Mark, with no slot. */
function favoredEnemy({ level }: Build): Feature {
  const name = 'Favored Enemy';
  const marks = spellbook('2024').filter((spell) => spell.name === "Hunter's Mark");
  return {
    name,
    from: 1,
    uses: perLongRest(2 + reached(level, [5, 9, 13, 17])),
    actions: marks.map(({ action }) => ({ ...action, name })),
  };
}

/** One more attack, on a creature beside the first target. */
function hordeBreaker({ sheet }: Build): Feature {
  const name = 'Horde Breaker';
  const weapons = (sheet.attacks ?? []).filter((one) => weaponIn(one.name) && !OFF_HAND.test(one.name));
  const actions = weapons.map(
    (one): Action => ({ ...furtherAttack(one), name: `${name} (${one.name})`, cost: 'free' }),
  );
  return { name, from: 3, uses: { max: 1, returns: 'turn' }, actions };
}

const MARKS = ["Hunter's Mark", 'Favored Enemy'];

function withBiggerMark(spell: Action): Action {
  const bigger = (effect: Effect): Effect =>
    effect.type === 'damage' ? { ...effect, amounts: effect.amounts.map((one) => ({ ...one, dice: '1d10' })) } : effect;
  return MARKS.includes(spell.name ?? '') ? changed(spell, bigger, 'Foe Slayer makes its die a d10.') : spell;
}

/** On an attacker that has hit the ranger, for the rest of the turn. 4 off its rolls is the same as 4 more AC. */
const thwarting = (effect: 'disadvantage' | { dice: string }): EffectOf<'lasting'> =>
  lasting(
    { name: 'Multiattack Defense', modifiers: [{ on: [['attack']], effect, when: { other: { isSource: true } } }] },
    { duration: 'this-turn' },
  );

export function ranger(build: Build): Feature[] {
  const { is2024 } = build;
  const wisdom = modifier(build, 'wis');
  const hunter: Feature[] = [
    { name: 'Colossus Slayer', from: 3, trait: extraDamage('1d8', { weapon: true, other: { hurt: true } }) },
    hordeBreaker(build),
    // An attack out of turn is a reaction.
    { name: 'Giant Killer', from: !is2024 && 3, builtIn: true },
    {
      name: 'Multiattack Defense',
      from: 7,
      trait: { triggers: [{ at: 'hit-by', effects: [thwarting(is2024 ? 'disadvantage' : { dice: '-4' })] }] },
    },
    { name: 'Steel Will', from: !is2024 && 7, trait: { modifiers: [{ on: [['save', 'fear']], effect: 'advantage' }] } },
    evasion(!is2024 && 15, build),
    uncannyDodge(!is2024 && 15),
  ];
  return [
    ...(is2024 ? [favoredEnemy(build)] : []),
    ...weaponMastery(build),
    ...fightingStyles(2),
    extraAttack(),
    { name: 'Roving', from: is2024 && 6, speed: 10 },
    {
      name: 'Tireless',
      from: is2024 && 10,
      needs: ['wis'],
      uses: perLongRest(wisdom),
      actions: [onSelf('action', [{ type: 'temporary-hp', dice: plus('1d8', wisdom) }])],
    },
    {
      name: 'Relentless Hunter',
      from: is2024 && 13,
      trait: { modifiers: [{ changes: 'concentration', spells: MARKS }] },
    },
    is2024
      ? {
          name: "Nature's Veil",
          from: 14,
          needs: ['wis'],
          uses: perLongRest(wisdom),
          actions: [onSelf('bonus-action', [apply('invisible', { duration: { edge: 'end' } })])],
        }
      : { name: 'Vanish', from: 14, actions: [onSelf('bonus-action', hide('2014').effects)] },
    {
      name: 'Precise Hunter',
      from: is2024 && 17,
      trait: { modifiers: [{ on: [['attack']], effect: 'advantage', when: { other: { marked: 'Quarry' } } }] },
    },
    {
      name: 'Feral Senses',
      from: 18,
      trait: { modifiers: [{ changes: 'senses', sense: is2024 ? 'blindsight' : 'see-invisible' }] },
    },
    is2024
      ? { name: 'Foe Slayer', from: 20, spells: withBiggerMark }
      : leftToTable('Foe Slayer', 20, 'Wisdom on one roll a turn against a favored enemy.'),
    ...hunter.map((feature) => ({ ...feature, chosen: true })),
    ...ofSubclass([
      leftToTable('Escape the Horde', 7, 'Disadvantage on opportunity attacks, if it was chosen.'),
      leftToTable(is2024 ? "Superior Hunter's Prey" : 'Volley or Whirlwind Attack', 11, 'Its further targets.'),
      leftToTable("Superior Hunter's Defense", is2024 && 15, 'Resistance as a reaction.'),
    ]),
  ];
}
