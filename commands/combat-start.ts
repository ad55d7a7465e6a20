import { hasHadDm, requireDm } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { parsed } from '../src/app/options.ts';
import { startFight } from '../src/engine/fight.ts';
import { refuse } from '../src/text/refusal.ts';
import { parseName } from './input/name.ts';

/** For starting or importing a fight. */
export function claimTable(call: Call): void {
  if (call.table.fight)
    refuse('A fight is already running here. The DM ends it with `/endcombat`; a thread can hold another.');
  if (!call.channel.dms.length && (call.caller.managesServer || !hasHadDm(call)))
    call.channel.dms = [call.caller.userId];
  else requireDm(call, 'start a fight here');
}

export const combatStart = command({
  name: 'combat start',
  description: "Start a fight in this channel or thread. Whoever starts the first is the channel's DM",
  examples: ['/combat start name:Ambush at the ford'],
  who: 'anyone',
  options: { name: parsed('A name for the fight', parseName) },
  change(call, { name }) {
    claimTable(call);
    startFight(call, call.caller.userId, name);
  },
});
