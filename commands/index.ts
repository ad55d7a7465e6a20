import type { Command } from '../src/app/command.ts';
import { act } from './act/act.ts';
import { perform } from './act/perform.ts';
import { aid } from './actions/aid.ts';
import { attack } from './actions/attack.ts';
import { cast } from './actions/cast.ts';
import { desperate } from './actions/desperate.ts';
import { declare } from './actions/do.ts';
import { heal } from './actions/heal.ts';
import { influence } from './actions/influence.ts';
import { use } from './actions/use.ts';
import { bestiaryDelete } from './bestiary/delete.ts';
import { bestiaryImport } from './bestiary/import.ts';
import { bestiarySave } from './bestiary/save.ts';
import { bestiaryShow } from './bestiary/show.ts';
import { dmView } from './buttons/dm-view.ts';
import { followUp } from './buttons/follow-up.ts';
import { health } from './buttons/health.ts';
import { options } from './buttons/options.ts';
import { receipt } from './buttons/receipt.ts';
import { retract } from './buttons/retract.ts';
import { token } from './buttons/token.ts';
import { characterAccept } from './character/accept.ts';
import { characterCreate } from './character/create.ts';
import { characterDelete } from './character/delete.ts';
import { characterEdit } from './character/edit.ts';
import { characterExport } from './character/export.ts';
import { characterImport } from './character/import.ts';
import { characterList } from './character/list.ts';
import { characterRecall } from './character/recall.ts';
import { characterShow } from './character/show.ts';
import { setType } from './character/type.ts';
import { characterUpdate } from './character/update.ts';
import { combatBoard } from './combat/board.ts';
import { combatDm } from './combat/dm.ts';
import { endcombat } from './combat/endcombat.ts';
import { combatExport } from './combat/export.ts';
import { combatImport } from './combat/import.ts';
import { combatLog } from './combat/log.ts';
import { pace } from './combat/pace.ts';
import { rest } from './combat/rest.ts';
import { combatSettings } from './combat/settings.ts';
import { combatStart } from './combat/start.ts';
import { status } from './combat/status.ts';
import { conditionDefine } from './condition/define.ts';
import { conditionDelete } from './condition/delete.ts';
import { conditionEdit } from './condition/edit.ts';
import { conditionEditors } from './condition/editors.ts';
import { conditionShow } from './condition/show.ts';
import { add } from './creatures/add.ts';
import { setClass } from './creatures/class.ts';
import { dismiss } from './creatures/dismiss.ts';
import { edit } from './creatures/edit.ts';
import { join } from './creatures/join.ts';
import { leave } from './creatures/leave.ts';
import { note } from './creatures/note.ts';
import { remove } from './creatures/remove.ts';
import { resource } from './creatures/resource.ts';
import { starter } from './creatures/starter.ts';
import { summon } from './creatures/summon.ts';
import { homebrewDelete } from './homebrew/delete.ts';
import { homebrewGive } from './homebrew/give.ts';
import { homebrewList } from './homebrew/list.ts';
import { homebrewSave } from './homebrew/save.ts';
import { homebrewShow } from './homebrew/show.ts';
import { homebrewTake } from './homebrew/take.ts';
import { mapImport } from './map/import.ts';
import { MAP_COMMANDS } from './map/index.ts';
import { mapShow } from './map/show.ts';
import { reactOrder } from './react/order.ts';
import { reactPass } from './react/pass.ts';
import { reaction } from './react/reaction.ts';
import { reactUse } from './react/use.ts';
import { apply } from './results/apply.ts';
import { clear } from './results/clear.ts';
import { damage } from './results/damage.ts';
import { check } from './rolls/check.ts';
import { deathsave } from './rolls/deathsave.ts';
import { roll } from './rolls/roll.ts';
import { save } from './rolls/save.ts';
import { initiative } from './turns/initiative.ts';
import { next } from './turns/next.ts';
import { redo } from './turns/redo.ts';
import { undo } from './turns/undo.ts';
import { away } from './user/away.ts';
import { catchup } from './user/catchup.ts';
import { forget } from './user/forget.ts';
import { help } from './user/help.ts';
import { myturns } from './user/myturns.ts';

/** In the order in which help and the manual list them. */
export const COMMANDS: readonly Command[] = [
  combatStart,
  join,
  add,
  next,
  status,
  catchup,
  myturns,
  act,
  attack,
  cast,
  use,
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
  note,
  setClass,
  setType,
  resource,
  remove,
  leave,
  summon,
  dismiss,
  starter,
  mapImport,
  mapShow,
  ...MAP_COMMANDS,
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
  characterUpdate,
  characterDelete,
  bestiaryShow,
  bestiarySave,
  bestiaryImport,
  bestiaryDelete,
  homebrewSave,
  homebrewShow,
  homebrewList,
  homebrewGive,
  homebrewTake,
  homebrewDelete,
  conditionShow,
  conditionDefine,
  conditionEdit,
  conditionDelete,
  conditionEditors,
  roll,
  help,
  forget,
  perform,
  options,
  token,
  followUp,
  retract,
  dmView,
  health,
  receipt,
];
