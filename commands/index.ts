import type { Command } from '../src/app/command.ts';
import { add } from './add.ts';
import { apply } from './apply.ts';
import { concentrate } from './buttons/concentrate.ts';
import { dmView } from './buttons/dm-view.ts';
import { health } from './buttons/health.ts';
import { receipt } from './buttons/receipt.ts';
import { clear } from './clear.ts';
import { combatDm } from './combat-dm.ts';
import { combatStart } from './combat-start.ts';
import { damage } from './damage.ts';
import { deathsave } from './deathsave.ts';
import { edit } from './edit.ts';
import { endcombat } from './endcombat.ts';
import { heal } from './heal.ts';
import { help } from './help.ts';
import { join } from './join.ts';
import { leave } from './leave.ts';
import { next } from './next.ts';
import { reaction } from './reaction.ts';
import { redo } from './redo.ts';
import { remove } from './remove.ts';
import { roll } from './roll.ts';
import { status } from './status.ts';
import { undo } from './undo.ts';

/** In the order in which help and the manual list them. */
export const COMMANDS: readonly Command[] = [
  combatStart,
  join,
  add,
  next,
  status,
  damage,
  heal,
  apply,
  clear,
  deathsave,
  reaction,
  edit,
  remove,
  leave,
  undo,
  redo,
  endcombat,
  combatDm,
  roll,
  help,
  concentrate,
  dmView,
  health,
  receipt,
];
