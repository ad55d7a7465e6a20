import type { Action, Lasting } from '../../model/action.ts';
import { fold } from '../../text/typed.ts';
import type { Outcome } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { type Groups, type Pattern, Unreadable, whole } from './phrases.ts';
import type { Aim } from './targets.ts';

/** `gate` is what an opening "If the target is …," asked. Only a rule that is marked `gated` is given one. */
export type Read = (found: Groups, paragraph: Paragraph, gate: Aim) => void;
export interface Rule {
  pattern: Pattern;
  read: Read;
  gated?: boolean;
}

export const rule = (source: string, read: Read = () => {}): Rule => ({ pattern: whole(source), read });
export const gated = (source: string, read: Read): Rule => ({ ...rule(source, read), gated: true });

export function insist<T>(value: T | undefined | false): T {
  if (!value) throw new Unreadable();
  return value;
}

export const onSelf = (paragraph: Paragraph, outcomes: Outcome[]): void => {
  paragraph.add(outcomes.map((one) => ({ ...one, self: true })));
  if (paragraph.effects.every(({ self }) => self)) paragraph.aim({ targets: 'self' });
};

type Granted = NonNullable<Lasting['actions']>[number];

/** One of the creature's attacks, at another cost. */
export const grant = ({ known }: Paragraph, name: string | undefined, cost: Action['cost']): Granted =>
  ({ ...insist(known.find((one) => fold(one.name) === name)), cost }) as Granted;
