import { loadAll } from '../../src/on-demand.ts';
import { TestTable } from '../support/table.ts';

await loadAll();

export const upload = (table, file, options = {}, user = 'ann') =>
  table.upload(user, 'character import', JSON.stringify(file), options);

export const exported = (table) => JSON.parse(table.say('ann: /character export').reply.file.text).creatures[0];

export function imported(file) {
  const table = new TestTable({ fallback: () => 1 });
  const { text, kind } = upload(table, file);
  if (kind === 'refusal') throw new Error(text);
  return { table, text, sheet: exported(table).sheet };
}

/** On its turn, facing a Dummy that fails every save. Dice show 1 unless told. */
export function inFight(file) {
  const { table } = imported(file);
  table.say(
    '/combat start',
    `ann: /join name:${file.name} initiative:20`,
    '/add name:Dummy hp:100 ac:5 initiative:1 saves:fort -20, reflex -20, will -20',
    '/next',
  );
  return table;
}

export const slotsOf = ({ resources }) =>
  resources
    .filter(({ id }) => id.startsWith('slot-'))
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map(({ max }) => max);
