// Stores a database and exports as this version writes them. Usage: npm run fixture -- VERSION
import { mkdirSync, writeFileSync } from 'node:fs';
import { seededRoller } from '../src/dice/rollers.ts';
import { TestTable } from '../test/support/table.ts';

const [version] = process.argv.slice(2);
if (!version) throw new Error('Give the format version: npm run fixture -- 2');
const folder = `test/formats/${version}`;
// It fails if the folder exists: a released version's files must stay as they are.
mkdirSync(folder);

const table = new TestTable({ fallback: seededRoller('fixture'), srd: true });
table.say(
  'admin: /condition define Hexed damage:1d6 necrotic modifiers:-1d4 on saves',
  'admin: /condition edit burning damage:1d8',
  'admin: /bestiary save Bog hag hp:52 ac:15 resist:cold',
  '/combat start name:The ford',
  '/pace deadline:2 days',
  'ann: /join Bob hp:40 ac:12 initiative:20 attacks:Longsword +5 1d8+3 slashing',
  'cy: /join Cleo hp:12 ac:14 initiative:10 abilities:wis 16',
  'cy: /away timezone:Berlin quiet:23-7',
  '/add Goblin count:2 initiative:15',
  '/add Bog hag initiative:5 hidden:true',
  '/next',
  'ann: /cast Cleo condition:blessed concentration:true',
  'ann: /react order Shield if hit',
  '/apply hexed on Bob for 3 rounds',
  '/apply burning on Goblin 1',
  '/damage 12 to Cleo',
  '/next',
  '/attack Bob by:Goblin 2 total:14 damage:5',
  '/heal 1 to Goblin 1',
  '/apply poisoned on Goblin 2',
  '/undo',
);

const keep = (name: string, text = ''): void => writeFileSync(`${folder}/${name}`, text);
keep('fight.json', table.say('/combat export').reply?.file?.text);
keep('character.json', table.say('ann: /character export').reply?.file?.text);
keep('status.json', JSON.stringify(table.view()));
table.app.services.store.db.$client.prepare('vacuum into ?').run(`${folder}/turniquet.db`);
