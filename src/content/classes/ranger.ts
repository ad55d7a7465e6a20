import { hide } from '../actions.ts';
import { spellbook } from '../spells/index.ts';
import type { Build, Feature } from './feature.ts';
import {
  apply,
  evasion,
  extraAttack,
  extraDamage,
  fightingStyles,
  leftToTable,
  modifier,
  ofSubclass,
  onSelf,
  perLongRest,
  plus,
  uncannyDodge,
  weaponMastery,
} from './parts.ts';
import { reached } from './slots.ts';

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

export function ranger(build: Build): Feature[] {
  const { is2024 } = build;
  const wisdom = modifier(build, 'wis');
  const hunter: Feature[] = [
    { name: 'Colossus Slayer', from: 3, trait: extraDamage('1d8', { weapon: true, other: { hurt: true } }) },
    leftToTable('Horde Breaker', 3, 'The attack on a second target.'),
    leftToTable('Giant Killer', !is2024 && 3, 'An attack as a reaction.'),
    evasion(!is2024 && 15, build),
    uncannyDodge(!is2024 && 15),
  ];
  return [
    ...(is2024 ? [favoredEnemy(build)] : []),
    weaponMastery(build),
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
    leftToTable('Relentless Hunter', is2024 && 13, "That damage does not break Hunter's Mark."),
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
      trait: { modifiers: [{ on: [['attack']], effect: 'advantage', when: { other: { marked: "Hunter's Mark" } } }] },
    },
    leftToTable('Feral Senses', 18, 'Fighting what cannot be seen.'),
    leftToTable(
      'Foe Slayer',
      20,
      is2024 ? "A d10 for Hunter's Mark." : 'Wisdom on one roll a turn against a favored enemy.',
    ),
    ...hunter.map((feature) => ({ ...feature, chosen: true })),
    ...ofSubclass([
      leftToTable('Defensive Tactics', 7, 'Whichever was chosen.'),
      leftToTable(is2024 ? "Superior Hunter's Prey" : 'Volley or Whirlwind Attack', 11, 'Its further targets.'),
      leftToTable("Superior Hunter's Defense", is2024 && 15, 'Resistance as a reaction.'),
    ]),
  ];
}
