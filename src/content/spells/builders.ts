// Short ways to write what spells do. Whatever lasts does so for the spell's duration, unless its terms give another.
import { type Ability, SAVE_ABILITIES, SAVE_KIND, type SaveKind } from '../../model/abilities.ts';
import type { Action, Effect, EffectOf, Lasting } from '../../model/action.ts';
import type { Amount, EndingTerms, TargetTest } from '../../model/effect.ts';
import type { Affliction } from '../../model/lasting-terms.ts';
import type { DamageType, RollTag } from '../../model/terms.ts';
import type { Trigger } from '../../model/trait.ts';
import type { TraitModifier } from '../../model/trait-terms.ts';
import type { When } from '../../model/when.ts';
import { capitalised } from '../../text/words.ts';
import { type Details, ITS_DURATION, ITS_LEVEL, ITS_NAME } from './spell.ts';

type Area = NonNullable<Action['area']>;
type Save = EffectOf<'save'>;
export type Granted = NonNullable<Lasting['actions']>[number];
type Choices = NonNullable<Action['choices']>;

const shaped =
  (shape: Area['shape']) =>
  (feet: number): Area => ({ shape, feet });
export const cone = shaped('cone');
export const cube = shaped('cube');
export const cylinder = shaped('cylinder');
export const emanation = shaped('emanation');
export const line = shaped('line');
export const sphere = shaped('sphere');
export const square = shaped('square');
export const wall = shaped('wall');

export const minutes = (count: number): EndingTerms => ({ duration: { rounds: 10 * count } });
export const THIS_TURN: EndingTerms = { duration: 'this-turn' };
export const TILL_ITS_TURN: EndingTerms = { duration: { edge: 'start' } };
export const THROUGH_ITS_TURN: EndingTerms = { duration: { edge: 'end' } };
export const TILL_CASTERS_TURN: EndingTerms = { duration: { edge: 'start', whose: 'actor' } };
export const THROUGH_CASTERS_TURN: EndingTerms = { duration: { edge: 'end', whose: 'actor' } };
export const TILL_DAMAGED: EndingTerms = { endsOn: ['damage'] };
export const TILL_BROKEN_FREE: EndingTerms = { escape: { dc: 'spell', ability: 'str' } };
export const TILL_WOKEN: EndingTerms = { ...TILL_DAMAGED, escape: { by: 'wake' } };
/** For a condition that goes with the spell's own lasting effect. */
export const WITH_IT: EndingTerms = { while: ITS_NAME };

export const LIVING: TargetTest = { notType: ['undead', 'construct'] };
export const HUMANOID: TargetTest = { type: ['humanoid'] };
export const CHARMABLE: TargetTest = { notImmune: 'charmed' };
export const OTHERWORLDLY = ['celestial', 'elemental', 'fey', 'fiend'];
export const WEAPON_DAMAGE: DamageType[] = ['bludgeoning', 'piercing', 'slashing'];
export const ELEMENTS: DamageType[] = ['acid', 'cold', 'fire', 'lightning', 'thunder'];

export const only = <One extends Effect>(when: TargetTest, effect: One): One => ({ ...effect, when });
export const onCaster = <One extends Effect>(effect: One): One => ({ ...effect, self: true });

export const atLevels = <One extends Effect>(from: number, to: number, effect: One): One => ({
  ...effect,
  atLevel: [from, to],
});
export const onA = <One extends Effect>(from: number, to: number, effect: One): One =>
  only({ rolled: [from, to] }, effect);
export const pushed = (far: number): EffectOf<'move'> => ({ type: 'move', how: 'push', far });
export const teleports = (far: number): EffectOf<'move'> => ({ type: 'move', how: 'teleport', far });
export const lifts = (...kinds: Affliction[]): EffectOf<'lift'> => ({ type: 'lift', kinds });

export const note = (text: string): EffectOf<'note'> => ({ type: 'note', text });
/** For a caster who is on no map. */
export const offMap = <One extends Effect>(effect: One): One => only({ onMap: false }, onCaster(effect));
export const SUMMONS = note('Adding whatever it brings to the fight, with /add, and removing it as the spell ends.');

export const damage = (dice: string, type?: DamageType, terms?: Partial<Amount>): EffectOf<'damage'> => ({
  type: 'damage',
  amounts: [{ dice, type, ...terms }],
});
export const PLUS_MODIFIER = { plusModifier: true };
export const heal = (dice: string, terms?: typeof PLUS_MODIFIER): EffectOf<'heal'> => ({
  type: 'heal',
  dice,
  magical: true,
  ...terms,
});
export const remove = (...conditions: string[]): EffectOf<'remove'>[] =>
  conditions.map((condition) => ({ type: 'remove', condition }));
export const gain = (condition: string, terms?: EndingTerms): EffectOf<'apply'> => ({
  type: 'apply',
  condition,
  terms: { duration: ITS_DURATION, ...terms },
});
export const PRONE: EffectOf<'apply'> = { type: 'apply', condition: 'prone' };
export const END: EffectOf<'end'> = { type: 'end', name: ITS_NAME };

