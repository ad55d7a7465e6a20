import type { Command } from '../src/app/command.ts';
import { add } from './add.ts';
import { aid } from './aid.ts';
import { apply } from './apply.ts';
import { attack } from './attack.ts';
import { away } from './away.ts';
import { bestiaryDelete } from './bestiary/delete.ts';
import { bestiaryImport } from './bestiary/import.ts';
import { bestiarySave } from './bestiary/save.ts';
import { bestiaryShow } from './bestiary/show.ts';
import { dmView } from './buttons/dm-view.ts';
import { health } from './buttons/health.ts';
import { options } from './buttons/options.ts';
import { receipt } from './buttons/receipt.ts';
import { token } from './buttons/token.ts';
import { cast } from './cast.ts';
import { catchup } from './catchup.ts';
import { characterAccept } from './character/accept.ts';
import { characterCreate } from './character/create.ts';
import { characterDelete } from './character/delete.ts';
import { characterEdit } from './character/edit.ts';
import { characterExport } from './character/export.ts';
import { characterImport } from './character/import.ts';
import { characterList } from './character/list.ts';
import { characterRecall } from './character/recall.ts';
import { characterShow } from './character/show.ts';
import { check } from './check.ts';
import { clear } from './clear.ts';
import { combatBoard } from './combat-board.ts';
import { combatDm } from './combat-dm.ts';
import { combatExport } from './combat-export.ts';
import { combatImport } from './combat-import.ts';
import { combatLog } from './combat-log.ts';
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
import { forget } from './forget.ts';
import { heal } from './heal.ts';
import { help } from './help.ts';
import { influence } from './influence.ts';
import { initiative } from './initiative.ts';
import { join } from './join.ts';
import { leave } from './leave.ts';
import { myturns } from './myturns.ts';
import { next } from './next.ts';
import { pace } from './pace.ts';
import { reactOrder } from './react/order.ts';
import { reactPass } from './react/pass.ts';
import { reactUse } from './react/use.ts';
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
  catchup,
  myturns,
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
  reactUse,
  reactPass,
  reactOrder,
  edit,
  remove,
  leave,
  undo,
  redo,
  endcombat,
  rest,
  away,
  pace,
  combatSettings,
  combatBoard,
  combatDm,
  combatLog,
  combatExport,
  combatImport,
  characterCreate,
  characterEdit,
  characterShow,
  characterList,
  characterAccept,
  characterRecall,
  characterExport,
  characterImport,
  characterDelete,
  bestiaryShow,
  bestiarySave,
  bestiaryImport,
  bestiaryDelete,
  conditionShow,
  conditionDefine,
  conditionEdit,
  conditionDelete,
  conditionEditors,
  roll,
  help,
  forget,
  options,
  token,
  dmView,
  health,
  receipt,
];
