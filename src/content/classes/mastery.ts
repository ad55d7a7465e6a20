// Weapon Mastery, of the 2024 rules. The first kinds of weapon in a sheet's attacks are those that are mastered.
import type { Ability } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import type { ClassLevel, ClassName } from '../../model/classes.ts';
import type { SavedAttack, Sheet } from '../../model/sheet.ts';
import type { Trigger } from '../../model/trait.ts';
import { weaponIn } from '../weapons.ts';
import type { Build, Feature } from './feature.ts';
import {
  afterHit,
  apply,
  damage,
  dcOf,
  lasting,
  modifier,
  onSelf,
  opening,
  plus,
  pushed,
  save,
  UNTIL_OWN_TURN,
} from './parts.ts';
import { reached } from './slots.ts';
import { furtherAttack } from './wielding.ts';

const WEAPONS = {
  Cleave: ['Greataxe', 'Halberd'],
  Graze: ['Glaive', 'Greatsword'],
  Nick: ['Dagger', 'Light Hammer', 'Scimitar', 'Sickle'],
  Push: ['Greatclub', 'Heavy Crossbow', 'Pike', 'Warhammer'],
  Sap: ['Flail', 'Longsword', 'Mace', 'Morningstar', 'Spear', 'War Pick'],
  Slow: ['Club', 'Javelin', 'Light Crossbow', 'Longbow', 'Musket', 'Sling', 'Whip'],
  Topple: ['Battleaxe', 'Lance', 'Maul', 'Quarterstaff', 'Trident'],
  Vex: ['Blowgun', 'Dart', 'Hand Crossbow', 'Handaxe', 'Pistol', 'Rapier', 'Shortbow', 'Shortsword'],
};
type Mastery = keyof typeof WEAPONS;

/** The class levels at which one more kind is mastered. */
const GAINED: Partial<Record<ClassName, number[]>> = {
  barbarian: [1, 1, 4, 10],
  fighter: [1, 1, 1, 4, 10, 16],
  paladin: [1, 1],
  ranger: [1, 1],
  rogue: [1, 1],
};

const kindOf = ({ name }: Pick<SavedAttack, 'name'>): string => weaponIn(name)?.name ?? '';

const masteryOf = (kind: string): Mastery | undefined =>
  (Object.keys(WEAPONS) as Mastery[]).find((mastery) => WEAPONS[mastery].includes(kind));

const kindsKnown = (classes: ClassLevel[]): number =>
  classes.reduce((sum, { name, level }) => sum + reached(level, GAINED[name] ?? []), 0);

export function masteredWeapons({ edition, classes = [], attacks = [] }: Sheet): { kind: string; mastery: Mastery }[] {
  if (edition !== '2024') return [];
  return [...new Set(attacks.filter(({ spell, cantrip }) => !spell && !cantrip).map(kindOf))]
    .flatMap((kind) => {
      const mastery = masteryOf(kind);
      return mastery ? { kind, mastery } : [];
    })
    .slice(0, kindsKnown(classes));
}

/** The off-hand attack with such a weapon is part of the Attack action. */
export const hasNick = (sheet: Sheet, name: string): boolean =>
  masteredWeapons(sheet).some(({ kind, mastery }) => mastery === 'Nick' && kind === kindOf({ name }));

/** Those that cost nothing and are always wanted. */
function triggersOf(build: Build, mastery: Mastery, wields: string[], lacks?: string[]): Trigger[] {
  const when = { weapon: true, wields, lacks };
  const onHit = (...effects: Trigger['effects']): Trigger[] => [{ at: 'hit', when, effects }];
  const byAbility = (trigger: (ability: Ability) => Omit<Trigger, 'when'> | false): Trigger[] =>
    (['str', 'dex', 'cha'] as const).flatMap((ability) => {
      const made = build.modifiers[ability] !== undefined && trigger(ability);
      return made ? { ...made, when: { ...when, ability: [ability] } } : [];
    });
  switch (mastery) {
    case 'Graze':
      return byAbility(
        (one) => modifier(build, one) > 0 && { at: 'miss', effects: [damage(String(modifier(build, one)))] },
      );
    case 'Sap':
      return onHit(
        lasting(
          { name: 'Sapped', modifiers: [{ on: [['attack']], effect: 'disadvantage', usedUp: true }] },
          UNTIL_OWN_TURN,
        ),
      );
    case 'Slow':
      return onHit(lasting({ name: 'Hampered', speed: { feet: -10 } }, UNTIL_OWN_TURN));
    case 'Topple':
      return byAbility((one) => ({
        at: 'hit',
        effects: [
          save('con', dcOf(build, one), [apply('prone')], { when: { lacks: ['prone'] } }),
        ] as Trigger['effects'],
      }));
    case 'Vex':
      return onHit(opening('Vexed'));
    default:
      return [];
  }
}

/** A second creature is attacked, with no ability modifier on the damage unless that is negative. */
function cleave(build: Build, saved: SavedAttack): Action {
  const { name, ability = 'str' } = saved;
  const less = -Math.max(0, modifier(build, ability));
  const lessened = saved.damage.map((part, index) => (index ? part : { ...part, dice: plus(part.dice, less) }));
  const fits = { attack: name, melee: true, oncePerTurn: true };
  return { ...furtherAttack({ ...saved, damage: lessened }), name: `Cleave (${name})`, afterHit: fits };
}

const PUSHED = { ...pushed(10), when: { maxSize: 'large' as const } };

const push = ({ name }: SavedAttack): Action => afterHit({ attack: name }, [PUSHED], { name: `Push (${name})` });

const TACTICAL_MASTER = { name: 'Tactical Master', from: 9 };

/** It is chosen before the attack, since a weapon's own mastery applies by itself. */
export function tacticalMaster(build: Build): Feature {
  const { name, from } = TACTICAL_MASTER;
  const wields = masteredWeapons(build.sheet)
    .map(({ kind }) => kind)
    .slice(0, 16);
  const choices = (['Push', 'Sap', 'Slow'] as const).map((mastery) => {
    const [own] = triggersOf(build, mastery, wields);
    const trigger: Trigger = {
      at: 'hit',
      when: { weapon: true, wields },
      effects: own?.effects ?? [PUSHED],
      usedUp: true,
    };
    return { name: mastery, effects: [lasting({ name, triggers: [trigger] }, { duration: 'this-turn' })] };
  });
  return { name, from: build.is2024 && from, actions: wields.length ? [onSelf(undefined, [], { choices })] : [] };
}

export function weaponMastery(build: Build): Feature[] {
  const { is2024, sheet } = build;
  const mastered = masteredWeapons(sheet);
  const isTactician = sheet.classes?.some(({ name, level }) => name === 'fighter' && level >= TACTICAL_MASTER.from);
  const actions = mastered.flatMap(({ kind, mastery }) => {
    const attack = sheet.attacks?.find((one) => kindOf(one) === kind) as SavedAttack;
    return mastery === 'Cleave' ? cleave(build, attack) : mastery === 'Push' ? push(attack) : [];
  });
  const traits = [...new Set(mastered.map(({ mastery }) => mastery))].flatMap((name): Feature[] => {
    const wields = mastered.flatMap(({ kind, mastery }) => (mastery === name ? kind : []));
    const triggers = triggersOf(build, name, wields, isTactician ? [TACTICAL_MASTER.name] : undefined);
    return triggers.length ? [{ name, from: 1, trait: { triggers } }] : [];
  });
  return [{ name: 'Weapon Mastery', from: is2024 && 1, builtIn: true, actions }, ...traits];
}
