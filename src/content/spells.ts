// Spells of the 2014 SRD under these rules. The caster's DC, attack bonus and modifier are filled in as one is cast.
import type { SaveKind } from '../model/abilities.ts';
import type { Action, EffectOf } from '../model/action.ts';
import type { DamageType } from '../model/terms.ts';

type Result = EffectOf<'save'>['fail'][number];
type Details = Omit<Action, 'name' | 'kind' | 'spell'> & { somatic?: false };

const spell = (name: string, level: number, { somatic, ...details }: Details): Action & { name: string } => ({
  name,
  kind: 'spell',
  cost: 'action',
  spell: { level, somatic: somatic ?? true },
  ...details,
});

const damage = (dice: string, type: DamageType): Result => ({ type: 'damage', amounts: [{ dice, type }] });
const attack = (...hit: EffectOf<'attack'>['hit']): EffectOf<'attack'> => ({ type: 'attack', hit });
const save = (kind: SaveKind, ...fail: Result[]): EffectOf<'save'> => ({ type: 'save', save: { kind }, fail });
const forHalf = (kind: SaveKind, ...fail: Result[]): EffectOf<'save'> => ({ ...save(kind, ...fail), half: true });
const heal = (dice: string): Result => ({ type: 'heal', dice, plusModifier: true, magical: true });
const forAMinute = (condition: string): Result => ({ type: 'apply', condition, terms: { duration: { rounds: 10 } } });
const note = (text: string): Result => ({ type: 'note', text });

const TOUCH = { reach: 5 };

export const SPELLS = [
  spell('Bane', 1, {
    range: { feet: 30 },
    targets: 3,
    concentration: true,
    scaling: { targets: 1 },
    effects: [save('will', forAMinute('baned'))],
  }),
  spell('Bless', 1, {
    range: { feet: 30 },
    targets: 3,
    concentration: true,
    scaling: { targets: 1 },
    effects: [forAMinute('blessed')],
  }),
  spell('Burning Hands', 1, { scaling: { dice: '1d6' }, effects: [forHalf('reflex', damage('3d6', 'fire'))] }),
  spell('Cure Wounds', 1, { range: TOUCH, targets: 1, scaling: { dice: '1d8' }, effects: [heal('1d8')] }),
  spell('Eldritch Blast', 0, {
    range: { feet: 120 },
    scaling: { times: 1 },
    effects: [{ type: 'use', times: 1, effects: [attack(damage('1d10', 'force'))] }],
  }),
  spell('False Life', 1, {
    targets: 'self',
    scaling: { dice: '5' },
    effects: [{ type: 'temporary-hp', dice: '1d4+4' }],
  }),
  spell('Fire Bolt', 0, {
    range: { feet: 120 },
    targets: 1,
    scaling: { dice: '1d10' },
    effects: [attack(damage('1d10', 'fire'))],
  }),
  spell('Fireball', 3, {
    range: { feet: 150 },
    scaling: { dice: '1d6' },
    effects: [forHalf('reflex', damage('8d6', 'fire'))],
  }),
  spell('Healing Word', 1, {
    cost: 'bonus-action',
    somatic: false,
    range: { feet: 60 },
    targets: 1,
    scaling: { dice: '1d4' },
    effects: [heal('1d4')],
  }),
  spell('Hold Person', 2, {
    range: { feet: 60 },
    targets: 1,
    concentration: true,
    scaling: { targets: 1 },
    effects: [
      { ...save('will', forAMinute('paralyzed')), repeat: true },
      note('It holds only humanoids, which I cannot tell from other creatures.'),
    ],
  }),
  spell('Inflict Wounds', 1, {
    range: TOUCH,
    targets: 1,
    scaling: { dice: '1d10' },
    effects: [attack(damage('3d10', 'necrotic'))],
  }),
  spell('Magic Missile', 1, {
    range: { feet: 120 },
    scaling: { times: 1 },
    effects: [{ type: 'use', times: 3, effects: [damage('1d4+1', 'force')] }],
  }),
  spell('Protection from Poison', 2, {
    range: TOUCH,
    targets: 1,
    effects: [
      { type: 'remove', condition: 'poisoned' },
      note('For an hour the target resists poison damage, and has advantage on saves against being poisoned.'),
    ],
  }),
  spell('Sacred Flame', 0, {
    range: { feet: 60 },
    targets: 1,
    scaling: { dice: '1d8' },
    effects: [save('reflex', damage('1d8', 'radiant'))],
  }),
  spell('Scorching Ray', 2, {
    range: { feet: 120 },
    scaling: { times: 1 },
    effects: [{ type: 'use', times: 3, effects: [attack(damage('2d6', 'fire'))] }],
  }),
  spell('Spare the Dying', 0, {
    range: TOUCH,
    targets: 1,
    effects: [{ type: 'stabilize' }, { type: 'cure', remedy: 'spare-the-dying' }],
  }),
  spell('Thunderwave', 1, {
    scaling: { dice: '1d8' },
    effects: [forHalf('fortitude', damage('2d8', 'thunder')), note('Each creature that failed is pushed 10 ft away.')],
  }),
];
