// One table at a prompt. It turns lines into requests and answers into text, and knows no rule.

import { type App, refusal } from '../app/app.ts';
import { type Answer, type Caller, type Input, localRequestId } from '../app/request.ts';
import { eraseSome } from '../history/erase.ts';
import type { Loaded } from '../store/tables.ts';
import { literal } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import { tidy } from '../text/typed.ts';
import type { Message } from '../view/message.ts';
import { type Completion, complete } from './completion.ts';
import { Controls } from './controls.ts';
import { saveAttachment } from './files.ts';
import { FormInProgress } from './form.ts';
import { Lines, userNamed } from './line.ts';
import type { Painter } from './paint.ts';
import { SAMPLE_FIGHT, SAMPLE_HINTS, SAMPLE_OPENING } from './sample.ts';

export const TERMINAL_HELP = [
  '`/add name:Orc hp:30`  any command, as in Discord; Tab completes, `/help` explains',
  '`2`, `1 3`, `press next`   press a button, or pick from a menu',
  '`as ann`, `ann: /next`   speak as someone else, from now on or for one line',
  '`in cave`              move to another channel',
  '`keep fight.json`      write the latest attachment to a file',
  '`sample`               open a ready-made fight',
  '`?`, `quit`              show this again, or leave',
].join('\n');

export const QUIT = /^\/?(quit|exit)$/i;

export class Session {
  speaker = 'dm';
  channel = 'table';
  readonly #app: App;
  readonly #lines: Lines;
  readonly #paint: Painter;
  #print: (text: string) => void;
  readonly #controls = new Controls();
  #file?: Message['file'];
  #filling?: { form: FormInProgress; userId: string };

  constructor(app: App, paint: Painter, print: (text: string) => void) {
    this.#app = app;
    this.#lines = new Lines(app.services.commands);
    this.#paint = paint;
    this.#print = print;
  }

  get prompt(): string {
    return this.#filling ? '… ' : `${this.speaker}${this.channel === 'table' ? '' : ` in ${this.channel}`}> `;
  }

  get isFillingForm(): boolean {
    return Boolean(this.#filling);
  }

  get isInUse(): boolean {
    const { fight, creatures } = this.#table.table;
    return Boolean(fight || creatures.length);
  }

  get #table(): Loaded {
    return this.#app.services.store.tables.load(this.#caller(this.speaker).guildId, this.channel);
  }

  complete(line: string): Completion {
    return complete(this.#app, this.#lines, this.#caller(this.speaker), line);
  }

  /** Returns whether the line was carried out. */
  say(text: string): boolean {
    this.#fireTimers();
    try {
      return this.#filling
        ? this.#fill(this.#filling.form, this.#filling.userId, tidy(text))
        : this.#interpret(tidy(text));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#show(refusal(error.message), this.speaker);
    }
  }

  note(markdown: string): void {
    this.#print(`${this.#paint.message({ content: markdown }).join('\n')}\n`);
  }

  #caller(userId: string): Caller {
    // Each sample is a server of its own, so that its characters meet nobody else's.
    const guildId = this.channel.startsWith('sample') ? this.channel : 'terminal';
    return {
      guildId,
      channelId: this.channel,
      userId,
      managesServer: userId === 'dm',
      roleIds: [userId],
      botCanPost: true,
    };
  }

