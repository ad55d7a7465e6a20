// The pieces that several classes share.

import { added, flat, notation } from '../../dice/dice.ts';
import { parseDice } from '../../dice/parse.ts';
import { slotId } from '../../engine/actions/resources.ts';
import { groupBy } from '../../group-by.ts';
import type { Ability } from '../../model/abilities.ts';
import type { Action, Effect, EffectOf, Lasting } from '../../model/action.ts';
import type { DamageType, RollTag } from '../../model/terms.ts';
import type { Trait } from '../../model/trait.ts';
import type { When } from '../../model/when.ts';
import { ordinal } from '../../text/words.ts';
import type { Build, Feature } from './feature.ts';

type Uses = NonNullable<Feature['uses']>;
type Terms = EffectOf<'lasting'>['terms'];

export const MINUTE = { rounds: 10 };
export const TEN_MINUTES = { rounds: 100 };

export const perLongRest = (max: number): Uses => ({ max: Math.max(1, max), returns: 'long-rest' });
export const perShortRest = (max: number): Uses => ({ max: Math.max(1, max), returns: 'short-rest' });
/** A short rest gives back one, and a long rest all. */
export const oneBackPerShortRest = (max: number): Uses => ({ ...perLongRest(max), perShortRest: 1 });

/** For a feature that `needs` the score. */
export const modifier = ({ modifiers }: Build, ability: Ability): number => modifiers[ability] ?? 0;

export const dcOf = (build: Build, ability: Ability): number => 8 + build.proficiency + modifier(build, ability);

export const plus = (dice: string, number: number): string => notation(added(parseDice(dice), flat(number)));

export const onSelf = (cost: Action['cost'], effects: Effect[], rest?: Partial<Action>): Action => ({
  kind: 'other',
  cost,
  targets: 'self',
  effects,
  ...rest,
});

export const onOthers = (cost: Action['cost'], effects: Effect[], rest?: Partial<Action>): Action => ({
  kind: 'other',
  cost,
  effects,
  ...rest,
});

export const afterHit = (fits: Action['afterHit'], effects: Effect[], rest?: Partial<Action>): Action =>
  onOthers(undefined, effects, { targets: 1, afterHit: fits, ...rest });

export const lasting = (effect: Lasting, terms: Terms): EffectOf<'lasting'> => ({ type: 'lasting', effect, terms });

export const damage = (dice: string, type?: DamageType): EffectOf<'damage'> => ({
  type: 'damage',
  amounts: [{ dice, type }],
});

export const apply = (condition: string, terms?: Terms): EffectOf<'apply'> => ({ type: 'apply', condition, terms });

export const note = (text: string): EffectOf<'note'> => ({ type: 'note', text });

export const pushed = (far: number): EffectOf<'move'> => ({ type: 'move', how: 'push', far, upTo: true });

export const halfSpeed = (unprovoking?: boolean): EffectOf<'move'> => ({
  type: 'move',
  self: true,
  how: 'walk',
  far: 'half-speed',
  unprovoking,
});

export const UNTIL_OWN_TURN: Terms = { duration: { edge: 'start', whose: 'actor' } };
export const THROUGH_OWN_TURN: Terms = { duration: { edge: 'end', whose: 'actor' } };

const SAVES = { str: 'fortitude', con: 'fortitude', dex: 'reflex', wis: 'will', cha: 'will' } as const;

export const save = (
  ability: keyof typeof SAVES,
  dc: number,
  fail: EffectOf<'save'>['fail'],
  rest?: Partial<EffectOf<'save'>>,
): EffectOf<'save'> => ({ type: 'save', save: { kind: SAVES[ability], ability }, dc, fail, ...rest });

/** Once in a turn, a hit deals more. With no type it is the weapon's. */
export const extraDamage = (dice: string, when: When, type?: DamageType): Omit<Trait, 'name'> => ({
  triggers: [{ at: 'hit', oncePerTurn: true, when, effects: [damage(dice, type)] }],
});

/** With `aura`, allies so many feet away are too. */
export const immuneTo = (condition: string, aura?: number): Omit<Trait, 'name'> => ({
  modifiers: [{ changes: 'defences', conditions: [condition], aura }],
});

/** Its bearer's next attack on the target has advantage. */
export const opening = (name: string): EffectOf<'lasting'> =>
  lasting(
    {
      name,
      modifiers: [
        { changes: 'attacks-against', effect: 'advantage', when: { other: { isSource: true } }, usedUp: true },
      ],
    },
    THROUGH_OWN_TURN,
  );

