// The stat blocks that belong to a spell. They grow with its slot, and take the caster's numbers as it is cast.
import type { Size } from '../../model/abilities.ts';
import type { Action, EffectOf } from '../../model/action.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { DamageType } from '../../model/terms.ts';

type Named = Action & { name: string };
type Hit = EffectOf<'attack'>['hit'];

/** From the level of the slot. */
export type Spirit = (slot: number) => Sheet;

const scores = (str: number, dex: number, con: number, int: number, wis: number, cha: number): Sheet['abilities'] => ({
  str,
  dex,
  con,
  int,
  wis,
  cha,
});

const damage = (dice: string, type: DamageType, plusModifier?: boolean): EffectOf<'damage'> => ({
  type: 'damage',
  amounts: [{ dice, type, plusModifier }],
});

/** With no `bonus`, at the caster's spell attack bonus. */
function attack(name: string, range: Action['range'], hit: Hit, bonus?: number): Named {
  const effects: Action['effects'] = [{ type: 'attack', ability: 'str', qualities: [], bonus, hit }];
  return { name, kind: 'attack', cost: 'action', range, effects };
}

const multiattack = (...routines: string[][]): Named => ({
  name: 'Multiattack',
  kind: 'attack',
  cost: 'action',
  routines,
  effects: [],
});

const times = (count: number, name: string): string[] => Array<string>(count).fill(name);

const bonusAction = (name: string, feet: number, effect: Action['effects'][number]): Named => ({
  name,
  kind: 'other',
  cost: 'bonus-action',
  range: { feet },
  targets: 1,
  effects: [effect],
});

const UNTIL_ITS_NEXT_TURN = { duration: { edge: 'start', whose: 'actor' } } as const;

function steed(type: string, dealt: DamageType, gift: (slot: number) => Named): Spirit {
  return (slot) => ({
    type,
    size: 'large',
    ac: 10 + slot,
    maxHp: 5 + 10 * slot,
    speed: 60,
    abilities: scores(18, 12, 14, 6, 12, 8),
    actions: [
      attack('Otherworldly Slam', { reach: 5 }, [damage(`1d8+${slot}`, dealt)]),
      { ...gift(slot), spends: 'gift' },
    ],
    resources: [{ id: 'gift', name: gift(slot).name, max: 1, returns: 'long-rest' }],
    notes: [
      'Within 5 ft of its summoner, it regains the HP that a spell restores to them. It goes if they die.',
      ...(slot > 3 ? ['It can fly.'] : []),
    ],
  });
}

const fellGlare = (): Named =>
  bonusAction('Fell Glare', 60, {
    type: 'save',
    save: { kind: 'will' },
    fail: [{ type: 'apply', condition: 'frightened', terms: { duration: { edge: 'end', whose: 'actor' } } }],
  });

const feyStep = (): Named => ({
  ...bonusAction('Fey Step', 60, { type: 'note', text: 'Teleporting up to 60 ft, with its rider.' }),
  targets: 'self',
});

const healingTouch = (slot: number): Named =>
  bonusAction('Healing Touch', 5, { type: 'heal', dice: `2d8+${slot}`, magical: true });

function insect(extra?: (slot: number) => Named): Spirit {
  return (slot) => {
    const jab = attack('Poison Jab', { reach: 10 }, [damage(`1d6+${3 + slot}`, 'piercing'), damage('1d4', 'poison')]);
    const actions = [jab, ...(extra ? [extra(slot)] : [])];
    const routines = actions.flatMap(({ kind, name }) =>
      kind === 'attack' ? [times(Math.floor(slot / 2), name)] : [],
    );
    return {
      type: 'beast',
      size: 'large',
      ac: 11 + slot,
      maxHp: 10 * slot - 10,
      speed: 40,
      abilities: scores(17, 13, 15, 4, 14, 3),
      actions: [multiattack(...routines), ...actions],
    };
  };
}

