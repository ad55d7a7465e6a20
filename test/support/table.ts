// A table for tests: the real app and SQLite, driven by typed lines, with dice that the test chooses.

import { pino } from 'pino';
import type { App } from '../../src/app/app.ts';
import type { Answer, Input } from '../../src/app/request.ts';
import { undeliveredMessages } from '../../src/app/undelivered.ts';
import { assemble } from '../../src/assemble.ts';
import type { Roller } from '../../src/dice/roll.ts';
import { loadAll } from '../../src/on-demand.ts';
import { Lines } from '../../src/terminal/line.ts';
import { Painter } from '../../src/terminal/paint.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { Refusal } from '../../src/text/refusal.ts';
import type { Button, Menu, Message } from '../../src/view/message.ts';
import type { FullCreatureView, TableView } from '../../src/view/table-view.ts';
import { guardTables } from './guarded-tables.ts';
import { stopsToAsk } from './questions.ts';

await loadAll();

export interface Said {
  answer: Answer;
  kind: Answer['kind'];
  user: string;
  /** It stopped at a menu, a form or a confirmation. */
  asks?: boolean;
  /** The direct answer, and the message that the channel gets. */
  reply?: Message;
  posted?: Message;
  /** Both without Markdown. */
  text: string;
  publicText: string;
}

const plain = (message?: Message): string => (message ? new Painter(false).message(message).join('\n') : '');
let requests = 0;

export class TestTable {
  channel = 'table';
  guild = 'guild';
  now = Date.UTC(2027, 2, 1, 12);
  /** The faces that the next dice will show. With none left, rolling is an error unless there is a `fallback`. */
  faces: number[] = [];
  fallback?: Roller;
  /** The sides of each die rolled. */
  rolled: number[] = [];
  logged: Record<string, unknown>[] = [];
  /** The latest public message with controls. */
  card!: Said;
  readonly app: App;
  readonly #lines: Lines;

  constructor({ path = ':memory:', fallback, srd }: { path?: string; fallback?: Roller; srd?: boolean } = {}) {
    this.fallback = fallback;
    const log = pino({}, { write: (line) => this.logged.push(JSON.parse(line)) });
    const roller: Roller = (sides) => {
      const face = this.faces.shift() ?? this.fallback?.(sides);
      if (face === undefined || face > sides) throw new Error(`The test gave ${face} for a d${sides}`);
      this.rolled.push(sides);
      return face;
    };
    // Without `srd`, an Orc is only what the test says it is.
    const none = new Lookup<never>('monster', []);
    this.app = assemble(path, log, { roller, now: () => this.now, ...(srd ? {} : { monsters: () => none }) });
    this.#lines = new Lines(this.app.services.commands);
    guardTables(this.app.services.store.tables);
  }

  dice(...faces: number[]): this {
    this.faces = faces;
    this.rolled = [];
    return this;
  }

  caller(userId: string) {
    return {
      guildId: this.guild,
      channelId: this.channel,
      userId,
      managesServer: userId === 'admin',
      roleIds: [userId],
      botCanPost: true,
    };
  }

  send(user: string, input: Input, id = String(++requests)): Said {
    const errors = this.logged.length;
    const request = { ...this.caller(user), id, input };
    const answer = this.app.handle(request);
    if (this.logged.length > errors && !this.expectsErrors)
      throw new Error(JSON.stringify(this.logged.at(-1), null, 1));
    const reply = 'message' in answer ? answer.message : undefined;
    const outgoing = 'outgoing' in answer ? answer.outgoing : undefined;
    if (outgoing) this.app.services.store.outbox.delivered.add(outgoing.id);
    const posted = answer.kind === 'public' ? reply : outgoing?.message;
    const asks = stopsToAsk(this.app, request, answer);
    const said = {
      answer,
      kind: answer.kind,
      user,
      asks,
      reply,
      posted,
      text: plain(reply),
      publicText: plain(posted),
    };
    if (posted?.embed) this.card = said;
    return said;
  }

  /** What a restart would post. */
  undeliveredMessages() {
    const { services } = this.app;
    return undeliveredMessages(services, services.store.outbox.undelivered(), pino());
  }

  expectsErrors = false;

