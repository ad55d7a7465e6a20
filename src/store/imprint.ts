// Shows that a creature has not changed, in a fraction of the time that writing it as JSON would take.

import type { Creature } from '../model/creature.ts';

/** Every field's name and value, in order. A sheet is replaced and never edited, so it stands for all that it holds. */
export type Imprint = unknown[];

const [LIST, RECORD, END] = [Symbol('list'), Symbol('record'), Symbol('end')];

function press(value: unknown, imprint: Imprint): void {
  if (typeof value !== 'object' || value === null) imprint.push(value);
  else if (Array.isArray(value)) {
    imprint.push(LIST);
    for (let index = 0; index < value.length; index++) press(value[index], imprint);
    imprint.push(END);
  } else {
    imprint.push(RECORD);
    for (const field in value) {
      const inner = value[field as keyof typeof value];
      imprint.push(field);
      if (field === 'sheet') imprint.push(inner);
      else press(inner, imprint);
    }
    imprint.push(END);
  }
}

export function imprintOf(creature: Creature): Imprint {
  const imprint: Imprint = [];
  press(creature, imprint);
  return imprint;
}

export function areAlike(one: Imprint, other: Imprint): boolean {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return one.length === other.length;
}
