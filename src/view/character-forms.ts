// A sheet as four forms, since one holds five fields. Each field is written as it would be typed.

import { classWords } from '../content/classes/hints.ts';
import { givenSheet } from '../engine/creatures/derived.ts';
import type { Creature } from '../model/creature.ts';
import type { SavedAttack } from '../model/sheet.ts';
import { signed } from '../text/words.ts';
import { actionId, type Button, type Field, type Form, handleOf } from './message.ts';
import { spellListWords } from './resources.ts';

export const PARTS = {
  basics: 'Basics',
  abilities: 'Abilities and skills',
  combat: 'Attacks and defences',
  class: 'Class and spells',
};
export type Part = keyof typeof PARTS;

const pairs = (numbers: Record<string, number> = {}, show: (value: number) => string): string =>
  Object.entries(numbers)
    .map(([name, value]) => `${name.replaceAll('-', ' ')} ${show(value)}`)
    .join(', ');

function attackText({
  name,
  bonus,
  save,
  damage,
  ability,
  bare,
  spell,
  cantrip,
  reach,
  distance,
  longRange,
}: SavedAttack): string {
  if (bare) return name;
  const parts = [
    name,
    save ? `DC ${save.dc} ${save.ability ?? save.kind}` : bonus < 0 ? bonus : `+${bonus}`,
    damage.map(({ dice, type }) => `${dice} ${type ?? ''}`.trim()).join(' + '),
    save?.half && 'half',
    ability,
    cantrip ? 'cantrip' : spell && 'spell',
    reach && `reach ${reach}ft`,
    distance && `${distance}${longRange ? `/${longRange}` : ''}ft`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function fieldsOf(part: Part, character?: Creature): Field[] {
  const sheet = givenSheet(character?.sheet ?? {});
  // What a class gives is left empty, so that it goes on following the class.
  const byClass = (key: 'maxHp' | 'ac' | 'level' | 'speed' | 'spellDc'): string | undefined =>
    character?.sheet.derived?.includes(key) ? `${character.sheet[key]}, from the class` : undefined;
  const field = (name: string, label: string, value: string | number | undefined, hint?: string): Field => ({
    name,
    label,
    hint,
    value: value?.toString(),
  });
  return {
    basics: [
      { ...field('rename', 'Name', character?.name), required: true },
      { ...field('maxhp', 'Maximum hit points', sheet.maxHp, byClass('maxHp')), required: !sheet.classes?.length },
      field('ac', 'Armour class', sheet.ac, byClass('ac')),
      field('level', 'Level', sheet.level, byClass('level')),
      field('speed', 'Speed in feet', sheet.speed, byClass('speed') ?? '30'),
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
          'Greataxe, or with numbers: Longsword +5 1d8+3 slashing',
        ),
        long: true,
      },
      field('spelldc', 'Spell save DC', sheet.spellDc, byClass('spellDc')),
      field('resist', 'Resistances', sheet.resist?.join(', '), 'fire, cold'),
      field('immune', 'Immunities', sheet.immune?.join(', '), 'poison, poisoned'),
      field('vulnerable', 'Vulnerabilities', sheet.vulnerable?.join(', ')),
    ],
    class: [
      field(
        'class',
        'Class and level',
        sheet.classes && classWords(sheet.classes),
        'Fighter 5 (Champion, Archery) / Wizard 2',
      ),
      {
        ...field(
          'spells',
          'Spells, or none to cast any',
          sheet.spells && spellListWords(sheet.spells),
          'Fire Bolt, Shield',
        ),
        long: true,
      },
      field('edition', "Edition, if not the channel's", sheet.edition, '2014 or 2024'),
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
