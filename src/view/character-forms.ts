// A sheet as three forms, since one holds five fields. Each field is written as it would be typed.
import type { Creature } from '../model/creature.ts';
import type { SavedAttack } from '../model/sheet.ts';
import { signed } from '../text/words.ts';
import { actionId, type Button, type Field, type Form, handleOf } from './message.ts';

export const PARTS = { basics: 'Basics', abilities: 'Abilities and skills', combat: 'Attacks and defences' };
export type Part = keyof typeof PARTS;

const pairs = (numbers: Record<string, number> = {}, show: (value: number) => string): string =>
  Object.entries(numbers)
    .map(([name, value]) => `${name.replaceAll('-', ' ')} ${show(value)}`)
    .join(', ');

function attackText({ name, bonus, damage, ability, spell, cantrip, reach, distance }: SavedAttack): string {
  const parts = [
    name,
    bonus < 0 ? bonus : `+${bonus}`,
    damage.map(({ dice, type }) => `${dice} ${type ?? ''}`.trim()).join(' + '),
    ability,
    cantrip ? 'cantrip' : spell && 'spell',
    reach && `reach ${reach}ft`,
    distance && `${distance}ft`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function fieldsOf(part: Part, character?: Creature): Field[] {
  const sheet = character?.sheet ?? {};
  const field = (name: string, label: string, value: string | number | undefined, hint?: string): Field => ({
    name,
    label,
    hint,
    value: value?.toString(),
  });
  return {
    basics: [
      { ...field('rename', 'Name', character?.name), required: true },
      { ...field('maxhp', 'Maximum hit points', sheet.maxHp), required: true },
      field('ac', 'Armour class', sheet.ac),
      field('level', 'Level', sheet.level),
      field('speed', 'Speed in feet', sheet.speed, '30'),
    ],
    abilities: [
      field('abilities', 'Ability scores', pairs(sheet.abilities, String), '16 12 14 10 13 8'),
      field('saves', 'Save bonuses', pairs(sheet.saves, signed), 'fort +5, reflex +1, will +1'),
      field('skills', 'Skill bonuses', pairs(sheet.skills, signed), 'athletics +5, medicine +3'),
      field('bonus', 'Initiative bonus, if not just Dexterity', sheet.initiativeBonus),
      field('size', 'Size', sheet.size, 'medium'),
    ],
    combat: [
      {
        ...field(
          'attacks',
          'Attacks, one to a line',
          sheet.attacks?.map(attackText).join('\n'),
          'Longsword +5 1d8+3 slashing',
        ),
        long: true,
      },
      field('spelldc', 'Spell save DC', sheet.spellDc),
      field('resist', 'Resistances', sheet.resist?.join(', '), 'fire, cold'),
      field('immune', 'Immunities', sheet.immune?.join(', '), 'poison, poisoned'),
      field('vulnerable', 'Vulnerabilities', sheet.vulnerable?.join(', ')),
    ],
  }[part];
}

export const formFor = (part: Part, character: Creature): Form => ({
  action: actionId('character edit', { name: handleOf(character), part, filled: true }),
  title: PARTS[part],
  fields: fieldsOf(part, character),
});

export const editButtons = (character: Creature): Button[] =>
  Object.entries(PARTS).map(([part, label]) => ({
    label: `Edit ${label.toLowerCase()}`,
    action: actionId('character edit', { name: handleOf(character), part }),
  }));
