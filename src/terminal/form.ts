import type { Input, RawOptions } from '../app/request.ts';
import { Lookup } from '../text/lookup.ts';
import { literal } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { wholeNumber } from '../text/typed.ts';
import type { Choice, Field, Form } from '../view/message.ts';

function picked(choices: Choice[], several: boolean, text: string): string {
  const byLabel = new Lookup(
    'choice',
    choices.map(({ label, value }) => ({ name: label, value })),
  );
  const values = /^[\d ,]+$/.test(text)
    ? text.split(/[ ,]+/).map((number) => choices[wholeNumber(number, 'This field', 1, choices.length) - 1]?.value)
    : text.split(/, ?/).map((label) => byLabel.find(label));
  return several || values.length === 1 ? values.join(', ') : refuse('Pick just one.');
}

/** A form, filled in a line at a time. */
export class FormInProgress {
  readonly #action: string;
  readonly #open: Field[];
  readonly #fields: RawOptions = {};

  constructor({ action, fields }: Form) {
    this.#action = action;
    this.#open = [...fields];
  }

  /** As Markdown; nothing once the form is full. */
  get question(): string | undefined {
    const [field] = this.#open;
    const hint =
      field?.choices?.map(({ label }, index) => `${index + 1} ${label}`).join(' · ') ??
      (field?.value ? `now ${field.value}` : field?.hint);
    return field && `${literal(field.label)}${hint ? ` *(${literal(hint)})*` : ''}`;
  }

  get input(): Input {
    return { via: 'form', action: this.#action, fields: this.#fields };
  }

  answer(typed: string): void {
    let text = typed;
    const [field] = this.#open;
    if (!field) return;
    text ||= field.value ?? '';
    if (field.required && !text) refuse('This field is needed. Fill it in, or type `cancel`.');
    this.#fields[field.name] = text && field.choices ? picked(field.choices, Boolean(field.several), text) : text;
    this.#open.shift();
  }
}
