// One random fight through every part of the bot at once. It notes each rule that a request breaks.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { botContext } from '../../src/app/context.ts';
import type { Input } from '../../src/app/request.ts';
import { withoutBudget } from '../../src/budget.ts';
import { seededRoller } from '../../src/dice/rollers.ts';
import { messageBody } from '../../src/discord/payloads.ts';
import { maxHpOf } from '../../src/engine/creatures/max-hp.ts';
import { planOf, seenOf } from '../../src/engine/grid/map.ts';
import { eraseSome } from '../../src/history/erase.ts';
import { entriesSince } from '../../src/history/present-events.ts';
import { replayEntries } from '../../src/history/replay.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import type { Table } from '../../src/model/table.ts';
import { AT_ONCE, PERFORM } from '../../src/panel/step.ts';
import { MOVE_MENU } from '../../src/view/map-buttons.ts';
import type { Message } from '../../src/view/message.ts';
import { beyondWizard } from '../characters/samples.ts';
import { upload } from '../characters/support.ts';
import { expectDeclared } from '../support/declared.ts';
import { messageFaults } from '../support/limits.ts';
import { type Said, TestTable } from '../support/table.ts';
import { HEROES, PLAYERS, Script } from './mixed-lines.ts';

/** The Troll stays above 80,000 HP and the Lurker above 40,000. */
const SECRETS = /Lurker|(?<![\w#=-])[48]\d{4}(?![\w-])|555 ft/;
/** A second save may be owed. */
const TWICE = /^save\?/;
const SLIPS = /undefined|NaN|\[object|Infinity/;

const shown = (message?: Message) => JSON.stringify(message && { ...message, map: message.map?.tokens }) ?? '';
const withoutIds = (view: unknown) =>
  JSON.parse(JSON.stringify(view, (field, value) => (field === 'id' || field === 'companionOf' ? undefined : value)));

function difference(a: unknown, b: unknown, path = ''): string | undefined {
  if (isDeepStrictEqual(a, b)) return undefined;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object')
    return `${path}: ${JSON.stringify(a)} and ${JSON.stringify(b)}`.slice(0, 400);
  return Object.keys({ ...a, ...b })
    .map((key) => difference(a[key], b[key], `${path}.${a[key]?.name ?? key}`))
    .find(Boolean);
}

/** What must hold of any table between two commands. */
function* tableFaults({ creatures = [], fight }: Table) {
  const byId = (id?: string) => creatures.find((one) => one.id === id);
  const has = (id?: string) => Boolean(byId(id));
  for (const creature of creatures) {
    const { name, hp, life, companion, form, applications, sheet, at, seat } = creature;
    const bears = (id: string) => applications.some(({ condition }) => condition === id);
    if (sheet.maxHp && (hp > maxHpOf(creature) || hp > 0 !== (life === 'up'))) yield `${name} is ${life} at ${hp} HP`;
    if (companion && (!has(companion.of) || life !== 'up')) yield `${name} outlasts its summoner or its HP`;
    if ([companion?.heldBy, form?.heldBy].some((id) => id && !bears(id))) yield `nothing holds ${name} as it is`;
    if (at && !fight?.map) yield `${name} has a square with no map`;
    if (Boolean(seat) !== Boolean(fight)) yield `${name}'s seat does not go with the fight`;
    for (const { condition, lasting, source, concentration } of applications)
      if ((lasting?.swallowed && !has(source)) || (concentration && !byId(source)?.concentration))
        yield `${name} has ${condition} from nobody`;
  }
  if (fight?.map?.areas?.some(({ caster }) => !has(caster))) yield 'an area outlasts its caster';
  if (fight?.turn?.pending.some((id) => !has(id))) yield 'the turn waits for nobody';
}

export class MixedFight {
  table: TestTable;
  readonly script: Script;
  readonly faults: string[] = [];
  readonly transcript: string[] = [];
  /** The types of the events that it has come to. */
  readonly met = new Set<string>();
  readonly #messages: { user?: string; message: Message }[] = [];

  readonly #offers: Message[] = [];
  readonly #folder: string;
  #replayableFrom = 25;

  /** `folder` takes its database. */
  constructor(seed: string, folder: string) {
    this.#folder = folder;
    this.table = new TestTable({ srd: true, fallback: seededRoller(seed) });
    this.script = new Script(seed);
    for (const line of this.script.setup()) this.transcript.push(`> ${line}`, this.table.try(line).text);
    this.#importCharacter();
  }

  get state(): Table {
    return JSON.parse(this.table.stored());
  }

  get #store() {
    return this.table.app.services.store;
  }

  get #entries(): number {
    return this.#store.tables.channel(this.table.channel).entries;
  }

  #fault(text: string | undefined, kind = '') {
    if (!text) return;
    this.faults.push(`${kind}${text}, at step ${this.transcript.length}: ${this.transcript.slice(-2).join('\n')}`);
    this.transcript.push(`FAULT ${kind}${text}`);
  }

  #checkMessage(message: Message | undefined, user?: string) {
    if (!message) return;
    const text = shown(message);
    for (const fault of messageFaults(messageBody(message), Boolean(message.file))) this.#fault(fault);
    this.#fault(SLIPS.exec(text)?.[0], 'a message says ');
    if (user !== 'dm') this.#fault(SECRETS.exec(text)?.[0], 'a player reads ');
    if (message.rows?.length) this.#messages.push({ user, message });
  }

  /** A player's move is made by a creature of theirs, or of one for whom they stand in. */
  #checkAuthority(user: string, before: Table, made) {
    const { people } = this.#store;
    const covered = people.coveredBy(user, this.table.now).map(({ userId }) => userId);
    const ownMoves = ['walk', 'end-turn', 'leave', 'concentration-save'].includes(made.type);
    const actors = [made.actor, made.attacker, made.creature, ...(made.uses ?? []).map(({ actor }) => actor)];
    for (const one of [...actors, ...(ownMoves ? made.creatures : [])]) {
      const actor = before.creatures.find(({ id }) => id === (one?.id ?? one));
      if (actor && ![user, ...covered].includes(actor.owner)) this.#fault(`${user} made ${actor.name} ${made.type}`);
    }
  }

  #checkChange(user: string, before: string, after: string) {
    const { table } = this;
    const { events, replay, image } = this.#store.history.get(table.channel, this.#entries);
    for (const { type } of events) this.met.add(type);
    // An undo that leaves a character out leaves what hung on it to the next command.
    for (const fault of replay ? tableFaults(JSON.parse(after)) : []) this.#fault(fault);
    if (this.script.oneIn(5)) expectDeclared(this.#store, table.channel, 5);
    if (user !== 'dm' && replay) this.#checkAuthority(user, JSON.parse(before), replay.move ?? replay.amendment);
    this.#fault(SECRETS.exec(JSON.stringify(table.view('ann')))?.[0], '/status shows ');
    if (!image || !replay || !this.script.oneIn(3)) return;
    table.say('/undo');
    this.#fault(difference(this.state, JSON.parse(before)), 'undo is not exact at ');
    table.say('/redo');
    this.#fault(difference(this.state, JSON.parse(after)), 'redo is not exact at ');
  }

  request(what: string, send: () => Said): Said {
    const [before, entries] = [this.table.stored(), this.#entries];
    this.transcript.push(`> ${what}`);
    const said = send();
    this.transcript.push(said.kind === 'refusal' ? `✗ ${said.text}` : said.publicText || said.text);
    const after = this.table.stored();
    if (/more work than I do|can't work that out/.test(said.text)) this.#fault(said.text);
    this.#checkMessage(said.posted);
    if (!/undo|\/map/.test(what)) this.#checkDark(said, JSON.parse(before), JSON.parse(after));
    if (said.reply !== said.posted) this.#checkMessage(said.reply, said.user);
    if (said.kind === 'refusal' || this.#entries === entries)
      this.#fault(difference(JSON.parse(before), JSON.parse(after)), 'with no entry in history, it changed ');
    else if (after !== before) this.#checkChange(said.user, before, after);
    return said;
  }

  #tap(user: string, { rows }: Message, fromPrivate: boolean): Said {
    const { script } = this;
    const row = fromPrivate && !script.oneIn(3) ? rows[0] : script.one(rows);
    const control = Array.isArray(row) ? script.one(row) : row;
    const picks =
      'choices' in control
        ? [...new Set(Array.from({ length: control.several ? script.roll(2) : 1 }, () => script.one(control.choices)))]
        : undefined;
    const input: Input = {
      via: 'control',
      action: control.action,
      values: picks?.map((one) => one.value),
      fromPrivate,
    };
    const what = `${user} presses ${picks?.map(({ label }) => label) ?? control.label} (${control.action})`;
    const said = this.request(what, () => this.table.send(user, input));
    if (said.posted && !TWICE.test(control.action) && script.oneIn(2)) {
      const once = this.state;
      this.request(`${what} again`, () => this.table.send(user, input));
      this.#fault(difference(once, this.state), `a doubled ${control.action.split('?')[0]} changed `);
    }
    return said;
  }

  /** Goes on through whatever private menus follow. */
  #follow(first: Said) {
    let said = first;
    for (let taps = 0; taps < 5 && said.kind === 'private' && said.reply.rows?.length; taps++)
      said = this.#tap(said.user, said.reply, true);
  }

  type(line: string) {
    const said = this.request(line, () => this.table.try(line));
    this.#follow(said);
    // What a receipt offers is often taken, at once or after a few more commands.
    if (said.posted && !said.posted.embed && said.posted.rows?.length) this.#offers.push(said.posted);
    if (this.#offers.length && this.script.oneIn(3)) this.#follow(this.#tap('dm', this.#offers.shift(), false));
  }

  /** Most often on one of the latest messages, and by someone whom it calls. */
  #pressAny() {
    const { script } = this;
    const sent = script.one(this.#messages.slice(script.oneIn(5) ? 0 : -4));
    if (!sent) return;
    const called = script.oneIn(2) && script.one([...(sent.message.pings ?? []), 'dm']);
    const user = sent.user ?? (called || script.one([...PLAYERS, 'zed']));
    this.#follow(this.#tap(user, sent.message, Boolean(sent.user)));
  }

  /** With nothing amended, the last few commands come out as they did. */
  #checkReplay() {
    const { table } = this;
    const context = botContext(table.app.services, table.guild, table.channel);
    const standing = withoutBudget(() => [...standingEntries(context, 25)]);
    const from = this.script.one(standing).entry;
    if (from < this.#replayableFrom) return;
    const { entries, amendments } = withoutBudget(() => entriesSince(context, from));
    if (!entries.length || entries.some(({ replay }) => !replay)) return;
    const again = JSON.parse(JSON.stringify(withoutBudget(() => replayEntries(context, entries, amendments)).table));
    const now = this.state;
    for (const { fight } of [again, now]) if (fight?.turn) fight.turn.id = '';
    this.#fault(difference(now, again), 'a replay differs at ');
  }

  /** The table is told of no square that is dark both before and after, but as the point of an area. */
  #checkDark({ posted }: Said, ...tables: Table[]) {
    const maps = tables.map((table) => ({ ...table, planById: (id) => this.#store.maps.plan(id) }));
    const text = `${posted?.content} ${posted?.embed?.body}`.replace(/✴️.*/g, '');
    for (const [name, column, row] of text.matchAll(/\b([A-L])(\d\d?)\b/g)) {
      const isDark = (table: Table) => {
        const [seen, plan] = [seenOf(table), planOf(table)];
        return seen && seen[(Number(row) - 1) * plan.columns + column.charCodeAt(0) - 65] === 0;
      };
      // A big creature that is partly in sight goes by its top left square.
      if (maps.every(isDark) && !this.table.view('ann').combatants.some(({ at }) => at === name))
        this.#fault(name, 'the table is told of the dark square ');
    }
  }

  #checkLongUndo() {
    const [{ table }, before] = [this, this.state];
    let undone = 0;
    while (undone < 15 && table.try('/undo').kind !== 'refusal') undone++;
    this.transcript.push(`> ${undone} commands are undone and redone`);
    for (; undone; undone--) table.say('/redo');
    this.#fault(difference(before, this.state), 'a long redo is not exact at ');
  }

  #checkExport() {
    const { table } = this;
    const file = table.try('/combat export').reply?.file;
    if (!file) return;
    const view = withoutIds(table.view());
    const elsewhere = new TestTable({ srd: true });
    const said = elsewhere.upload('dm', 'combat import', file.text);
    if (said.kind === 'refusal') this.#fault(said.text, 'an export is refused: ');
    else this.#fault(difference(view, withoutIds(elsewhere.view())), 'an import differs at ');
    for (const [user, name] of Object.entries(HEROES)) {
      const sheet = table.try(`${user}: /character export ${name}`).reply?.file;
      const read = sheet && elsewhere.upload(user, 'character import', sheet.text, { name: 'Twin' });
      if (read?.kind === 'refusal') this.#fault(read.text, 'an exported character is refused: ');
      if (sheet) this.#fault(SECRETS.exec(sheet.text)?.[0], 'an exported character holds ');
    }
  }

  /** Every screen of a player's panel that one pick leads to, and their map, without the ids in its controls. */
  #screensOf(user: string): string[] {
    const { table } = this;
    const panel = table.try(`${user}: /act`);
    const picks = (panel.reply.rows ?? []).flatMap((row) =>
      Array.isArray(row)
        ? row.filter(({ action }) => action.startsWith(MOVE_MENU)).map(({ action }) => ({ action }))
        : row.choices.flatMap(({ value }) =>
            value.startsWith(AT_ONCE) ? [] : { action: row.action, values: [value] },
          ),
    );
    const screens = picks
      .filter(({ action }) => !action.startsWith(PERFORM))
      .map((pick) => table.send(user, { via: 'control', fromPrivate: true, ...pick }));
    return [panel, ...screens, table.try(`${user}: /map show`)].map(({ text, reply }) =>
      JSON.stringify([text, reply.rows], (field, value) => (field === 'action' ? undefined : value)),
    );
  }

  /** A player's screens are the same with the hidden creature as without it. */
  #checkUnseen(user: string) {
    const { table } = this;
    const lurker = this.state.creatures.find(({ name }) => name === 'Lurker');
    // A spell that it has left on the map is there for all to see.
    if (!lurker?.hidden || this.state.fight.map?.areas?.some(({ caster }) => caster === lurker.id)) return;
    const [view, screens] = [table.view(user), this.#screensOf(user)];
    table.say('/remove Lurker');
    // What it keeps up on others goes with it.
    if (!difference(view, table.view(user))) {
      const without = this.#screensOf(user);
      const at = screens.findIndex((screen, index) => screen !== without[index]);
      if (at >= 0) this.#fault(`${screens[at]}\n${without[at]}`, 'a hidden creature shows in ');
    }
    table.say('/undo');
  }

  /** The fight goes on in a new app, from a copy of the database. */
  #restart() {
    const [{ fallback, now }, before] = [this.table, this.state];
    const path = join(this.#folder, `${this.transcript.length}.db`);
    this.transcript.push('> the bot restarts');
    this.#store.recordDeliveries();
    writeFileSync(
      path,
      this.#store.db.$client.use((client) => client.serialize()),
    );
    this.#store.close();
    this.table = Object.assign(new TestTable({ path, srd: true, fallback }), { now });
    this.#fault(difference(before, this.state), 'a restart changes ');
  }

  #forget(user: string) {
    const { table } = this;
    const asked = table.say(`${user}: /forget`);
    this.transcript.push(`> ${user} is forgotten`, table.press(user, /Yes/, asked).text);
    while (eraseSome(this.#store));
    this.#replayableFrom = this.#entries + 1;
    for (const fault of tableFaults(this.state)) this.#fault(fault);
    if (table.stored().includes(`"${user}"`)) this.#fault(`${user} is remembered`);
  }

  /** A character comes from a file, or is brought up to date from one. */
  #importCharacter() {
    const file = beyondWizard(2 + this.script.roll(7));
    this.#follow(this.request('di imports Ada', () => upload(this.table, file, {}, 'di')));
    this.type('di: /join Ada');
  }

  /** A character is called away to another fight, and hurt there. */
  #playElsewhere(user: string) {
    const { table } = this;
    const lines = ['/combat start', `${user}: /character recall ${HEROES[user]}`, `${user}: /join ${HEROES[user]}`];
    table.channel = 'cave';
    for (const line of [...lines, '/damage 3 to party', '/endcombat confirm:true'])
      this.transcript.push(`> in the cave, ${line}`, table.try(line).text);
    for (const fault of tableFaults(this.state)) this.#fault(fault);
    table.channel = 'table';
    this.#replayableFrom = this.#entries + 1;
  }

  #wait() {
    this.transcript.push('> three hours pass');
    for (const message of this.table.wait(3)) this.#checkMessage(message);
    for (const fault of tableFaults(this.state)) this.#fault(fault);
  }

  step() {
    const { script } = this;
    const { creatures = [], fight } = this.state;
    const up = script.one([...creatures.filter(({ id }) => fight?.turn?.pending.includes(id)), undefined].slice(0, 3));
    const die = script.roll(100);
    if (die <= 5) this.type('/reaction');
    else if (die <= 22) this.type(`${up?.owner ?? 'dm'}: /act`);
    else if (die <= 48) this.type(script.deed(creatures, up));
    else if (die <= 66) this.#pressAny();
    else if (die <= 78) this.type(script.aside(creatures));
    else if (die <= 88) this.type('/next');
    else if (die === 89) this.#importCharacter();
    else if (die === 90) this.#playElsewhere(script.one(PLAYERS));
    else if (die <= 93) this.type(script.upheaval(creatures));
    else if (die <= 95) this.#checkReplay();
    else if (die <= 97) this.#checkUnseen(up?.owner ?? script.one(PLAYERS));
    else if (die === 98) this.#checkExport();
    else if (die === 99) this.#checkLongUndo();
    else this.#wait();
  }

  play(steps: number): this {
    for (let step = 0; step < steps; step++) {
      if (step === Math.floor(steps * 0.8) && this.script.oneIn(2)) this.#forget(this.script.one(PLAYERS));
      if (step === steps - 20) this.#restart();
      this.step();
    }
    this.#checkExport();
    const log = this.table.say('zed: /combat log file:true').reply?.file?.text ?? '';
    this.#fault(SECRETS.exec(log)?.[0], 'the log shows ');
    for (const line of ['/endcombat confirm:true', '/rest long', '/combat start', '/next']) this.type(line);
    this.#store.close();
    return this;
  }
}