const webBolt = (slot: number): Named =>
  attack('Web Bolt', { feet: 60 }, [
    damage(`1d10+${3 + slot}`, 'bludgeoning'),
    { type: 'lasting', effect: { name: 'Web Bolt', speed: { factor: 0 } }, terms: UNTIL_ITS_NEXT_TURN },
  ]);

const venomousSpew = (): Named =>
  bonusAction('Venomous Spew', 10, {
    type: 'save',
    save: { kind: 'fortitude' },
    fail: [{ type: 'apply', condition: 'poisoned', terms: UNTIL_ITS_NEXT_TURN }],
  });

export const BREATHS: DamageType[] = ['acid', 'cold', 'fire', 'lightning', 'poison'];

function dragon(breath: DamageType): Spirit {
  return (slot) => ({
    type: 'dragon',
    size: 'large',
    ac: 14 + slot,
    maxHp: 10 * slot,
    speed: 60,
    abilities: scores(19, 14, 17, 10, 14, 14),
    resist: BREATHS,
    immune: ['charmed', 'frightened', 'poisoned'],
    actions: [
      multiattack([...times(Math.floor(slot / 2), 'Rend'), 'Breath Weapon']),
      attack('Rend', { reach: 10 }, [damage(`1d6+${4 + slot}`, 'piercing')]),
      {
        name: 'Breath Weapon',
        kind: 'other',
        cost: 'action',
        area: { shape: 'cone', feet: 30 },
        effects: [{ type: 'save', save: { kind: 'reflex' }, half: true, fail: [damage('2d6', breath)] }],
      },
    ],
  });
}

function objectOf2014(
  size: Size,
  maxHp: number,
  ac: number,
  bonus: number,
  dice: string,
  str: number,
  dex: number,
): Spirit {
  return () => ({
    type: 'construct',
    size,
    ac,
    maxHp,
    abilities: scores(str, dex, 10, 3, 3, 1),
    actions: [attack('Slam', { reach: 5 }, [damage(dice, 'bludgeoning')], bonus)],
  });
}

function objectOf2024(size: Size, maxHp: number, dice: number, sides: number): Spirit {
  return (slot) => ({
    type: 'construct',
    size,
    ac: 15,
    maxHp,
    abilities: scores(16, 10, 10, 3, 3, 1),
    immune: ['poison', 'psychic', 'charmed', 'fatigue', 'strife', 'frightened', 'paralyzed', 'poisoned'],
    actions: [attack('Slam', { reach: 5 }, [damage(`${dice + slot - 5}d${sides}+3`, 'force', size !== 'medium')])],
  });
}

/** A creature is called by the name without its brackets. */
export const SPIRITS = new Map<string, Spirit>([
  ['Otherworldly Steed (celestial)', steed('celestial', 'radiant', healingTouch)],
  ['Otherworldly Steed (fey)', steed('fey', 'psychic', feyStep)],
  ['Otherworldly Steed (fiend)', steed('fiend', 'necrotic', fellGlare)],
  ['Giant Insect (centipede)', insect(venomousSpew)],
  ['Giant Insect (spider)', insect(webBolt)],
  ['Giant Insect (wasp)', insect()],
  ...BREATHS.map((breath): [string, Spirit] => [`Draconic Spirit (${breath})`, dragon(breath)]),
  ['Tiny Object', objectOf2014('tiny', 20, 18, 8, '1d4+4', 4, 18)],
  ['Small Object', objectOf2014('small', 25, 16, 6, '1d8+2', 6, 14)],
  ['Medium Object', objectOf2014('medium', 40, 13, 5, '2d6+1', 10, 12)],
  ['Large Object', objectOf2014('large', 50, 10, 6, '2d10+2', 14, 10)],
  ['Huge Object', objectOf2014('huge', 80, 10, 8, '2d12+4', 18, 6)],
  ['Animated Object (medium or smaller)', objectOf2024('medium', 10, 1, 4)],
  ['Animated Object (large)', objectOf2024('large', 20, 2, 6)],
  ['Animated Object (huge)', objectOf2024('huge', 40, 2, 12)],
]);
