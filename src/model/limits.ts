export const LIMITS = {
  creatures: 250,
  count: 50,
  hp: 99_999,
  name: 60,
  stacks: 99,
  applications: 30,
  rounds: 14_400,
  attacks: 12,
  traits: 40,
  actions: 40,
  resources: 50,
  spells: 150,
  /** Free-text notes on one creature, and the length of each. */
  creatureNotes: 10,
  creatureNote: 100,
  /** In one list of an action or a trigger. */
  effects: 8,
  note: 400,
  monsters: 2000,
  characters: 25,
  /** As JSON: one character with all that it carries, and a whole table. */
  characterSize: 100_000,
  tableSize: 2 ** 20,
  /** A full table needs more room where it arrives, for the conditions that it brings along. */
  importedTableSize: 1.25 * 2 ** 20,
};

/** On one creature, of all conditions together. */
export const MOST_APPLICATIONS = 500;

/** Past so many concentration saves owed, the oldest is rolled at once. */
export const MOST_OWED = 500;

export const MODIFIER_LIMITS = { clauses: 8, rolls: 60, words: 10 };
