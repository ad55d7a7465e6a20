// Buttons and menus as numbered choices.
import type { Input } from '../app/request.ts';
import { Lookup } from '../text/lookup.ts';
import { refuse } from '../text/refusal.ts';
import { wholeNumber } from '../text/typed.ts';
import type { Message } from '../view/message.ts';
import type { Painter } from './paint.ts';

interface Control {
  label: string;
  action: string;
  /** Set for a menu's choice. */
  value?: string;
  several?: boolean;
  fromPrivate: boolean;
}

function inputOf([first, ...others]: Control[]): Input {
  if (!first) return refuse('Give the number or the name of a choice.');
  const { action, value, several, fromPrivate } = first;
  if (others.length && !(several && others.every((other) => other.action === action)))
    refuse('Those do not go together. Choose one.');
  const values =
    value === undefined ? undefined : [...new Set([first, ...others].flatMap((control) => control.value ?? []))];
  return { via: 'control', action, values, fromPrivate };
}

/** Numbers mean the list that was printed last. A private list hides the public one, until it is used. */
export class Controls {
  #public: Control[] = [];
  #private?: Control[];
  #owner?: string;

  /** Who alone sees the list that numbers now mean. */
  get privateTo(): string | undefined {
    return this.#private && this.#owner;
  }

  /** Returns the lines that list the message's controls. */
  offer({ rows = [] }: Message, privateTo: string | undefined, paint: Painter): string[] {
    const fromPrivate = privateTo !== undefined;
    const controls: Control[] = [];
    const tag = (control: Omit<Control, 'fromPrivate'>): string =>
      `${paint.style('blue', `[${controls.push({ ...control, fromPrivate })}]`)} ${control.label}`;
    const lines = rows.flatMap((row) => {
      if (Array.isArray(row)) return row.map(tag).join('  ');
      return row.choices.map(
        ({ label, value, detail }) =>
          `${tag({ ...row, label, value })}${detail ? paint.style('dim', `  ${detail}`) : ''}`,
      );
    });
    if (controls.length) [this.#private, this.#owner] = [fromPrivate ? controls : undefined, privateTo];
    if (controls.length && !fromPrivate) this.#public = controls;
    return lines;
  }

  dismissPrivate(): void {
    this.#private = undefined;
  }

  clear(): void {
    this.#public = [];
    this.#private = undefined;
  }

  numbered(text: string): Input {
    const offered = this.#private ?? this.#public;
    if (!offered.length) refuse('There is no button or menu to choose from. Type `?` for help.');
    return inputOf(
      text.split(/[ ,]+/).flatMap((number) => offered[wholeNumber(number, 'A choice', 1, offered.length) - 1] ?? []),
    );
  }

  named(text: string): Input {
    const privateControls = this.#private ?? [];
    const offered = [
      ...privateControls,
      ...this.#public.filter(({ label }) => !privateControls.some((control) => control.label === label)),
    ];
    const lookup = new Lookup(
      'button or choice',
      offered.map((value) => ({ name: value.label, value })),
    );
    return inputOf((lookup.exact(text) ? [text] : text.split(/, ?/)).map((label) => lookup.find(label)));
  }
}