  #interpret(text: string): boolean {
    const [, name, line = text] = /^@?([\p{L}\p{N}]+): ?(.+)$/u.exec(text) ?? [];
    const userId = name ? userNamed(name) : this.speaker;
    const [, verb = '', object = ''] = /^(as|in|keep|press|pick) (.+)$/i.exec(line) ?? [];
    if (/^\/?sample$/i.test(line)) return this.#enterSample();
    if (line === '?') this.note(TERMINAL_HELP);
    else if (/^as$/i.test(verb)) this.speaker = userNamed(object);
    else if (/^in$/i.test(verb)) this.#moveTo(userNamed(object));
    else if (/^keep$/i.test(verb)) this.note(saveAttachment(this.#file, object));
    else if (verb) return this.#send(userId, this.#controls.named(object));
    else if (/^\d+([ ,]+\d+)*$/.test(line))
      return this.#send(name ? userId : (this.#controls.privateTo ?? userId), this.#controls.numbered(line));
    else return this.#send(userId, { via: 'command', ...this.#lines.read(line) });
    return true;
  }

  /** Returns to a sample that is still running, or sets up a fresh one. */
  #enterSample(): boolean {
    this.speaker = 'dm';
    this.#moveTo('sample');
    for (let number = 2; this.#table.channel.entries && !this.#table.table.fight; number++)
      this.#moveTo(`sample${number}`);
    const isNew = !this.isInUse;
    if (isNew) {
      const print = this.#print;
      this.#print = () => {};
      for (const line of SAMPLE_FIGHT) this.say(line);
      this.#print = print;
    }
    const isOpen = (isNew ? SAMPLE_OPENING : ['/status']).every((line) => this.say(line));
    if (isNew) this.note(SAMPLE_HINTS);
    return isOpen;
  }

  /** Only this table's: the file may be a bot's too. */
  #fireTimers(): void {
    const { store, now } = this.#app.services;
    const channel = store.tables.channel(this.channel);
    if (!channel?.clock.wakeAt || channel.clock.wakeAt > now()) return;
    for (const outgoing of this.#app.wake(channel.guildId, channel.id))
      this.#show({ kind: 'public', message: outgoing.message, outgoing }, this.speaker);
  }

  #moveTo(channel: string): void {
    this.channel = channel;
    this.#controls.clear();
  }

  #fill(form: FormInProgress, userId: string, text: string): boolean {
    const cancelled = /^cancel$/i.test(text);
    if (!cancelled) form.answer(text);
    if (!cancelled && form.question) {
      this.note(form.question);
      return true;
    }
    this.#filling = undefined;
    return cancelled || this.#send(userId, form.input);
  }

  #send(userId: string, input: Input): boolean {
    return this.#show(this.#app.handle({ ...this.#caller(userId), id: localRequestId(), input }), userId);
  }

  #show(answer: Answer, userId: string): boolean {
    if (answer.kind === 'refusal') {
      const lines = [
        ...this.#paint.message(answer.message),
        ...this.#controls.offer(answer.message, userId, this.#paint),
      ];
      this.#print(`${this.#paint.style('red', '✗')} ${lines.join('\n')}\n`);
      return false;
    }
    if (answer.kind === 'form') {
      this.#filling = { form: new FormInProgress(answer.form), userId };
      this.note(
        `**${literal(answer.form.title)}** (an empty line skips a field; \`cancel\` closes the form)\n${this.#filling.form.question}`,
      );
      return true;
    }
    if (answer.kind === 'repeat') return true;
    if (answer.kind === 'private' && answer.replaces) this.#controls.dismissPrivate();
    const posted = answer.kind === 'public' ? answer.message : answer.outgoing?.message;
    const own = answer.kind === 'private' ? answer.message : undefined;
    // A panel comes after its receipt, so that play goes on from it.
    const isPanel = own?.embed && posted && answer.kind === 'private' && answer.replaces;
    if (own && !isPanel && (!posted || own.content !== posted.content)) this.#display(own, userId);
    if (posted) this.#display(posted);
    if (isPanel) this.#display(own, userId, Boolean(posted.rows?.length));
    const { store } = this.#app.services;
    for (const outgoing of [answer.outgoing, ...((answer.kind === 'private' && answer.elsewhere) || [])])
      if (outgoing) store.outbox.delivered.add(outgoing.id);
    if (answer.kind === 'private' && answer.elsewhere) while (eraseSome(store));
    return true;
  }

  #display(message: Message, privateTo?: string, goesOn = false): void {
    this.#file = message.file ?? this.#file;
    const heading = privateTo ? [this.#paint.style('dim', `(only ${privateTo} sees this)`)] : [];
    const controls = this.#controls.offer(message, privateTo, this.#paint, goesOn);
    this.#print(`${[...heading, ...this.#paint.message(message), ...controls].join('\n')}\n`);
  }
}
