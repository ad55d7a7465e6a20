// Every spell, class feature and monster action is used once, at a random point of a random fight.
import { expect, test } from 'vitest';
import { commonActions } from '../../src/content/actions.ts';
import { twistsOf } from '../../src/content/classes/actions.ts';
import { CHOICES, CLASSES } from '../../src/content/classes/basics.ts';
import { seededRoller } from '../../src/dice/rollers.ts';
import { messageBody } from '../../src/discord/payloads.ts';
import { findEffect } from '../../src/engine/actions/effect-tree.ts';
import { resourcesOf } from '../../src/engine/actions/resources.ts';
import { grantedActions } from '../../src/engine/conditions/lasting.ts';
import { actionsOf } from '../../src/input/known-actions.ts';
import { spellsOf } from '../../src/input/spells.ts';
import { CLASS_NAMES, EDITIONS } from '../../src/model/classes.ts';
import { inChunks } from '../../src/view/fit.ts';
import { expectDeclared } from '../support/declared.ts';
import { messageFaults } from '../support/limits.ts';
import { buttonsOf, menuOf, type Said, TestTable } from '../support/table.ts';
import { SECRETS } from './moves.ts';

const SEED = process.env.SEED ?? '1';
const TARGETS = ['Bob', 'Bob', 'Cleo', 'Troll', 'Troll', 'Lurker'];
const CONDITIONS = ['prone', 'grappled', 'poisoned', 'frostbite', 'blessed', 'burning', 'restrained', 'invisible'];
/** The refusals that say there is nothing for an action to do, which not even the DM can force. */
const POINTLESS = /is not (dying|dead)|has nothing|nothing to/;

class RandomFight {
  readonly table: TestTable;
  readonly #roll;

