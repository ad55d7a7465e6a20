import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { beyondWizard, foundry, large } from '../test/characters/samples.ts';

/** One thing to time. Whatever it and its set-up change is undone after each run, so every run meets the same fight. */
export interface Case {
  /** As typed at the terminal: a command, `press LABEL` or `pick LABEL`. Or `submit` and a form's first fields, or `complete` and a command, for autocomplete. */
  line: string;
  before?: string[];
  /** For what /undo does not take back. */
  after?: string[];
  /** Fewer, for what is slow. */
  runs?: number;
}

const KINDS = ['Cultist', 'Dire wolf', 'Ghoul', 'Bandit captain', 'Young wyvern'];
const SCORES = 'abilities:16 14 14 18 12 16';
const AILMENTS = ['burning 1d6', 'poisoned', 'bleeding', 'baned', 'wet', 'blessed'];
const ON_A_MAP = ['/map new 30x20', '/map place party at:C3', '/map place enemies at:U11'];
const LUCK = 'ann: /homebrew save name:Luck uses:3/long rest';

/** Bob, who is up, an Ogre, Cleo, and monsters to make up the number, most of them under two conditions. */
export function fightOf(size: number): string[] {
  const lines = [
    '/combat start',
    `ann: /join Bob${size} hp:4000 ac:15 initiative:30`,
    `cy: /join Cleo${size} hp:40 ac:13 initiative:28`,
    '/add Ogre hp:5000 ac:11 initiative:29 resist:cold',
  ];
  for (let number = 4; number <= size; number++) {
    const name = `${KINDS[number % KINDS.length]} ${number}`;
    lines.push(`/add ${name} hp:5000 ac:13 initiative:${number % 23}`);
    for (const offset of [0, 3])
      lines.push(`/apply ${AILMENTS[(number + offset) % AILMENTS.length]} on ${name} for 10 minutes`);
  }
  return [...lines, '/apply poisoned on Bob, Ogre', '/next'];
}

/** The files that the cases import, besides the fight's own exports: two sheets, and ten monsters for each creature of the fight. */
export function bestiaries(size: number): Record<string, string> {
  const repeated = <T>(items: T[], rename: (item: T, number: number) => T): T[] =>
    Array.from({ length: 10 * size }, (_, number) => rename(items[number % items.length] as T, number));
  const [headings = [], ...rows] = Papa.parse<string[]>(readFileSync('test/samples/monsters.csv', 'utf8').trim()).data;
  const blocks: object[] = JSON.parse(readFileSync('test/samples/monsters.json', 'utf8'));
  return {
    'beyond-2mb.json': large(beyondWizard(), 2 * 2 ** 20),
    'foundry-2mb.json': large(foundry(), 2 * 2 ** 20),
    'monsters.csv': Papa.unparse([
      headings,
      ...repeated(rows, ([name, ...rest], number) => [`${name} ${number}`, ...rest]),
    ]),
    'monsters.json': JSON.stringify(repeated(blocks, (block, number) => ({ ...block, name: `Toad ${number}` }))),
  };
}

