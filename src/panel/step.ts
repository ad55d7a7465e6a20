// Where the panel stands. All of it is in its controls' ids, so it outlives a restart and needs no writing.
import { type InputOf, optionReader } from '../app/command.ts';
import { internal, PAGE, text } from '../app/options.ts';
import { inChunks, pageOf } from '../view/fit.ts';
import { actionId, type Button, MESSAGE_LIMITS } from '../view/message.ts';

/** The command that draws the panel, and the one that acts. */
export const [ACT, PERFORM] = ['act', 'perform'];

/** Opens the value of a menu's choice that needs no more steps. */
export const AT_ONCE = '!';

export const STEP = {
  turn: internal(text('The turn that it was drawn in')),
  seen: internal(text("The channel's latest history entry when it was drawn")),
  who: internal(text('Who acts')),
  does: internal(text('The action')),
  x: internal(text('The code of its extras')),
  menu: internal(text('Which menu the picks are from')),
  fills: internal(text('The option that the picks answer')),
  picks: internal(text('What was picked')),
  page: internal(PAGE),
};
export type Step = InputOf<typeof STEP>;

export const readStep = optionReader(STEP, 'That control');

export const MENUS = {
  who: 'w',
  action: 'a',
  choice: 'c',
  extras: 'x',
  targets: 't',
  keep: 'k',
  repeat: 'r',
  question: 'q',
};

const filled = (step: Step): Record<string, string | number> =>
  Object.fromEntries(Object.entries(step).filter(([, value]) => value));

export const controlFor = (command: string, step: Step): string => actionId(command, filled(step));

/** As many of the items as a menu holds, with the buttons for its other pages. */
export function menuPage<T>(items: T[], step: Step, page?: number): { shown: T[]; label: string; pager: Button[] } {
  const paging = { page, command: ACT, options: filled(step) };
  const { shown = [], label, rows } = pageOf(inChunks(items, MESSAGE_LIMITS.choices), paging);
  return { shown, label, pager: rows.flat() };
}