  constructor(name: string, ...lines: string[]) {
    this.#roll = seededRoller(`${SEED} ${name}`);
    this.table = new TestTable({ fallback: this.#roll, srd: true });
    this.table.say(
      '/combat start',
      'ann: /join Bob hp:400 ac:12 level:3',
      'cy: /join Cleo hp:40 ac:14',
      '/add Troll hp:84317 ac:77 speed:555',
      '/add Lurker hp:44777 ac:10 hidden:true',
      ...lines,
      '/next',
    );
  }

  one<T>(items: readonly T[]): T {
    return items[this.#roll(items.length) - 1];
  }

  creature(name: string) {
    return JSON.parse(this.table.stored()).creatures.find((one) => one.name === name);
  }

  /** Carries out a request, with random answers to its questions, and checks all that must hold after it. */
  step(what: string, request: () => Said): Said {
    const { table } = this;
    const before = table.stored();
    let said = request();
    for (let asked = 0; said.asks; asked++) {
      expect(asked, `${what} keeps asking: ${said.text}`).toBeLessThan(8);
      said = table.pick(said, this.one(menuOf(said).choices).value);
    }
    const after = table.stored();
    if (said.kind === 'refusal') {
      expect(after, what).toBe(before);
      return said;
    }
    for (const message of [said.reply, said.posted])
      if (message) expect(messageFaults(messageBody(message)), what).toEqual([]);
    const seen = table.view('ann');
    expect(JSON.stringify([said.posted, seen]), what).not.toMatch(SECRETS);
    expect(said.text, what).not.toMatch(/undefined|NaN|\[object/);
    for (const { id, name, owner, sheet, used = {}, hp } of JSON.parse(after).creatures) {
      const most = Object.fromEntries(resourcesOf(sheet).map(({ id, max }) => [id, max]));
      const outOfRange = Object.keys(used).filter((key) => !(used[key] > 0 && used[key] <= most[key]));
      expect([hp >= 0, outOfRange], `${name} after ${what}`).toEqual([true, []]);
      const { resources, sheet: shown } = seen.combatants.find((one) => one.id === id) ?? {};
      if (!owner) expect(resources ?? shown, what).toBeUndefined();
    }
    expectDeclared(table.app.services.store, table.channel);
    table.say('/undo');
    expect(table.stored(), what).toBe(before);
    table.say('/redo');
    expect(table.stored(), what).toBe(after);
    return said;
  }

  line(typed: string): Said {
    return this.step(typed, () => this.table.try(typed));
  }

  /** Uses it whatever forbids it, then whatever it offers or grants; and lets something else happen. */
  use(command: string, { name, targets }, by: string) {
    const { table } = this;
    const target = targets === 'self' ? by : this.one(TARGETS);
    for (const { name, life } of JSON.parse(table.stored()).creatures)
      if (life !== 'up' && (name === by || name === target)) table.say(`/edit target:${name} hp:30`);
    const typed = `${command} name:${name} target:${target} by:${by} force:true`;
    const said = this.line(typed);
    if (said.kind === 'refusal') expect(said.text, typed).toMatch(POINTLESS);
    const offers = buttonsOf(said.reply).filter(({ action }) => action.startsWith('follow-up'));
    if (offers.length) {
      const { action } = this.one(offers);
      this.step(`a button after ${typed}`, () => table.send('dm', { via: 'control', action, fromPrivate: true }));
    }
    for (const granted of grantedActions(this.creature(by)))
      if (this.#roll(3) === 1 || granted.name === name)
        this.line(`/use name:${granted.name} target:${target} by:${by}`);
    const other = this.one([
      ...Array(5).fill(''),
      '/next',
      '/next',
      `/damage 9 fire to ${target}`,
      `/apply ${this.one(CONDITIONS)} on ${this.one([by, target])}`,
    ]);
    if (other) this.line(other);
  }
}

const spells = EDITIONS.flatMap((edition) =>
  inChunks([...spellsOf(edition).entries], 20).map((chunk) => ({ edition, first: chunk[0].name, chunk })),
);

test.each(spells)('the spells of $edition from $first', ({ edition, first, chunk }) => {
  const fight = new RandomFight(
    first,
    `/combat settings edition:${edition}`,
    'di: /join Mira class:wizard 17 abilities:8 14 14 20 12 10 attacks:Dagger',
  );
  for (const { value } of chunk) {
    const { level } = value.spell;
    fight.use(level ? `/cast level:${Math.min(9, level + fight.one([0, 0, 1, 3]))}` : '/cast', value, 'Mira');
  }
});

const SPELL_FOR = {
  'Careful Spell': 'fireball',
  'Distant Spell': 'cure wounds',
  'Empowered Spell': 'fireball',
  'Extended Spell': 'haste',
  'Heightened Spell': 'slow',
  'Quickened Spell': 'fire bolt',
  'Seeking Spell': 'scorching ray',
  'Subtle Spell': 'shatter',
  'Transmuted Spell': 'fireball',
  'Twinned Spell': 'hold person',
  Overchannel: 'fireball',
};

const classes = EDITIONS.flatMap((edition) => CLASS_NAMES.map((name) => ({ edition, name })));

test.each(classes)('the features of a $name of $edition', ({ edition, name }) => {
  const fight = new RandomFight(
    name,
    `/combat settings edition:${edition}`,
    `di: /join Hero class:${name} 20 ${CLASSES[name].subclass[0]} ${CHOICES[name]?.join(' ') ?? ''} abilities:16 16 16 16 16 16 attacks:Greataxe; Warhammer; Shortsword; Greatsword; Maul; Mace`,
  );
  const { sheet } = fight.creature('Hero');
  for (const action of [...actionsOf(sheet), ...(name === 'fighter' ? commonActions(sheet, edition) : [])]) {
    fight.use('/use', action, 'Hero');
    // What was only readied is applied by the next attack.
    if (action.choices) fight.line('/attack Troll with:Shortsword by:Hero force:true advantage:advantage');
  }
  for (const { name } of twistsOf(sheet).filter(({ words }) => words.length)) {
    // A new turn ends whichever was readied.
    fight.table.say('/edit Hero, Troll, Bob hp:30', '/next');
    const { publicText } = fight.line(`/cast ${name} ${SPELL_FOR[name]} on Troll, Bob by:Hero force:true`);
    expect(publicText).toContain(name);
  }
});

const monsters = new TestTable({ srd: true }).app.services.monsters().entries.map(({ name }) => name);

test.each(inChunks(monsters, 4).map((names) => ({ names })))('the actions of $names', ({ names }) => {
  const fight = new RandomFight(names[0]);
  for (const name of names) {
    const add = () => fight.table.say(`/add name:${name}`, `/edit target:${name} name:Actor`);
    add();
    for (const action of actionsOf(fight.creature('Actor').sheet)) {
      // Without `force`, whatever limits it is tried too.
      if (action.needs || action.provisos) fight.line(`/use name:${action.name} target:Bob by:Actor`);
      fight.use('/use', action, 'Actor');
      // In another shape it would lack the rest of its actions.
      if (!action.choices && !findEffect(action.effects, 'transform')) continue;
      fight.table.say('/remove Actor');
      add();
    }
    fight.table.say('/remove Actor');
  }
});
