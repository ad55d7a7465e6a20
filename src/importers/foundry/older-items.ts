// The items of the dnd5e system before version 4, in the shape of later ones.
import { entryOf, type Loose, listAt, numberAt, textAt, valueAt, wordsAt } from '../loose.ts';

const HEALING = ['healing', 'temphp'];

/** Until version 4 an item did one thing, and kept it among its own fields. */
export function olderActivities(system: Loose): Loose[] {
  const actionType = textAt(system, 'actionType');
  if (!actionType && !textAt(system, 'activation.type')) return [];
  const parts = listAt(system, 'damage.parts').map((part, index) => ({
    custom: { enabled: true, formula: textAt(part, '0') },
    types: wordsAt(part, '1'),
    scaling: !index &&
      /^(level|cantrip)$/.test(textAt(system, 'scaling.mode')) && {
        mode: 'whole',
        formula: textAt(system, 'scaling.formula'),
      },
  }));
  const [, reach, classification] = /^([mr])([ws])ak$/.exec(actionType) ?? [];
  const isHealing = actionType === 'heal' || parts.some(({ types }) => HEALING.includes(types[0] ?? ''));
  const scaling = textAt(system, 'save.scaling');
  const hasSave = Boolean(textAt(system, 'save.ability'));
  const shape = textAt(system, 'target.type');
  const consumes =
    textAt(system, 'consume.type') === 'charges' || textAt(system, 'consume.target').startsWith('resources.');
  return [
    {
      type: reach ? 'attack' : hasSave ? 'save' : isHealing ? 'heal' : parts.length ? 'damage' : 'utility',
      activation: { type: textAt(system, 'activation.type'), value: numberAt(system, 'activation.cost') },
      consumption: {
        targets: consumes
          ? [{ type: 'itemUses', target: textAt(system, 'consume.target'), value: valueAt(system, 'consume.amount') }]
          : [{ type: 'itemUses' }],
      },
      range: system.range,
      duration: system.duration,
      target: {
        template: { type: shape, size: valueAt(system, 'target.value'), units: valueAt(system, 'target.units') },
        affects: { type: shape, count: valueAt(system, 'target.value') },
      },
      ability: system.ability,
      attack: {
        bonus: system.attackBonus ?? valueAt(system, 'attack.bonus'),
        flat: valueAt(system, 'attack.flat'),
        type: {
          value: reach === 'r' ? 'ranged' : 'melee',
          classification: classification === 's' ? 'spell' : 'weapon',
        },
      },
      save: {
        ability: textAt(system, 'save.ability'),
        dc: {
          calculation: entryOf({ flat: '', spell: 'spellcasting' }, scaling) ?? scaling,
          formula: valueAt(system, 'save.dc'),
        },
      },
      damage: { parts, onSave: numberAt(system, 'level') === 0 ? 'none' : 'half' },
      healing: parts[0],
      otherFormula: system.formula,
    },
  ];
}
