// Random things that people might do at a table. Many are refused, which is part of what is tested.

import fc from 'fast-check';
import { RULES } from '../../src/content/conditions/index.ts';
import { spellbook } from '../../src/content/spells/index.ts';
import { DECLARATIONS } from '../../src/model/action.ts';
import { DAMAGE_TYPES, REMEDIES } from '../../src/model/terms.ts';

export const SETUP = [
  'admin: /condition define Hexed stacks:4 damage:1d4 acid timing:turn-end implies:dazed cancels:wet strength:-4 lethal:true modifiers:-1 on all rolls',
  '/combat start',
  'ann: /join Bob hp:40 ac:12 level:3',
  'cy: /join Cleo hp:25 ac:14',
  '/add Orc hp:45 ac:13 deathsaves:true resist:fire immune:lightning, dazed',
  '/add Goblin count:2 hp:14 cr:1/4',
  '/add Troll hp:84317 ac:77 speed:555 abilities:str 29 attacks:Claw +4 2d6 slashing',
  '/add Lurker hp:41777 hidden:true',
  '/next',
];

/** Two rooms and a door, in the dark. */
export const MAP_SETUP = [
  '/edit Troll size:large',
  '/map new 10x8 dark:true',
  '/map wall F1 F9',
  '/map door F3 F4',
  '/map terrain B5:D6 kind:difficult',
  '/map place party at:C3',
  '/map place Orc, Goblin at:D4',
  '/map place Troll at:H3',
  '/map place Lurker at:B6',
  '/next',
];

