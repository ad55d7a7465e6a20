// The game that each version's fixture holds. A new version adds what it can newly store, and takes nothing out.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRoller } from '../../src/dice/rollers.ts';
import { twoRooms } from '../map-picture/support.ts';
import { TestTable } from '../support/table.ts';

const fileFrom = (table: TestTable, line: string): string => table.say(line).reply?.file?.text ?? '';

/** A character with a condition that only another server knows. */
function traveller(): string {
  const far = new TestTable({ fallback: () => 1 });
  far.say(
    'admin: /condition define Moonstruck persistent:true modifiers:-1d4 on checks',
    '/combat start',
    'dee: /join Dara hp:30 ac:13',
    '/apply moonstruck on Dara',
  );
  return fileFrom(far, 'dee: /character export');
}

function play(table: TestTable): void {
  table.upload('dee', 'character import', traveller());
  table.say(
    'admin: /condition define Hexed damage:1d6 necrotic modifiers:-1d4 on saves',
    'admin: /condition edit burning damage:1d8',
    'admin: /condition edit dazed strength:-2',
    'admin: /bestiary save Bog hag hp:52 ac:15 resist:cold',
    '/bestiary save Mire stalker hp:31 attacks:Bite +4 (2d6ro<3+2)/2 piercing',
    'ann: /homebrew save name:Frost Lance level:1 effect:ranged spell attack, 2d8 cold',
    'ann: /homebrew save name:Luck uses:3/long rest',
    '/combat start name:The ford',
    '/pace deadline:2 days',
    'ann: /join Bob hp:40 ac:12 initiative:20 attacks:Longsword +5 1d8+3 slashing',
    'cy: /join Cleo hp:12 ac:14 initiative:10 abilities:wis 16',
    'cy: /away timezone:Berlin quiet:23-7',
    'dee: /join Dara initiative:4',
    'fay: /join Finn hp:25 initiative:3',
    'hal: /join Hana class:wizard 5 abilities:8 14 14 18 12 10 initiative:0',
    '/add Ghoul initiative:0',
    '/note 40 ft up on Ghoul',
    'ann: /homebrew give Luck',
    'hal: /cast mage armor on Hana',
    '/add Gwen hp:18 initiative:2 player:gus',
    '/add Goblin count:2 initiative:15',
    '/add Bog hag hp:52 initiative:5 hidden:true',
    '/add Mire stalker count:2 initiative:1 hidden:true',
    '/next',
    'ann: /cast Cleo, Finn condition:blessed concentration:true',
    '/apply wounded 4 on Finn',
    '/apply blinded on Finn for 5 rounds',
    'fay: /leave',
    '/apply hexed on Bob for 3 rounds',
    '/apply burning on Goblin 1',
    '/apply bleeding 2d4mi2! on Gwen',
    '/apply dazed on Gwen',
    '/damage 3d6rr1! to Bog hag',
    '/damage 12 to Cleo',
    '/next',
    '/attack Dara by:Goblin 1 total:14 damage:5',
    'dee: /react use Shield',
    '/attack Bob by:Goblin 2 total:14 damage:5',
    'ann: /react order Shield if hit',
    'admin: /condition edit hexed damage:1d6 necrotic reminder:The hag is watching',
    '/heal 1 to Goblin 1',
    '/apply poisoned on Goblin 2',
    '/undo',
  );
}

/** Another channel, with companions, a form and a map. */
function playInCave(table: TestTable): void {
  table.channel = 'cave';
  table.say(
    '/combat start',
    'ivy: /join Ivy class:druid 5 abilities:10 14 14 10 18 10 initiative:20',
    '/add Giant Toad initiative:5',
  );
  table.upload('dm', 'map import', JSON.stringify(twoRooms()));
  table.say(
    '/pace remind:off',
    '/map place Ivy at:B2',
    '/map door at:E3 state:locked',
    '/next',
    'ivy: /summon wolf',
    'ivy: /use wild shape wolf',
    'ivy: /move C4',
  );
  table.channel = 'table';
}

export function writeFixture(folder: string): void {
  const table = new TestTable({ fallback: seededRoller('fixture'), srd: true });
  play(table);
  playInCave(table);
  const keep = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  keep('fight.json', fileFrom(table, '/combat export'));
  keep('character.json', fileFrom(table, 'ann: /character export'));
  keep('carrying-character.json', fileFrom(table, 'dee: /character export'));
  keep('status.json', JSON.stringify(table.view()));
  table.app.services.store.db.$client.prepare('vacuum into ?').run(join(folder, 'turniquet.db'));
}
