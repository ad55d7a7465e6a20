// Open5e's version 2: a creature from its API, or the tables of its repository. Version 1 needs no translating.
import { groupBy } from '../../group-by.ts';
import type { Sliced } from '../../slices.ts';
import { type Loose, listAt, numberAt, recordAt, recordsAt, textAt, valueAt } from '../loose.ts';
import type { Fields } from './monster.ts';
import { cellsOf, wordsOf } from './reading.ts';

const SECTIONS = {
  ACTION: 'actions',
  BONUS_ACTION: 'bonus actions',
  REACTION: 'reactions',
  LEGENDARY_ACTION: 'legendary actions',
  LAIR_ACTION: 'lair actions',
};
const DEFENCES = ['damage_resistances', 'damage_vulnerabilities', 'damage_immunities', 'condition_immunities'];
/** Put another way by this reader, or worked out by Open5e from the rest. */
const LEFT =
  /^(actions|resistances_and_immunities|\w+_(all|display)|modifiers|creaturesets|crossreferences|normal_sight_range|nonmagical_\w+|telepathy_range|unit|weight|languages_desc|experience_points_integer)$/;

export const isOpen5eCreature = (creature: Loose): boolean =>
  'saving_throws_all' in creature ||
  'ability_score_strength' in creature ||
  ('ability_scores' in creature && 'key' in creature);

/** Only its words are taken, since the numbers listed beside them are often wrong. */
function actionOf(action: Loose): Loose {
  const cost =
    action.action_type === 'LEGENDARY_ACTION' &&
    (numberAt(action, 'legendary_action_cost') ?? numberAt(action, 'legendary_cost'));
  const given = textAt(action, 'name');
  const labels = [
    cost && cost > 1 && !/costs/i.test(given) && `Costs ${cost} Actions`,
    textAt(action, 'limited_to_form'),
  ];
  return {
    name: [given, ...labels.flatMap((label) => (label ? `(${label})` : []))].join(' '),
    desc: action.desc,
    usage: action.usage_limits ?? { type: action.uses_type, param: action.uses_param },
  };
}

function defencesOf(holder: Loose, field: string): unknown {
  const shown = textAt(holder, `${field}_display`);
  const flag = { damage_resistances: 'nonmagical_attack_resistance', damage_immunities: 'nonmagical_attack_immunity' }[
    field
  ];
  if (shown || !flag || !holder[flag]) return shown || holder[field];
  const others = wordsOf(holder[field]).replace(/(bludgeoning|piercing|slashing)(, )?/g, '');
  return `${others}; bludgeoning, piercing, and slashing from nonmagical attacks`;
}

export function open5eFields(creature: Loose): Fields {
  const place = (action: Loose): number => numberAt(action, 'order_in_statblock') ?? numberAt(action, 'order') ?? 0;
  const actions = recordsAt(creature, 'actions').sort((a, b) => place(a) - place(b));
  const byKind = groupBy(actions, (action) =>
    Object.hasOwn(SECTIONS, textAt(action, 'action_type')) ? action.action_type : 'ACTION',
  );
  const defences = { ...creature, ...recordAt(creature, 'resistances_and_immunities') };
  const fields = Object.fromEntries([
    ...Object.entries(creature).filter(([key]) => !LEFT.test(key)),
    ...Object.entries(SECTIONS).map(([kind, section]) => [section, byKind.get(kind)?.map(actionOf)]),
    ...DEFENCES.map((field) => [field, defencesOf(defences, field)]),
    ['languages', valueAt(creature, 'languages.as_string') ?? creature.languages_desc],
  ]);
  const isTable = 'ability_score_strength' in creature;
  return {
    cells: cellsOf(fields),
    notes: isTable && !actions.length ? ['Not read: its actions and traits, which Open5e keeps in other files'] : [],
  };
}

/** Rows of its repository's tables, each with `model` and `fields`. Actions and traits join the creature that they name. */
export function* joinedTables(rows: Loose[]): Sliced<Loose[]> {
  const creatures = new Map<unknown, Loose>();
  const ofModel = (model: RegExp, row: Loose): boolean => model.test(textAt(row, 'model'));
  for (const row of rows) {
    if (ofModel(/\.(creature|monster)$/, row)) creatures.set(row.pk ?? row, { ...recordAt(row, 'fields') });
    yield;
  }
  for (const row of rows) {
    const owner = creatures.get(valueAt(row, 'fields.parent'));
    const field = ofModel(/creatureaction$/, row) ? 'actions' : ofModel(/creaturetrait$/, row) && 'traits';
    if (owner && field) owner[field] = [...listAt(owner, field), row.fields];
    yield;
  }
  return [...creatures.values()];
}