/** As initiative is rolled, a resource of which fewer than `under` are left comes back up to `amount`. */
export const toppedUp = (resource: string, amount: number, under = amount): Omit<Trait, 'name'> => ({
  triggers: [
    {
      at: 'initiative',
      when: { isLowOn: { resource, under } },
      effects: [{ type: 'regain', resource, amount, upTo: true }],
    },
  ],
});

/** Of the proficiency bonus, on checks that have none of it. */
export const halfProficiency = (bonus: number, on: RollTag[][]): Omit<Trait, 'name'> => ({
  modifiers: [{ on, effect: { dice: String(bonus) }, when: { trained: false } }],
});

export const POISON_IMMUNITY: Omit<Trait, 'name'> = {
  modifiers: [{ changes: 'defences', immune: ['poison'], conditions: ['poisoned'] }],
};

export const leftToTable = (name: string, from: Feature['from'], left: string, rest?: Partial<Feature>): Feature => ({
  name,
  from,
  left,
  ...rest,
});

/** Its uses and its part of the turn are counted, and what it does is told. */
export const counted = (
  name: string,
  from: Feature['from'],
  uses: Uses,
  cost: Action['cost'],
  left: string,
  rest?: Partial<Feature>,
): Feature => ({ name, from, uses, actions: [onSelf(cost, [])], left, ...rest });

export const extraAttack = (attacksPerAction = 2): Feature => ({ name: 'Extra Attack', from: 5, attacksPerAction });

export const evasion = (from: Feature['from'], { is2024 }: Build): Feature => ({
  name: 'Evasion',
  from,
  trait: { modifiers: [{ changes: 'evasion', when: is2024 ? { incapacitated: false } : undefined }] },
});

const PROTECTED = lasting(
  { name: 'Protected', modifiers: [{ changes: 'attacks-against', effect: 'disadvantage', usedUp: true }] },
  { duration: 'this-turn' },
);

export const fightingStyles = (from: number): Feature[] =>
  [
    ...['Archery', 'Dueling', 'Great Weapon Fighting', 'Two-Weapon Fighting'].map((name) => ({ name, builtIn: true })),
    { name: 'Defense', left: 'Its +1 belongs in the AC that you give.' },
    { name: 'Protection', actions: [onOthers('reaction', [PROTECTED], { targets: 1, range: { reach: 5 } })] },
  ].map((style) => ({ ...style, from, chosen: true }));

/** Those of CR `destroys` or lower that fail are destroyed. */
export const turning = (dc: number, types: string[], destroys?: number): Effect => {
  const when = { maxCr: destroys };
  const destroyed: EffectOf<'save'>['fail'] = destroys
    ? [
        { ...note('Destroy Undead takes effect.'), applied: true, when },
        { type: 'kill', when },
      ]
    : [];
  const reminder = 'Must spend its turn moving away, with Dash, or Dodge if it cannot.';
  const turned = lasting(
    { name: 'Turned', forbids: ['reaction'], prevents: ['harm', 'spell'], reminder },
    { duration: MINUTE, endsOn: ['damage'] },
  );
  return save('wis', dc, [...destroyed, turned], {
    when: { type: types },
    magical: true,
  });
};

const MOST_CHOICES = 13;
const TOP_RECOVERED = 5;

/** The ways to make up so many levels, as the level of each slot, from the highest. */
function slotMixes(levels: number, highest: number): number[][] {
  if (!levels) return [[]];
  const mixes: number[][] = [];
  for (let level = Math.min(levels, highest); level && mixes.length < MOST_CHOICES; level--)
    mixes.push(...slotMixes(levels - level, level).map((rest) => [level, ...rest]));
  return mixes.filter((mix) => mix.length <= 4).slice(0, MOST_CHOICES);
}

/** Slots whose levels add up to half of the class's. */
export function slotRecovery(name: string, from: number, { level }: Build): Feature {
  const choices = slotMixes(Math.ceil(level / 2), TOP_RECOVERED).map((mix) => ({
    name: mix.map(ordinal).join(' + '),
    effects: [...groupBy(mix, slotId)].map(
      ([resource, { length }]): Effect => ({ type: 'regain', resource, amount: length }),
    ),
  }));
  const [first, second] = choices;
  const action = onSelf(undefined, second ? [] : (first?.effects ?? []), { castingTime: 'a short rest' });
  return { name, from, uses: perLongRest(1), actions: [second ? { ...action, choices } : action] };
}

export const ofSubclass = (features: Feature[]): Feature[] =>
  features.map((feature) => ({ ...feature, subclass: true }));