export const attack = (...hit: EffectOf<'attack'>['hit']): EffectOf<'attack'> => ({ type: 'attack', hit });

const kindOf = (ability: Ability): SaveKind =>
  SAVE_KIND.options.find((kind) => (SAVE_ABILITIES[kind] as Ability[]).includes(ability)) as SaveKind;

export const savesWith = (ability: Ability): RollTag[] => ['save', ability === 'str' ? ability : kindOf(ability)];

/** Of the six abilities only Strength is kept, since some conditions touch its saves and not Constitution's. */
export const save = (ability: Ability, ...fail: Save['fail']): Save => ({
  type: 'save',
  save: { kind: kindOf(ability), ability: ability === 'str' ? ability : undefined },
  fail,
});
export const forHalf = (ability: Ability, ...fail: Save['fail']): Save => ({ ...save(ability, ...fail), half: true });
export const repeated = (ability: Ability, ...fail: Save['fail']): Save => ({
  ...save(ability, ...fail),
  repeat: true,
});
export const harderFor = (type: string[], effect: Save): Save => ({
  ...effect,
  edge: { effect: 'disadvantage', when: { type } },
});

/** The save against a charm has advantage in a fight, which is where the bot is used. */
export const inAFight = (effect: Save): Save => ({ ...effect, edge: { effect: 'advantage' } });

export const lasting = (effect: Partial<Lasting>, terms?: EndingTerms): EffectOf<'lasting'> => ({
  type: 'lasting',
  effect: { name: ITS_NAME, ...effect },
  terms: { duration: ITS_DURATION, ...terms },
});
export const modified = (...modifiers: TraitModifier[]): EffectOf<'lasting'> => lasting({ modifiers });
export const sentAway = (name: string, terms?: EndingTerms): EffectOf<'lasting'> =>
  lasting({ name, ethereal: true }, terms);
export const SENT_HOME = sentAway('Banished', { duration: 'open', lingers: true });
export const reminded = (reminder: string, terms?: EndingTerms): EffectOf<'lasting'> => lasting({ reminder }, terms);

const onRolls = (rolls: (RollTag | RollTag[])[]): RollTag[][] => rolls.map((tags) => [tags].flat());
export const advantage = (...rolls: (RollTag | RollTag[])[]): TraitModifier => ({
  on: onRolls(rolls),
  effect: 'advantage',
});
export const disadvantage = (...rolls: (RollTag | RollTag[])[]): TraitModifier => ({
  on: onRolls(rolls),
  effect: 'disadvantage',
});
export const bonus = (dice: string, ...rolls: (RollTag | RollTag[])[]): TraitModifier => ({
  on: onRolls(rolls),
  effect: { dice },
});
export const attackersHave = (effect: 'advantage' | 'disadvantage', when?: When): TraitModifier => ({
  changes: 'attacks-against',
  effect,
  when,
});
export const once = (modifier: TraitModifier): TraitModifier => ({ ...modifier, usedUp: true }) as TraitModifier;
export const immuneTo = (...conditions: string[]): TraitModifier => ({ changes: 'defences', conditions });

/** The schema allows a trigger fewer kinds of effect than an action, and the tests hold every spell to it. */
export const trigger = (at: Trigger['at'], effects: Effect[], terms?: Partial<Trigger>): Trigger => ({
  at,
  effects: effects as Trigger['effects'],
  ...terms,
});

/** Damage that comes as the target's next turn ends. */
export const afterwards = (effect: EffectOf<'damage'>): EffectOf<'lasting'> =>
  lasting({ triggers: [trigger('turn-end', [effect])] }, THROUGH_ITS_TURN);

/** For a spell that gives no save at first, but one as each of the target's turns ends. */
export const untilSaved = (ability: Ability, ...fail: Save['fail']): Save => ({
  ...repeated(ability, ...fail),
  noFirstSave: true,
});

/** An action that a running spell allows. With no `cost` it is free. */
export const granted = (effects: Effect[], terms?: Partial<Granted>): Granted => ({
  name: ITS_NAME,
  kind: 'other',
  spell: { level: ITS_LEVEL, somatic: false },
  effects: effects as Granted['effects'],
  ...terms,
});

/** The caster may do this on later turns. */
export const again = (
  cost: 'action' | 'bonus-action',
  effects: Effect[],
  terms?: Partial<Granted>,
): EffectOf<'lasting'> => onCaster(lasting({ actions: [granted(effects, { cost, ...terms })] }));

/** The casting only readies an attack, which takes an action. */
export const readied = (effect: Effect, terms: Partial<Granted>): EffectOf<'lasting'> =>
  onCaster(
    lasting({
      actions: [granted([effect], { cost: 'action', ...terms })],
      reminder: `/use ${ITS_NAME} to attack with it.`,
    }),
  );

export const nowAndAgain = (cost: 'action' | 'bonus-action', effect: Effect, terms?: Partial<Granted>): Effect[] => [
  effect,
  again(cost, [effect], terms),
];

