// Runs actions straight through the engine, on the usual fight.
import { RULES } from '../../src/content/conditions/index.ts';
import { performAction } from '../../src/engine/actions/perform.ts';
import { heldNames } from '../../src/engine/conditions/held.ts';
import { newScene } from '../../src/engine/scene.ts';
import { endPart, finishCommand } from '../../src/engine/turns/turns.ts';
import { ACTION } from '../../src/model/action.ts';
import { CREATURE } from '../../src/model/creature.ts';
import { plainFight } from './table.ts';

export const damage = (dice, type = 'fire', more = {}) => ({ type: 'damage', amounts: [{ dice, type }], ...more });
export const apply = (condition, terms = undefined, more = {}) => ({ type: 'apply', condition, terms, ...more });
export const lasting = (effect, terms = undefined, more = {}) => ({ type: 'lasting', effect, terms, ...more });
export const save = (fail, more = {}) => ({ type: 'save', save: { kind: 'will' }, dc: 12, fail, ...more });

const stored = plainFight('/combat settings tokens:false').stored();

/** Bob (20 HP) is up, then the Orc (60) and Cleo (30). The d20s show `d20s`, and other dice 2. */
export function arena(...d20s: number[]) {
  const table = JSON.parse(stored);
  const [bob, orc, cleo] = table.creatures;
  const roller = (sides) => {
    if (sides === 20 && !d20s.length) throw new Error('No d20 was expected');
    return sides === 20 ? d20s.shift() : 2;
  };
  const scene = newScene(table, RULES, { roller, newId: () => 'id' });
  const finish = () => {
    finishCommand(scene);
    for (const creature of table.creatures) CREATURE.parse(creature);
  };
  /** `action` is a list of effects, or the fields of an action. */
  const act = (action, targets = [orc], actor = bob, use = {}) => {
    const fields = Array.isArray(action) ? { effects: action } : action;
    performAction(scene, {
      actor: actor.id,
      action: ACTION.parse({ name: 'Deed', kind: 'other', ...fields }),
      targets: targets.map(({ id }) => ({ id })),
      ...use,
    });
    finish();
  };
  const next = (times = 1) => {
    for (let turn = 0; turn < times; turn++) {
      endPart(scene, table.fight.turn, table.fight.turn.pending[0]);
      finish();
    }
  };
  const has = (creature) => heldNames(RULES, creature);
  const told = (type) => scene.events.filter((event) => event.type === type);
  return { scene, bob, orc, cleo, act, next, has, told, d20s };
}
