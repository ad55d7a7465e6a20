// Who may do what.

import type { Creature } from '../model/creature.ts';
import type { Fight } from '../model/fight.ts';
import { bold, mention } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { DAY } from '../timers/clock.ts';
import { whoIsUpWords } from '../view/card.ts';
import { tableView } from '../view/table-view.ts';
import type { About } from './command.ts';
import type { Context } from './context.ts';

export const NO_DM = 'Someone with Manage Server can name a DM with `/combat dm`.';
/** A turn of the DM's that has lasted this long may have no DM behind it. */
const LONG_WAIT = 3 * DAY;

/** For brackets after "the DM". Discord does not tell the bot when someone leaves a server. */
export const dmsOf = ({ channel }: Context): string =>
  `${channel.dms.length ? `${listed(channel.dms.map(mention), 'or')}; if they have gone` : 'there is none'}, someone with Manage Server can name one with \`/combat dm\``;

/** Its history holds secrets, so a channel that has lost its DM is not anyone's for the taking. */
export const hasHadDm = ({ channel }: Context): boolean =>
  channel.dms.length > 0 || channel.undoable > 0 || channel.undone.length > 0;

function refuseNoCombat(context: Context): never {
  const starter = hasHadDm(context) && !context.viewer.isDm ? `The DM (${dmsOf(context)}) starts one` : 'Start one';
  return refuse(`There is no combat here. ${starter} with \`/combat start\`.`);
}

export const fightOf = (context: Context): Fight => context.table.fight ?? refuseNoCombat(context);

/** `what` follows "Only the DM can". */
export function requireDm(context: Context, what: string): void {
  if (context.viewer.isDm) return;
  refuse(
    `Only the DM can ${what}. ${hasHadDm(context) ? `Ask the DM (${dmsOf(context)})` : 'Whoever runs `/combat start` here first becomes one'}.`,
  );
}

export function requireControl(context: Context, creature: Creature): void {
  if (context.controls(creature)) return;
  refuse(
    `${bold(creature.name)} is not your character. Ask ${creature.owner ? `${mention(creature.owner)} or ` : ''}the DM.`,
  );
}

export function whoseTurn(context: Context): string {
  const view = tableView(context);
  const { dms, clock } = context.channel;
  const stalled =
    view.dmIsUp && !context.viewer.isDm && (!dms.length || context.services.now() - clock.since > LONG_WAIT);
  const who = whoIsUpWords(view) ?? (context.table.fight ? 'round 1 has not begun' : 'the fight has ended');
  return stalled ? `${who}, and waits for the DM (${dmsOf(context)})` : who;
}

/** A button that names a turn is good for that turn alone. */
export function requireTurn(context: Context, turn: string): void {
  if (Number(turn) !== context.channel.turn)
    refuse(`That turn is over, and nothing was changed: ${whoseTurn(context)}. Use the latest card, or \`/status\`.`);
}

export function authorise(context: Context, { name, who, needs, internal }: About): void {
  if (needs === 'fight' || (needs === 'party' && !context.table.creatures.length)) fightOf(context);
  if (who === 'dm') requireDm(context, internal ? 'use this button' : `use \`/${name}\``);
  if (
    who === 'table' &&
    !context.viewer.isDm &&
    !context.table.creatures.some(({ owner }) => context.playsFor(owner))
  ) {
    refuse('You have no character here, so you can only look: `/status`. To play, `/join`.');
  }
}
