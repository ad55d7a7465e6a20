// History's JSON as bytes. A record is too short to compress by itself, so it is compressed against a typical one.
import { compressSync, uncompressSync } from 'lz4-napi';

const who = { id: '', name: '', veil: 'sheet' };
const roll = { dice: '1d6', total: 0, faces: [] };
const condition = { name: '', emoji: '' };
const place = { initiative: 1, bonus: 0, arrival: 1 };
const numbers = { hp: 1, maxHp: 1, tempHp: 0, absorbed: 0 };
const d20 = {
  total: 1,
  parts: [{ cause: 'track', value: -1 }],
  advantage: [],
  disadvantage: [],
  fails: [],
  base: { natural: 1, dropped: 1, bonus: roll, sum: 1 },
};
const events = [
  { type: 'gained', condition, again: false, stacks: { added: 1, total: 1 }, brings: [], warnings: [], who },
  { type: 'lost', condition, why: 'expired', stacks: { removed: 1, left: 0 }, who },
  { type: 'track', from: 0, to: -1, move: 'stronger', cause: '', strength: -1, who },
  { type: 'attacked', roll: d20, outcome: 'hit', assumedAc: false, sheet: { ac: 1, parts: [] }, who, other: who },
  { type: 'healed', roll, amount: 1, magical: true, health: 'unhurt' },
  { type: 'turn-ended', quiet: true, who },
  { type: 'turn-opened', up: [who] },
  { type: 'damaged', lines: [{ roll, type: 'fire', steps: [], dealt: 1 }], cause: condition, health: 'hurt' },
  { health: 'bloodied', sheet: numbers, who },
];
const creature = {
  id: '',
  name: '',
  sheet: {
    maxHp: 1,
    ac: 1,
    speed: 30,
    cr: 1,
    size: 'medium',
    abilities: { str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1 },
    attacks: [{ name: '', bonus: 1, damage: [{ dice: '1d8', type: 'slashing' }] }],
  },
  side: 'enemies',
  arrival: 1,
  hp: 1,
  tempHp: 0,
  life: 'up',
  track: 0,
  applications: [{ condition: '', source: '', expiry: { kind: 'rounds', left: 1, given: 1, at: '' } }],
  seat: { place, lastRound: 1 },
  tally: { damage: 0, downs: 0 },
};
const fight = { id: '', round: 1, vacated: [], turn: { id: '', seat: '', pending: [''] }, reached: place };
const row = {
  id: '',
  guildId: '',
  channelId: '',
  ownerId: null,
  nameKey: '',
  body: JSON.stringify(creature),
  stamp: '',
};

/** Stored records cannot be read without these very bytes, so they stay as they are when the model changes. */
export const DICTIONARY = Buffer.from(
  JSON.stringify({
    events,
    image: { state: JSON.stringify({ fight }), creatures: [{ id: '', row, expects: '' }] },
    replay: { command: 'next', options: {}, asDm: true, dice: [], ids: [], moment: '' },
  }),
);

export const pack = (record: object): Buffer => compressSync(JSON.stringify(record), DICTIONARY);

export const unpack = (bytes: Buffer): string => uncompressSync(bytes, DICTIONARY).toString();
