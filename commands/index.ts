import type { Command } from '../src/app/command.ts';
import { add } from './add.ts';
import { aid } from './aid.ts';
import { apply } from './apply.ts';
import { attack } from './attack.ts';
import { dmView } from './buttons/dm-view.ts';
import { health } from './buttons/health.ts';
import { options } from './buttons/options.ts';
import { receipt } from './buttons/receipt.ts';
import { token } from './buttons/token.ts';
import { cast } from './cast.ts';
import { check } from './check.ts';
import { clear } from './clear.ts';
import { combatDm } from './combat-dm.ts';
import { combatSettings } from './combat-settings.ts';
import { combatStart } from './combat-start.ts';
import { conditionDefine } from './condition/define.ts';
import { conditionDelete } from './condition/delete.ts';
import { conditionEdit } from './condition/edit.ts';
import { conditionEditors } from './condition/editors.ts';
import { conditionShow } from './condition/show.ts';
import { damage } from './damage.ts';
import { deathsave } from './deathsave.ts';
import { desperate } from './desperate.ts';
import { declare } from './do.ts';
import { edit } from './edit.ts';
import { endcombat } from './endcombat.ts';
import { heal } from './heal.ts';
import { help } from './help.ts';
import { influence } from './influence.ts';
import { initiative } from './initiative.ts';
import { join } from './join.ts';
import { leave } from './leave.ts';
import { next } from './next.ts';
import { reaction } from './reaction.ts';
import { redo } from './redo.ts';
import { remove } from './remove.ts';
import { rest } from './rest.ts';
import { roll } from './roll.ts';
import { save } from './save.ts';
import { status } from './status.ts';
import { undo } from './undo.ts';

/** In the order in which help and the manual list them. */
export const COMMANDS: readonly Command[] = [
  combatStart,
  join,
  add,
  next,
  status,
  attack,
  cast,
  save,
  check,
  influence,
  damage,
  heal,
  apply,
  clear,
  aid,
  declare,
  deathsave,
  desperate,
  initiative,
  reaction,
  edit,
  remove,
  leave,
  undo,
  redo,
  endcombat,
  rest,
  combatSettings,
  combatDm,
  conditionShow,
  conditionDefine,
  conditionEdit,
  conditionDelete,
  conditionEditors,
  roll,
  help,
  options,
  token,
  dmView,
  health,
  receipt,
];
