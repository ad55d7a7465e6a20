// Who may do what.

import type { Creature, Fight } from '../engine/model.ts';
import { DAY } from '../pace/clock.ts';
import { bold, mention } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { whoIsUpWords } from '../view/card.ts';
import { tableView } from '../view/table-view.ts';
import type { Call } from './call.ts';
import type { About } from './command.ts';

export const NO_DM = 'Someone with Manage Server can name a DM with `/combat dm`.';
/** A turn of the DM's that has lasted this long may have no DM behind it. */
const LONG_WAIT = 3 * DAY;

/** For brackets after "the DM". Discord does not tell the bot when someone leaves a server. */
export const dmsOf = ({ channel }: Call): string =>
  `${channel.dms.length ? `${listed(channel.dms.map(mention), 'or')}; if they have gone` : 'there is none'}, someone with Manage Server can name one with \`/combat dm\``;

/** Its history holds secrets, so a channel that has lost its DM is not anyone's for the taking. */
export const hasHadDm = ({ channel }: Call): boolean =>
  channel.dms.length > 0 || channel.undoable > 0 || channel.undone.length > 0;

function refuseNoCombat(call: Call): never {
  const starter = hasHadDm(call) && !call.viewer.isDm ? `The DM (${dmsOf(call)}) starts one` : 'Start one';
  return refuse(`There is no combat here. ${starter} with \`/combat start\`.`);
}

export const fightOf = (call: Call): Fight => call.table.fight ?? refuseNoCombat(call);

/** `deed` follows "Only the DM can". */
export function requireDm(call: Call, deed: string): void {
  if (call.viewer.isDm) return;
  refuse(
    `Only the DM can ${deed}. ${hasHadDm(call) ? `Ask the DM (${dmsOf(call)})` : 'Whoever runs `/combat start` here first becomes one'}.`,
  );
}

export function requireControl(call: Call, creature: Creature): void {
  if (call.controls(creature)) return;
  refuse(
    `${bold(creature.name)} is not your character. Ask ${creature.owner ? `${mention(creature.owner)} or ` : ''}the DM.`,
  );
}

export function whoseTurn(call: Call): string {
  const view = tableView(call);
  const { dms, clock } = call.channel;
  const stalled = view.dmIsUp && !call.viewer.isDm && (!dms.length || call.services.now() - clock.since > LONG_WAIT);
  const who = whoIsUpWords(view) ?? (call.table.fight ? 'round 1 has not begun' : 'the fight has ended');
  return stalled ? `${who}, and waits for the DM (${dmsOf(call)})` : who;
}

/** A button that names a turn is good for that turn alone. */
export function requireTurn(call: Call, turn: string): void {
  if (Number(turn) !== call.channel.turn)
    refuse(`That turn is over, and nothing was changed: ${whoseTurn(call)}. Use the latest card, or \`/status\`.`);
}

export function authorise(call: Call, { name, who, needs, internal }: About): void {
  if (needs === 'fight' || (needs === 'party' && !call.table.creatures.length)) fightOf(call);
  if (who === 'dm') requireDm(call, internal ? 'use this button' : `use \`/${name}\``);
  if (who === 'table' && !call.viewer.isDm && !call.table.creatures.some(({ owner }) => call.playsFor(owner))) {
    refuse('You have no character here, so you can only look: `/status`. To play, `/join`.');
  }
}
