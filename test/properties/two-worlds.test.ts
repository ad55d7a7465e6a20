// The same commands are played in two fights, one of which has further hidden creatures. Players must not be able to tell which is theirs.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Said, TestTable } from '../support/table.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) };

const one = (...items: string[]) => fc.constantFrom(...items);
const maybe = (...items: string[]) => fc.oneof(fc.constant(''), one(...items));
const words = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.filter(Boolean).join(' '));

const kind = one('Goblin', 'Goblin', 'Wolf', 'Goblin 2');
const count = one('count:1', 'count:2', 'count:3');
const place = one('initiative:4', 'initiative:12', 'initiative:25');
const side = maybe('side:party', 'side:Wolf');
/** The DM means the same creature in both fights: `$n` is the nth of those that both have, and `$hn` of the hidden among them. */
const shared = one('$0', '$1', '$2', '$3', '$4', '$5', '$6');
const hidden = one('$h0', '$h1', '$h2', '$h0, $h1');
const typed = one(
  'Goblin',
  'gob',
  'Goblin 1',
  'Goblin 2',
  'Goblin 3',
  'Gobln',
  'goblins',
  'wolves',
  'Goblin 1-2',
  'g1-3',
  'g2',
  'w1',
  'go',
  'Wolf',
  'Cell',
  'Pack',
  'me',
  'enemies',
  'party',
  'everyone',
);

const extra = words(
  '/add',
  kind,
  count,
  'hp:9999 hidden:true',
  fc.oneof(place, fc.constant(''), one('group:Cell')),
  side,
  maybe('bonus:5'),
);

const dmLine = fc.oneof(
  { weight: 3, arbitrary: words('/add', kind, count, maybe('hp:9'), fc.oneof(place, maybe('group:Pack')), side) },
  { weight: 2, arbitrary: words('/add', kind, count, 'hp:9 hidden:true $own', side) },
  { weight: 3, arbitrary: words('/edit', hidden, 'hidden:false') },
  {
    weight: 3,
    arbitrary: words(
      '/edit',
      shared,
      one(
        'hidden:true',
        'name:Goblin',
        'name:Wolf 2',
        'group:Pack',
        'group:none',
        'side:Wolf',
        'side:party',
        'initiative:12',
        'bonus:3',
      ),
    ),
  },
  { weight: 3, arbitrary: one('/next') },
  words('/initiative', one('$0', '$1, $2', '$2, $3, $4'), maybe('after:$5')),
  words(one('/remove', '/damage 99 to', '/apply poisoned on'), shared),
  words('/damage 1 to', one('enemies', 'party', 'everyone')),
  words('/save will by:$0', one("against:the Goblin's curse", 'against:fear')),
  one('/add Goblin hp:9 player:eve', '/combat settings order:individual'),
);

const playerLine = words(
  one('ann:', 'cy:'),
  fc.oneof(
    words(one('/status', '/damage 1 to', '/apply wet on', '/next', '/initiative target:me after:', '/attack'), typed),
    words('/edit me', one('name:Goblin', 'name:Wolf 1', 'initiative:12')),
    words('/join', one('Goblin', 'Wolf 2'), maybe('hp:9')),
    one('/damage 1', '/next', '/initiative target:me', '/leave', '/catchup', '/myturns'),
  ),
);

const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ line: dmLine, undone: fc.nat(5).map((die) => die === 5) }) },
  { weight: 3, arbitrary: fc.record({ line: playerLine }) },
  { weight: 2, arbitrary: fc.record({ extra }) },
);

class World extends TestTable {
  step = 0;

  constructor() {
    super({ fallback: (sides) => ((this.step * 7) % sides) + 1 });
  }

  /** Each step's ids and dice depend on nothing that went before. */
  begin(step: number, mark: 'both' | 'only') {
    let ids = 0;
    this.step = step;
    this.app.services.newId = () => `${mark}${String(step * 100 + ids++).padStart(8, '0')}`;
  }

