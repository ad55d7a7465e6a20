// The ways in which sorcerers and evokers bend a spell as they cast it.
import { notation, type Pool } from '../../dice/dice.ts';
import type { Operator } from '../../dice/operators.ts';
import { parseDice } from '../../dice/parse.ts';
import { allEffects, findEffect, mapEffects, ofType, stepsOf } from '../../engine/actions/effect-tree.ts';
import type { Action, Effect } from '../../model/action.ts';
import { LIMITS } from '../../model/limits.ts';
import type { DamageType } from '../../model/terms.ts';
import { sameJson } from '../../same-json.ts';
import { spellbook } from '../spells/index.ts';
import type { Build, Twist } from './feature.ts';
import { damage, lasting, modifier, note } from './parts.ts';
import { isEvocation } from './spell-bonuses.ts';

export const SORCERY_POINTS = 'sorcery-points';
const ELEMENTS: DamageType[] = ['acid', 'cold', 'fire', 'lightning', 'poison', 'thunder'];

const levelOf = ({ spell }: Action): number => spell?.slot ?? spell?.level ?? 0;

const ifItForcesSave = (spell: Action): Action | undefined => findEffect(spell.effects, 'save') && spell;

const withEffects = (spell: Action, ...more: Effect[]): Action => ({ ...spell, effects: [...spell.effects, ...more] });

const ifChanged = (spell: Action, effects: Effect[]): Action | undefined =>
  sameJson(effects, spell.effects) ? undefined : { ...spell, effects };

/** Puts an operator on the dice of the damage that is dealt at once: on the first of them, or on `all`. */
function withOperator(spell: Action, all: boolean, operator: (pool: Pool) => Operator): Action | undefined {
  const amounts = ofType(allEffects(spell.effects), 'damage').flatMap((one) => one.amounts);
  const chosen = all ? amounts : amounts.slice(0, 1);
  const changed = (text: string): string => {
    const dice = parseDice(text);
    const pools = dice.pools.map((pool) => ('sides' in pool ? { ...pool, operators: [operator(pool)] } : pool));
    return notation({ ...dice, pools });
  };
  const change = (effect: Effect): Effect =>
    effect.type === 'damage'
      ? {
          ...effect,
          amounts: effect.amounts.map((one) => (chosen.includes(one) ? { ...one, dice: changed(one.dice) } : one)),
        }
      : effect;
  return ifChanged(spell, mapEffects(spell.effects, change));
}

/** The dice that a player would pick: all that are below average, or if those could be too many, the lowest. */
function empowered(spell: Action, most: number): Action | undefined {
  if (stepsOf(spell.effects).length > 1) return undefined;
  const mayDouble = findEffect(spell.effects, 'attack') ? 2 : 1;
  return withOperator(spell, false, ({ count, sides }) => ({
    kind: 'ro',
    selectors: [
      count * mayDouble <= most
        ? { by: '<', value: sides / 2 + 1 }
        : { by: 'l', value: Math.min(most, Math.ceil(count / 2)) },
    ],
  }));
}

function extended(spell: Action, { is2024 }: Build): Action | undefined {
  let longest = 0;
  const effects = mapEffects(spell.effects, (effect) => {
    const duration = 'terms' in effect ? effect.terms?.duration : undefined;
    if (typeof duration !== 'object' || !('rounds' in duration) || duration.rounds < 10 || !('terms' in effect))
      return effect;
    const rounds = Math.min(2 * duration.rounds, LIMITS.rounds);
    longest = Math.max(longest, rounds);
    return { ...effect, terms: { ...effect.terms, duration: { rounds } } };
  });
  if (!longest) return undefined;
  const steady = lasting(
    { name: 'Extended concentration', modifiers: [{ on: [['concentration']], effect: 'advantage' }] },
    { duration: { rounds: longest } },
  );
  return { ...spell, effects: is2024 && spell.concentration ? [...effects, { ...steady, self: true }] : effects };
}

function distant(spell: Action): Action | undefined {
  const { feet, reach } = spell.range ?? {};
  if (feet) return { ...spell, range: { feet: Math.min(2 * feet, 9999) } };
  return reach && spell.targets !== 'self' ? { ...spell, range: { reach: reach > 5 ? 2 * reach : 30 } } : undefined;
}