  /** A line such as "ann: /next", spoken by the DM unless it says otherwise. */
  try(line: string): Said {
    const [, user = 'dm', typed = ''] = /^(?:(\w+): )?(.*)$/s.exec(line) ?? [];
    try {
      return this.send(user, { via: 'command', ...this.#lines.read(typed) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const reply = { content: error.message };
      return {
        answer: { kind: 'refusal', message: reply },
        kind: 'refusal',
        user,
        reply,
        text: plain(reply),
        publicText: '',
      };
    }
  }

  /** Lines that must be carried out. Returns the last answer, which alone may be a question. */
  say(...lines: string[]): Said {
    return lines.map((line, index) => {
      const said = this.try(line);
      if (said.kind === 'refusal') throw new Error(`${line} was refused: ${said.text}`);
      if (said.asks && index < lines.length - 1) throw new Error(`${line} stopped to ask: ${said.text}`);
      return said;
    })[lines.length - 1] as Said;
  }

  upload(user: string, command: string, content: string | Uint8Array, options = {}): Said {
    return this.send(user, {
      via: 'command',
      command,
      options: { file: 'file', ...options },
      upload: { name: 'file', bytes: Buffer.from(content) },
    });
  }

  /** Lets hours go by, ten minutes at a time, and returns what the timers posted. */
  wait(hours: number): Message[] {
    const posted: Message[] = [];
    for (let step = 0; step < hours * 6; step++) {
      this.now += 600_000;
      for (const { guildId, channelId } of this.app.services.store.timers.due(this.now))
        posted.push(...this.app.wake(guildId, channelId).map(({ message }) => message));
    }
    return posted;
  }

  next(times = 1): Said {
    return this.say(...Array.from({ length: times }, () => '/next'));
  }

  /** The words of the refusal, having checked that it is one and that it changed nothing. */
  refused(action: string | (() => Said)): string {
    const before = this.stored();
    const said = typeof action === 'string' ? this.try(action) : action();
    if (said.kind !== 'refusal') throw new Error(`${action} was not refused: ${said.text}`);
    if (this.stored() !== before) throw new Error(`${action} was refused, but changed the table`);
    return said.text;
  }

  press(user: string, label: RegExp, on: Said = this.card): Said {
    const message = [on.reply, on.posted].find((one) => buttonsOf(one).some((button) => label.test(button.label)));
    const button = buttonsOf(message).find((one) => label.test(one.label));
    if (!button) throw new Error(`No button ${label} on: ${on.text}`);
    return this.send(user, { via: 'control', action: button.action, fromPrivate: message !== on.posted });
  }

  pick(on: Said, ...labels: string[]): Said {
    const menu = menuOf(on);
    const values = labels.map((label) => menu.choices.find((choice) => choice.label === label)?.value ?? label);
    return this.send(on.user, { via: 'control', action: menu.action, values, fromPrivate: true });
  }

  submit(on: Said, fields: Record<string, string>): Said {
    if (on.answer.kind !== 'form') throw new Error(`No form was opened: ${on.text}`);
    return this.send(on.user, { via: 'form', action: on.answer.form.action, fields });
  }

  complete(user: string, command: string, option: string, typed = ''): string[] {
    return this.app.complete(this.caller(user), command, option, { [option]: typed });
  }

  view(user = 'dm'): TableView<FullCreatureView> {
    return JSON.parse(this.say(`${user}: /status json:true`).reply?.file?.text ?? '');
  }

  /** Its view, with its death saves, and each condition's stacks under that condition's id. */
  who(name: string): FullCreatureView & Record<string, unknown> {
    const creature = this.view().combatants.find((one) => one.name === name);
    if (!creature) throw new Error(`There is no ${name}`);
    const absent = Object.fromEntries([...this.app.services.rules.keys()].map((id) => [id, 0]));
    const held = Object.fromEntries(creature.conditions.map(({ id, stacks }) => [id, stacks]));
    return { ...absent, ...held, ...creature, ...creature.deathSaves };
  }

  condition(name: string, id: string) {
    return this.who(name).conditions.find((condition) => condition.id === id);
  }

  get order(): string[] {
    return this.view().combatants.map(({ name }) => name);
  }

  /** "2 Bob": the round, and whoever is up. */
  get turn(): string {
    const { round, current } = this.view();
    return `${round} ${current.join(', ')}`;
  }

  /** The table as the database holds it. */
  stored(): string {
    const { tables } = this.app.services.store;
    const channel = tables.channel(this.channel);
    return JSON.stringify(channel ? tables.open(channel).table : {});
  }
}

export const buttonsOf = (message?: Message): Button[] =>
  (message?.rows ?? []).flatMap((row) => (Array.isArray(row) ? row : []));

export function menuOf({ reply, text }: Said): Menu {
  const menu = reply?.rows?.find((row) => !Array.isArray(row));
  if (!menu) throw new Error(`No menu on: ${text}`);
  return menu as Menu;
}

/** Bob (ann's), an Orc and Cleo (cy's), in that order. It is Bob's turn in round 1. */
export function fight(options?: ConstructorParameters<typeof TestTable>[0]): TestTable {
  const table = new TestTable(options);
  table.say(
    '/combat start',
    'ann: /join name:Bob hp:20 ac:12 initiative:20',
    '/add name:Orc hp:60 ac:13 initiative:15',
    'cy: /join name:Cleo hp:30 ac:14 initiative:10',
    '/next',
  );
  return table;
}

/** The same fight with the track off, which leaves the conditions exactly as written. Unchosen dice show 2. */
export function plainFight(...lines: string[]): TestTable {
  const table = fight({ fallback: () => 2 });
  const { asks, text } = table.say('/combat settings track:false', ...lines);
  if (asks) throw new Error(`${lines.at(-1)} stopped to ask: ${text}`);
  return table;
}