/** An area that goes on acting. The bot cannot see who is in it, so the caster is reminded to name them. */
export const zone = (whom: string, effect: Effect | Effect[], ...others: Granted[]): EffectOf<'lasting'> =>
  onCaster(
    lasting({ actions: [granted([effect].flat()), ...others], reminder: `/use ${ITS_NAME} on whoever ${whom}.` }),
  );

/** An area that acts as it appears, and then as turns end. */
export const zoneAtOnce = (effect: Effect, ...rest: Effect[]): Effect[] => [
  effect,
  zone('enters the area or ends a turn there', effect),
  ...rest,
];

/** An area that first acts on those in it as their turns start. */
export const zoneAtTurnStart = (effect: Effect | Effect[], ...rest: Effect[]): Effect[] => [
  lasting({ name: `${ITS_NAME} (in the area)`, triggers: [trigger('turn-start', [effect].flat())] }, TILL_ITS_TURN),
  zone('enters the area, or starts a later turn there', effect),
  ...rest,
];

export const choicesOf = <Option extends string>(
  options: readonly Option[],
  effects: (option: Option) => Effect[],
): Choices => options.map((option) => ({ name: capitalised(option), effects: effects(option) }));

export const unlessWilling = (ability: Ability, effect: EffectOf<'lasting'>): Choices => [
  { name: 'Unwilling', effects: [save(ability, effect)] },
  { name: 'Willing', effects: [effect] },
];

/** While it is frightened, it spends each of its turns running. */
export const fleeing = (reminder: string): Trigger =>
  trigger('turn-start', [lasting({ name: 'Fleeing', prevents: ['harm'], reminder }, THIS_TURN)], {
    when: { has: ['frightened'] },
  });

/** One target, and one more for each higher slot. */
export const ONE_OR_MORE: Details = { targets: 1, scaling: { targets: 1 } };

/** Domination lasts for these rounds with each higher slot. */
export const domination = (when: TargetTest | undefined, rounds: number[]): Details => ({
  targets: 1,
  scaling: { rounds },
  effects: [
    {
      ...inAFight(repeated('wis', gain('charmed'), reminded("Obeys the caster's commands.", { while: 'charmed' }))),
      when,
      repeatAt: 'damage',
    },
  ],
});

/** A save that is repeated, with psychic damage at each failure. */
export const nightmare = (dice: string, ...fail: Save['fail']): Save => ({
  ...repeated('wis', ...fail),
  repeatDamage: { dice, type: 'psychic' },
});

export const suggestion = (...fail: Save['fail']): Details => ({
  effects: [only(CHARMABLE, save('wis', ...fail, reminded('Follows the suggestion until it is done.', TILL_DAMAGED)))],
});

/** A spell that is cast as a melee weapon hits. */
export const SMITE: Details = {
  casting: 'bonus-action',
  somatic: false,
  targets: 1,
  afterHit: { weapon: true, melee: true },
};

export const IN_REACH: Partial<Granted> = { range: { reach: 5 }, targets: 1 };
/** The melee attack of something that the caster guides. */
export const FROM_AFAR: Partial<Granted> = { range: { reach: 60 }, targets: 1 };

/** The attack of a thing that moves so far with each. */
export const floating = (feet: number, strike: Effect): Effect[] => [
  strike,
  onCaster(
    lasting({
      actions: [granted([strike], { cost: 'bonus-action', ...FROM_AFAR })],
      reminder: `Without a map, the caster keeps track of it: it moves ${feet} ft before each attack.`,
    }),
  ),
];

export const ORDEAL = lasting(
  { name: 'Back from the dead', modifiers: [bonus('-4', 'attack', 'check', 'save')], persistent: true, eases: true },
  { duration: 'open', lingers: true },
);

/** The seven colours of a prismatic spray or wall, in the order of the d8. */
export const prismatic = (dice: string): Choices => [
  ...Object.entries<DamageType>({
    Red: 'fire',
    Orange: 'acid',
    Yellow: 'lightning',
    Green: 'poison',
    Blue: 'cold',
  }).map(([name, type]) => ({ name, effects: [forHalf('dex', damage(dice, type))] })),
  {
    name: 'Indigo',
    effects: [save('dex', { ...hardening({ duration: 'open' }), noFirstSave: true } as Save['fail'][number])],
  },
  {
    name: 'Violet',
    effects: [
      save(
        'dex',
        gain('blinded', TILL_CASTERS_TURN),
        note("A Will save as the caster's next turn starts, or it is sent to another plane."),
      ),
    ],
  },
];

/** Three successes end it, and three failures turn the target to stone. */
export const hardening = (terms?: EndingTerms): Save => ({
  ...repeated('con', gain('restrained', terms)),
  repeatsNeeded: 3,
  worsens: { condition: 'petrified' },
});

export const JOLTED = lasting({ name: 'Jolted', breaksConcentration: true }, THIS_TURN);
export const JOLTING = only({ concentrating: true }, save('con', JOLTED));