  get table() {
    return { creatures: [], ...JSON.parse(this.stored()) };
  }

  /** Ends the turns that only the further creatures have, which read "the DM is up". */
  passTheirTurns(): boolean {
    const theirs = () => {
      const pending: string[] = this.table.fight.turn?.pending ?? [];
      return pending.length > 0 && pending.every((id) => id.startsWith('only'));
    };
    const any = theirs();
    while (theirs()) this.say('/next');
    return any;
  }

  seenByPlayers() {
    const { dmIsUp: _, ...view } = this.view('ann');
    const log = this.say('ann: /combat log file:true').reply?.file?.text ?? '';
    return {
      view,
      status: this.say('ann: /status').text,
      sheets: view.combatants.slice(0, 4).map(({ id }) => this.say(`ann: /status #${id}`).text),
      log: log.split('\n').filter((line) => line.startsWith('- ') && !/\*(End of r|R)ound/.test(line)),
      completion: ['', 'gob', 'Wolg'].map((text) => this.complete('ann', 'damage', 'target', text)),
      groups: ['group', 'side'].map((option) => this.complete('ann', 'edit', option)),
    };
  }
}

const answerSeen = ({ user, kind, text, publicText }: Said) => ({ kind, publicText, text: user === 'dm' ? '' : text });

function resolved(line: string, world: World, step: number): string {
  const creatures = world.table.creatures.toSorted((a, b) => a.arrival - b.arrival);
  return line.replace('$own', `initiative:${30 + step}`).replace(/\$(h?)(\d)/g, (_, onlyHidden, index) => {
    const among = creatures.filter((creature) => !onlyHidden || creature.hidden);
    return `#${among[index % among.length]?.id}`;
  });
}

test('players cannot tell that a fight has further hidden creatures', { timeout: 600_000 }, () => {
  const fights = fc.property(
    fc.array(extra, { minLength: 1, maxLength: 2 }),
    fc.array(step, { maxLength: 25, size: 'max' }),
    (extras, steps) => {
      const [plain, haunted] = [new World(), new World()];
      const all = [
        ...[
          '/combat start',
          'ann: /join Bob hp:99 initiative:20',
          'cy: /join Cleo hp:99 initiative:10',
          '/add Anchor hp:9999 initiative:1',
        ].map((line) => ({ line })),
        ...extras.map((line) => ({ extra: line })),
        ...steps,
      ];
      for (const [index, move] of all.entries()) {
        if ('extra' in move) {
          haunted.begin(index, 'only');
          haunted.try(move.extra);
        } else {
          const line = resolved(move.line, plain, index);
          // The DM knows of the further creatures, and would not give their names to another hidden one.
          const target = plain.table.creatures.find(({ id }) => line.includes(id));
          if (target?.hidden && line.includes('name:')) continue;
          // With no Goblin in sight, it would be a save against "something unseen".
          if (line.includes('curse') && !plain.view('ann').combatants.some(({ name }) => /^Goblin( \d+)?$/.test(name)))
            continue;
          for (const world of [plain, haunted]) world.begin(index, 'both');
          const [without, withThem] = [plain.try(line), haunted.try(line)];
          if (index > 0 && !plain.table.creatures.some(({ life }) => life === 'up')) return;
          if (!haunted.passTheirTurns()) {
            if (!/the DM is up/i.test(withThem.publicText))
              expect(answerSeen(withThem), line).toEqual(answerSeen(without));
            if ('undone' in move && move.undone && without.kind !== 'refusal')
              expect(answerSeen(haunted.say('/undo')), line).toEqual(answerSeen(plain.say('/undo')));
          }
        }
        if (index > 2) expect(haunted.seenByPlayers(), JSON.stringify(move)).toEqual(plain.seenByPlayers());
      }
    },
  );
  fc.assert(fights, RUNS);
});