/** In 2014 it copies a spell for one creature, and in 2024 it adds the target that a higher slot would. */
function twinned(spell: Action, { is2024 }: Build): Action | undefined {
  const { targets, effects, area, name } = spell;
  const known = spellbook(is2024 ? '2024' : '2014').find((one) => one.name === name);
  if (is2024)
    return known?.action.scaling?.targets && typeof targets === 'number'
      ? { ...spell, targets: targets + 1 }
      : undefined;
  if (stepsOf(effects).length === 1)
    return { ...spell, effects: effects.map((one) => (one.type === 'use' ? { ...one, times: 2 } : one)) };
  return targets === 1 && !area && known?.range !== 'self' ? { ...spell, targets: 2 } : undefined;
}

const dealsElement = ({ effects }: Action): boolean =>
  ELEMENTS.some((type) => JSON.stringify(effects).includes(`"type":"${type}"`));

export function metamagic(build: Build): Twist[] {
  const { is2024 } = build;
  const charisma = Math.max(1, modifier(build, 'cha'));
  const option = (name: string, fits: string, change: Twist['change'], rest?: Partial<Twist>): Twist => ({
    name: `${name} Spell`,
    words: [name, name.replace(/((?<=n)n)?ed$/, '')],
    fits,
    change,
    spends: SORCERY_POINTS,
    ...rest,
  });
  const forcesSave = 'a spell that forces a save';
  const repeats = (spell: Action): boolean => is2024 && Boolean(findEffect(spell.effects, 'save')?.repeat);
  const of2024 = [
    option('Seeking', 'a spell attack', (spell) => findEffect(spell.effects, 'attack') && spell, {
      price: () => 0,
      imposes: { on: 'each', effect: 'retry', spends: SORCERY_POINTS },
    }),
    option('Transmuted', `${ELEMENTS.join(', ')} damage`, (spell) => (dealsElement(spell) ? spell : undefined), {
      types: ELEMENTS,
    }),
  ];
  return [
    option('Careful', forcesSave, ifItForcesSave, {
      imposes: { on: 'allies', effect: is2024 ? 'spared' : 'success', most: () => charisma },
    }),
    option('Distant', 'a spell with a range, or a touch', distant),
    option('Empowered', 'a spell with one roll of damage', (spell) => empowered(spell, charisma)),
    option('Extended', 'a spell that lasts a minute or more', (spell) => extended(spell, build)),
    option(
      'Heightened',
      forcesSave,
      (spell) =>
        repeats(spell) ? withEffects(spell, note('Disadvantage on its repeated saves too.')) : ifItForcesSave(spell),
      { price: () => (is2024 ? 2 : 3), imposes: { on: 'one', effect: 'disadvantage' } },
    ),
    option(
      'Quickened',
      'a spell that takes an action',
      (spell) => (spell.cost === 'action' && !spell.castingTime ? { ...spell, cost: 'bonus-action' } : undefined),
      { price: () => 2 },
    ),
    option('Subtle', 'any spell', (spell) => ({ ...spell, spell: { ...spell.spell, somatic: false, subtle: true } })),
    option(
      'Twinned',
      is2024 ? 'a spell that gains a target with a higher slot' : 'a spell for one other creature',
      (spell) => twinned(spell, build),
      { price: (spell) => (is2024 ? 1 : Math.max(1, levelOf(spell))), leastTargets: 2 },
    ),
    ...(is2024 ? of2024 : []),
  ];
}

export const sculpting = (build: Build): Twist => ({
  name: 'Sculpt Spells',
  words: [],
  fits: 'an evocation that forces a save',
  change: (spell) => (spell.area && isEvocation(build, spell) ? ifItForcesSave(spell) : undefined),
  imposes: { on: 'allies', effect: 'spared', most: (spell) => 1 + levelOf(spell) },
});

/** Its price has no type, since no defence stops it. */
export const overchannel = (): Twist => ({
  name: 'Overchannel',
  words: ['Overchannel', 'Overchanneled', 'Overchannelled'],
  fits: 'a spell of level 1 to 5 that deals damage',
  spends: 'overchannel',
  change(spell, { gone }) {
    const level = levelOf(spell);
    const most =
      level >= 1 && level <= 5
        ? withOperator(spell, true, ({ sides }) => ({ kind: 'mi', selectors: [{ by: '=', value: sides }] }))
        : undefined;
    return most && gone ? withEffects(most, { ...damage(`${(gone + 1) * level}d12`), self: true }) : most;
  },
});