export const CASES: Case[] = [
  { line: '/next' },
  { line: 'press Next', before: ['/next'] },
  { line: '/status' },
  { line: '/status Ogre' },
  { line: '/status json:true' },
  { line: 'press DM view', before: ['/next'] },
  { line: '/damage 2d6+3 slashing + 1d6 cold to Ogre' },
  { line: '/damage 8d6 fire to enemies' },
  { line: 'ann: press End turn', before: ['/next', '/undo'] },
  { line: 'press Undo', before: ['/next'] },
  { line: 'press Reaction', before: ['/next'] },
  { line: 'press Apply', before: ['/next'] },
  { line: 'press Damage', before: ['/next'] },
  { line: 'submit {"amount":"2d6 fire to Ogre"}', before: ['/next', 'press Damage'] },
  { line: 'press Smother', before: ['/apply burning on Ogre', '/next'] },
  { line: 'cy: press React: Cleo', before: ['/reaction Cleo'] },
  { line: 'ann: press Act', before: ['/next', '/undo'] },
  { line: 'ann: pick Grapple', before: ['/next', '/undo', 'ann: press Act'] },
  { line: 'ann: pick Dodge', before: ['/next', '/undo', 'ann: press Act'] },
  { line: '/damage 7' },
  { line: 'pick Ogre', before: ['/damage 7'] },
  { line: '/heal 2d4+2 to Bob' },
  { line: '/apply burning 1d6 on Ogre for 3 rounds' },
  { line: '/clear poisoned from Ogre' },
  { line: '/deathsave Cleo', before: ['/damage 40 to Cleo'] },
  { line: '/attack Ogre bonus:7 damage:1d8+4 slashing extra:3d6' },
  { line: 'press Pained', before: ['ann: /attack Ogre roll:19'] },
  { line: '/cast Ogre save:will 14 condition:slowed concentration:true' },
  { line: '/cast enemies name:Fireball dc:15' },
  { line: '/cast enemies save:reflex 15 damage:8d6 fire' },
  { line: 'eve: /cast fireball on enemies at level 4', before: [`eve: /join Mira class:wizard 7 ${SCORES}`] },
  { line: 'eve: /cast quickened fireball on enemies', before: [`eve: /join Sora class:sorcerer 7 ${SCORES}`] },
  { line: 'eve: /use lay on hands 12 on Bob', before: [`eve: /join Pia class:paladin 5 ${SCORES}`] },
  {
    line: 'eve: press Divine Smite: level 1',
    before: [`eve: /join Pia class:paladin 5 ${SCORES}`, 'eve: /attack Ogre with longsword roll:15'],
  },
  { line: '/use dodge' },
  { line: 'ann: /summon wolf' },
  { line: '/dismiss Wolf', before: ['ann: /summon wolf'] },
  { line: 'eve: /cast conjure animals 8 wolves', before: [`eve: /join Mira class:druid 8 ${SCORES}`] },
  { line: 'eve: /use wild shape brown bear', before: [`eve: /join Mira class:druid 8 ${SCORES}`] },
  { line: '/use fire breath on party by dragon', before: ['/add Adult Red Dragon'] },
  { line: '/use swallow on Bob by toad as:free', before: ['/add Giant Toad', '/attack Bob by toad as:free roll:19'] },
  { line: '/attack Bob with Multiattack by dragon', before: ['/add Adult Red Dragon'] },
  { line: '/attack Bob with scimitar by goblins', before: ['/add 4 goblins'] },
  { line: '/save reflex 14' },
  { line: '/check stealth' },
  { line: '/influence intimidate target:enemies outnumbered:false' },
  { line: '/initiative' },
  { line: '/aid lesser-restoration target:Bob' },
  { line: '/do move' },
  { line: '/desperate brace', before: ['/damage 4000 to Bob'] },
  { line: '/rest long', before: ['/endcombat'] },
  { line: '/combat settings tokens:false' },
  { line: '/reaction Ogre' },
  { line: 'eve: /join Eve hp:20 ac:12' },
  { line: '/add Goblin count:4 hp:2d6' },
  { line: '/edit Bob ac:16' },
  { line: '/class paladin 12 devotion, sorcerer 8 target:Bob' },
  { line: '/resource slot 1 left:0 target:Bob', before: ['/class wizard 5 target:Bob'] },
  { line: '/remove Ogre' },
  { line: 'cy: /leave' },
  { line: '/undo', before: ['/next'] },
  { line: '/redo', before: ['/next', '/undo'] },
  { line: '/endcombat' },
  { line: '/combat start', before: ['/endcombat'] },
  { line: '/catchup' },
  { line: 'ann: /myturns' },
  { line: '/combat log' },
  { line: '/combat log file:true', runs: 5 },
  { line: '/combat export' },
  { line: '/combat import file:fight.json', before: ['/endcombat'], runs: 15 },
  { line: '/pace deadline:2 days' },
  { line: 'cy: /away timezone:Berlin quiet:23-7' },
  { line: '/combat board on:false' },
  { line: 'ann: /react order Shield if hit' },
  {
    line: 'cy: /react use ac:5',
    before: [
      '/attack Cleo by:Ogre roll:15 damage:2d8',
      '/damage 3 to Ogre',
      '/apply wet on Bob',
      '/next',
      '/heal 2 to Cleo',
    ],
  },
  {
    line: 'eve: press Counterspell',
    before: [`eve: /join Mira class:wizard 7 ${SCORES} spells:Counterspell`, '/cast fireball on party by Ogre dc:15'],
  },
  {
    line: '/react use Legendary Resistance',
    before: ['/add Adult Red Dragon', '/cast dragon save:will 40 condition:slowed', '/next', '/heal 2 to Cleo'],
  },
  { line: 'cy: /react pass', before: ['/reaction Cleo'] },
  { line: '/add Ghoul count:4' },
  { line: 'ann: /character create' },
  {
    line: 'eve: submit {"rename":"Twin","maxhp":"20"}',
    before: ['eve: /character create'],
    after: ['eve: /character delete Twin', 'eve: press Yes'],
  },
  { line: 'ann: /character edit' },
  { line: 'ann: /character show' },
  { line: 'ann: /character list' },
  { line: 'ann: /character export' },
  { line: 'ann: /character recall', after: ['/undo'] },
  {
    line: 'eve: /character import file:character.json name:Twin',
    after: ['eve: /character delete Twin', 'eve: press Yes'],
  },
  {
    line: 'eve: press Yes',
    before: ['eve: /character import file:character.json name:Twin', 'eve: /character delete Twin'],
  },
  ...['beyond', 'foundry'].map((tool) => ({
    line: `eve: /character import file:${tool}-2mb.json name:Twin`,
    after: ['eve: /character delete Twin', 'eve: press Yes'],
    runs: 15,
  })),
  { line: '/type undead target:Ogre' },
  { line: '/note 40 ft up on Ogre' },
  { line: 'ann: /homebrew save name:Frost Lance level:1 effect:ranged spell attack, 2d8 cold; +1d8 a level' },
  { line: 'ann: /homebrew show Luck', before: [LUCK] },
  { line: 'ann: /homebrew list' },
  { line: 'ann: /homebrew give Luck', before: [LUCK] },
  { line: 'ann: /homebrew take Luck', before: [LUCK, 'ann: /homebrew give Luck'] },
  { line: 'ann: /homebrew delete Luck', before: [LUCK] },
  { line: '/map new 20x15' },
  { line: '/map place enemies at:M8', before: ['/map new 30x30'] },
  { line: '/map wall path:J1 J9 N9', before: ON_A_MAP },
  { line: 'ann: /move H6', before: ON_A_MAP },
  { line: 'ann: /next', before: ON_A_MAP },
  { line: 'ann: /map show', before: ON_A_MAP },
  { line: '/cast fireball at U11 dc:15', before: ON_A_MAP },
  { line: '/bestiary show Lich' },
  { line: 'admin: /bestiary save Bog hag hp:52 ac:15' },
  { line: 'admin: /bestiary delete Bog hag', before: ['admin: /bestiary save Bog hag hp:52'] },
  { line: 'admin: /bestiary import file:monsters.csv', runs: 15 },
  { line: 'admin: /bestiary import file:monsters.json', runs: 15 },
  { line: 'complete /damage 1 target:ghoul' },
  { line: 'complete /add name:dra' },
  { line: 'complete /cast name:fi' },
  { line: 'complete /use name:d' },
  { line: '/roll 4d6kh3' },
  { line: '/help' },
  { line: '/condition show frostbite' },
  { line: 'bo: /forget' },
  { line: 'bo: press Yes', before: ['bo: /forget'] },
  // From here on the server has rules of its own.
  {
    line: 'admin: /condition define Hexed damage:1d6 necrotic modifiers:-1d4 on saves',
    after: ['admin: /condition delete Hexed'],
  },
  { line: 'admin: /condition edit burning damage:1d8' },
  { line: 'admin: /condition delete wet', before: ['admin: /condition edit wet ac:1'] },
  { line: 'admin: /condition editors' },
  { line: '/combat dm user:eve', after: ['/combat dm user:eve remove:true'] },
];