/** What no player may ever read. The Troll stays above 80,000 HP and the Lurker above 40,000. */
export const SECRETS = /Lurker|(?<![\w#=-])[48]\d{4}(?![\w-])|AC [678]\d|555 ft/;

const one = (...items: string[]) => fc.constantFrom(...items);
const words = (...parts: (string | fc.Arbitrary<unknown>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.filter((part) => part !== '').join(' '));
const option = (name: string, value: fc.Arbitrary<unknown>) => value.map((given) => `${name}:${given}`);
const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), fc.constant(''), part);

const mortal = one('Bob', 'Cleo', 'Orc', 'Goblin 1', 'Goblin 2');
const creature = fc.oneof({ arbitrary: mortal, weight: 3 }, one('Troll', 'Lurker'));
const target = option('target', fc.oneof({ arbitrary: creature, weight: 4 }, one('party', 'Goblin', 'everyone')));
const by = maybe(option('by', creature));
const force = maybe(one('force:true'));
const condition = one(...[...RULES.keys()].filter((id) => id !== 'downed'), 'hexed', 'exhaustion');
const duration = maybe(
  option('duration', one('1', '2', '11', 'end of next turn', "start of source's next turn", 'end of round')),
);
const damage = words(one('3', '2d6', '9', '1d4-2', '20'), one(...DAMAGE_TYPES));
const d20 = maybe(option('roll', fc.integer({ min: 1, max: 20 })));
const speaker = one('', '', '', 'ann:', 'cy:');

const square = fc.tuple(one(...'ABCDEFGHIJK'), fc.integer({ min: 1, max: 8 })).map((parts) => parts.join(''));
const area = fc.tuple(square, square).map((corners) => corners.join(':'));

export const onMap = fc.oneof(
  {
    arbitrary: words(
      '/move',
      one('', 'toward', 'away from'),
      fc.oneof(square, creature),
      maybe(option('by', fc.oneof(creature, one('Goblin')))),
      maybe(one('dash:true', 'disengage:true', 'height:10', 'height:0', 'crawl:true', 'release:true', 'force:true')),
    ),
    weight: 6,
  },
  { arbitrary: words('/attack', option('target', mortal), option('by', creature), 'damage:9', d20), weight: 2 },
  words('/map place', target, option('at', fc.oneof(square, one('off'))), maybe(one('height:20'))),
  words(one('/map wall', '/map door'), square, square),
  words('/map door', maybe(square), maybe(one('state:locked', 'state:open'))),
  fc.oneof(
    words('/map terrain', area, one('kind:difficult', 'kind:fire', 'kind:plain')),
    words('/map erase', area),
    words('/map fog', one('reveal', 'hide'), maybe(option('area', area))),
    words('/map light', square),
    one('/map darkness 10', '/map darkness off', '/map diagonals 5-10-5', '/map new 6x6', '/map off'),
  ),
);

export const line = fc.oneof(
  { arbitrary: onMap, weight: 7 },
  { arbitrary: one('/next'), weight: 5 },
  {
    arbitrary: words(
      '/apply',
      condition,
      target,
      duration,
      maybe(option('source', creature)),
      maybe(one('concentration:true', 'save:will 12', 'strength:-5', 'strength:3')),
    ),
    weight: 6,
  },
  words(
    '/apply',
    one('frostbite', 'wounded', 'withered', 'burning', 'corroded', 'hexed', 'bleeding-token'),
    one('3', '7'),
    target,
    duration,
  ),
  words('/clear', condition, maybe(target)),
  { arbitrary: words('/damage', damage, maybe(target), maybe(one('critical:true'))), weight: 2 },
  { arbitrary: words('/heal', one('1', '4d8', '5 temp'), target, by), weight: 2 },
  {
    arbitrary: words(
      '/attack',
      target,
      option('damage', damage),
      by,
      d20,
      force,
      maybe(one('ability:dex', 'spell:true', 'bonus:9')),
      one('distance:5', 'distance:5', 'distance:30', ''),
    ),
    weight: 3,
  },
  words(
    '/cast',
    target,
    one('save:dex 14', 'save:will 9', ''),
    maybe(option('damage', damage)),
    maybe(option('condition', condition)),
    maybe(one('concentration:true', 'late:true')),
    by,
    force,
  ),
  words(
    '/cast',
    target,
    option('name', one(...[...spellbook('2014'), ...spellbook('2024')].map(({ name }) => name))),
    maybe(one('dc:13', 'bonus:5', 'modifier:3', 'level:3', 'damage:4', 'late:true')),
    by,
    force,
  ),
  words(
    '/use',
    one('dodge', 'hide', 'help', 'grapple', 'shove prone', 'escape', 'potion', 'dash', 'claw'),
    maybe(target),
    by,
    force,
  ),
  words('/attack', target, one('with:Claw x2 by:Troll', 'with:dagger, club', 'with:scimitar by:Goblin'), force),
  words('/save', one('will 12', 'str', 'concentration'), by),
  words('/check', one('stealth', 'int'), by, maybe(one('private:true'))),
  words(
    '/influence',
    one('confuse', 'distract', 'intimidate'),
    target,
    by,
    d20,
    maybe(one('distance:5 guarding:false outnumbered:false')),
  ),
  words('/aid', one(...REMEDIES), option('target', creature), by, force),
  words('/do', one(...DECLARATIONS), by, force),
  words('/desperate', one('crawl', 'brace', 'shout'), option('by', mortal), force),
  words('/deathsave', d20),
  words('/initiative', target, maybe(option('after', creature))),
  words(
    '/edit',
    option('target', mortal),
    one(
      'initiative:25',
      'initiative:0',
      'hp:0',
      'hp:5',
      'maxhp:9',
      'track:-5',
      'group:Pack',
      'group:none',
      'immune:prone, frozen',
    ),
  ),
  one(
    '/remove Goblin 1',
    '/remove Lurker',
    '/leave',
    'ann: /join Bob',
    'cy: /join Cleo',
    '/add Imp hp:6 surprised:true',
    '/add Lair',
    '/note 40 ft up on Orc',
    '/reaction Orc',
    '/undo',
    '/redo',
  ),
  words(
    one(
      '/react use ac:5',
      '/react use ac:9 once:true',
      '/react use',
      '/react pass',
      '/react order Shield if hit',
      '/reaction',
    ),
    option('by', one('Bob', 'Cleo', 'Orc')),
  ).map((typed) => typed.replace('/reaction by:', '/reaction target:')),
  one(
    '/combat settings order:blocks',
    '/combat settings order:sides',
    '/combat settings edition:2024',
    '/catchup',
    '/combat log',
    '/combat log file:true',
    '/myturns',
    '/character list',
    '/pace deadline:2 days',
  ),
  one(
    '/combat settings track:false',
    '/combat settings track:true crshortcut:true',
    '/endcombat confirm:true',
    '/combat start',
    '/combat start',
    '/rest short',
    '/rest long',
  ),
  one(
    'admin: /condition edit hexed stacks:2',
    'admin: /condition edit hexed stacks:1 damage:none',
    'admin: /condition edit wounded stacks:3',
    'admin: /condition edit frostbite stacks:4',
  ),
);

/** A line, or the pressing of the nth control on the latest message that has any. */
export type Move = string | { user: string; control: number };

export const move: fc.Arbitrary<Move> = fc.oneof(
  {
    arbitrary: fc
      .tuple(speaker, line)
      .map(([who, typed]) => (typed.startsWith('/') ? `${who} ${typed}`.trim() : typed)),
    weight: 5,
  },
  fc.record({ user: one('dm', 'dm', 'ann', 'cy'), control: fc.nat(8) }),
);
