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
  /** Those of the latest card, which can still be pressed by name. */
  #card: Control[] = [];
  #private?: Control[];
  #owner?: string;

  /** Who alone sees the list that numbers now mean. */
  get privateTo(): string | undefined {
    return this.#private && this.#owner;
  }

  /** Returns the lines that list the message's controls. With `goesOn`, their numbers follow the last public ones. */
  offer({ rows = [], embed }: Message, privateTo: string | undefined, paint: Painter, goesOn = false): string[] {
    const fromPrivate = privateTo !== undefined;
    const controls: Control[] = goesOn ? [...this.#public] : [];
    const hasSeveralMenus = rows.filter((row) => !Array.isArray(row)).length > 1;
    const tag = (control: Omit<Control, 'fromPrivate'>): string =>
      `${paint.style('blue', `[${controls.push({ ...control, fromPrivate })}]`)} ${control.label}`;
    const lines = rows.flatMap((row) => {
      if (Array.isArray(row)) return row.map(tag).join('  ');
      const choices = row.choices.map(
        ({ label, value, detail, picked }) =>
          `${tag({ ...row, label, value })}${picked ? ' ✓' : ''}${detail ? paint.style('dim', `  ${detail}`) : ''}`,
      );
      return hasSeveralMenus ? [paint.style('italic', `${row.placeholder}:`), ...choices] : choices;
    });
    if (controls.length) [this.#private, this.#owner] = [fromPrivate ? controls : undefined, privateTo];
    if (controls.length && !fromPrivate) this.#public = controls;
    if (controls.length && !fromPrivate && embed) this.#card = controls;
    return lines;
  }

  dismissPrivate(): void {
    this.#private = undefined;
  }

  clear(): void {
    this.#public = [];
    this.#card = [];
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
    const offered: Control[] = [];
    for (const older of [this.#private ?? [], this.#public, this.#card])
      offered.push(...older.filter(({ label }) => !offered.some((newer) => newer.label === label)));
    const lookup = new Lookup(
      'button or choice',
      offered.map((value) => ({ name: value.label, value })),
    );
    const controls = (lookup.exact(text) ? [text] : text.split(/, ?/)).map((label) => lookup.find(label));
    const isInTwoMenus = ({ label, action, value }: Control): boolean =>
      value !== undefined && offered.some((other) => other.label === label && other.action !== action);
    if (controls.some(isInTwoMenus)) refuse('That is in two of the menus. Give its number.');
    return inputOf(controls);
  }
}
