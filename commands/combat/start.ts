import { hasHadDm, requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { parsed } from '../../src/app/options.ts';
import { parseName } from '../../src/input/name.ts';
import { refuse } from '../../src/text/refusal.ts';

/** For starting or importing a fight. */
export function claimTable(context: Context): void {
  if (context.table.fight)
    refuse('A fight is already running here. The DM ends it with `/endcombat`; a thread can hold another.');
  if (!context.channel.dms.length && (context.caller.managesServer || !hasHadDm(context)))
    context.channel.dms = [context.caller.userId];
  else requireDm(context, 'start a fight here');
}

export const combatStart = command({
  name: 'combat start',
  description: "Start a fight in this channel or thread. Whoever starts the first is the channel's DM",
  examples: ['/combat start name:Ambush at the ford'],
  who: 'anyone',
  promisesPosts: true,
  options: { name: parsed('A name for the fight', parseName) },
  change(context, { name }) {
    claimTable(context);
    return { move: { type: 'start-fight', dm: context.caller.userId, name }, holdsNoSecret: true };
  },
});
