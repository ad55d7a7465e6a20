import { expect, test } from 'vitest';
import { RULES } from '../../src/content/conditions/index.ts';
import { spellbook } from '../../src/content/spells/index.ts';
import { spellsOf } from '../../src/input/spells.ts';
import { ACTION } from '../../src/model/action.ts';
import { EDITIONS } from '../../src/model/classes.ts';

const conditionsIn = (value) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) =>
        ['condition', 'conditions', 'or', 'implies', 'notImmune'].includes(key) ? inner : conditionsIn(inner),
      )
    : [];

test.each([
  ['2014', 319],
  ['2024', 340],
] as const)('the SRD of %s has %i spells, each found by its own name', (edition, count) => {
  const spells = spellbook(edition);
  expect(new Set(spells.map(({ name }) => name)).size).toBe(count);
  expect(spells.map(({ name }) => spellsOf(edition).find(name).name)).toEqual(spells.map(({ name }) => name));
});

test.each(EDITIONS.flatMap((edition) => spellbook(edition).map(({ name, action }) => [name, edition, action])))(
  '%s of %s fits the model, and names conditions that exist',
  (_name, _edition, action) => {
    expect(ACTION.parse(action)).toEqual(action);
    expect(conditionsIn(action).filter((id) => !RULES.has(id))).toEqual([]);
  },
);

test('a renamed spell answers to both names, and a new one is of 2024 alone', () => {
  expect(spellsOf('2024').find('feeblemind').name).toBe('Befuddlement');
  expect(spellsOf('2014').find('shining smite').name).toBe('Branding Smite');
  expect(spellsOf('2014').find("Tasha's Hideous Laughter").name).toBe('Hideous Laughter');
  expect([spellsOf('2014').exact('hex'), spellsOf('2024').exact('hex')?.name]).toEqual([undefined, 'Hex']);
});
