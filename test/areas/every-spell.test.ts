import { expect, test } from 'vitest';
import { areaTermsOf } from '../../src/content/spells/areas.ts';
import { spellbook } from '../../src/content/spells/index.ts';
import { EDITIONS } from '../../src/model/classes.ts';
import { TABLE } from '../../src/model/table.ts';
import { areasOf, onMap } from './support.ts';

test.each(EDITIONS)('each lasting area of %s stays on the map, and acts at the moments that it names', (edition) => {
  const lasting = spellbook(edition).filter(
    ({ name, action }) => areaTermsOf(name, edition).stays && (action.area ?? areaTermsOf(name, edition).area?.shape),
  );
  expect(lasting.length).toBeGreaterThan(30);
  const table = onMap({ 'Dummy 1': 'D4', 'Dummy 2': 'AZ4' }, `/combat settings edition:${edition}`);
  for (const { name, action } of lasting) {
    const { on = [] } = areaTermsOf(name, edition).stays;
    // Far enough off that the caster is not caught.
    const [victim, square] = action.range ? ['Dummy 2', 'AZ4'] : ['Dummy 1', 'D4'];
    const where = action.area?.shape === 'emanation' ? '' : ` at ${square}`;
    table.say(`/cast ${name} ${action.choices?.[0].name ?? ''}${where} force:true`);
    expect(Object.keys(areasOf(table)), name).toEqual([name]);
    expect(TABLE.safeParse(JSON.parse(table.stored())).error, name).toBeUndefined();
    const told = [1, 2, 3].map(() => table.next().text).join('\n');
    const acted = ['starts', 'ends'].map((edge) => new RegExp(`${victim} ${edge} a turn (in|by) ${name}`).test(told));
    expect(acted, name).toEqual([on.includes('turn-start'), on.includes('turn-end')]);
    table.say('/undo', '/undo', '/undo', '/undo');
  }
});
