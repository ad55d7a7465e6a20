// Deleting all that the bot holds of one user.

import { NO_DM } from '../app/access.ts';
import { commitMove } from '../app/commit.ts';
import { botContext, type Context, type Services } from '../app/context.ts';
import { localRequestId } from '../app/request.ts';
import { OverBudget, spentSoFar, withoutBudget } from '../budget.ts';
import { idsOfCreatures } from '../engine/moves/references.ts';
import type { Sliced } from '../slices.ts';
import { isDone } from '../store/erasures.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import { charactersIn, erased, FORGET, SOMEONE } from './entries.ts';

/** In units of the budget, for reading. Writing the entries back costs a few times as much. */
const WORK_AT_ONCE = 2500;
/** An erasure's `ids` are the user's, then their characters'. With this first, it is for the characters alone. */
const NO_USER = '';

/** Returns what their table is told. `finishes`: the turn passes on if it was theirs. */
function leaveTable(there: Context, userId: string, finishes: boolean): OutgoingMessage[] {
  const { table, channel } = there;
  const { store } = there.services;
  const outgoing: OutgoingMessage[] = [];
  if (channel.dms.length === 1 && channel.dms[0] === userId && table.creatures.length)
    outgoing.push(
      store.outbox.addReminder(channel.id, localRequestId(), 0, { content: `🎩 The DM has gone. ${NO_DM}` }),
    );
  channel.dms = channel.dms.filter((dm) => dm !== userId);
  channel.members = channel.members.filter((member) => member !== userId);
  for (const list of ['held', 'reminded'] as const)
    channel.clock[list] = channel.clock[list]?.filter((id) => id !== userId);
  for (const undone of channel.undone) if (undone.by === userId) undone.by = SOMEONE;
  const own = table.creatures.filter(({ owner }) => owner === userId);
  if (!own.length) {
    store.tables.saveChannel(channel);
    return outgoing;
  }
  const receipt = commitMove(
    there,
    FORGET,
    { type: 'leave', creatures: idsOfCreatures(own), how: 'forgotten' },
    finishes,
  );
  return receipt ? [receipt, ...outgoing] : outgoing;
}

function forgetInChannel(services: Services, userId: string, channelId: string, since: number): OutgoingMessage[] {
  const { store } = services;
  store.people.removeMember(channelId, userId);
  const guildId = store.tables.channel(channelId)?.guildId;
  if (!guildId) return [];
  const seen = store.tables.ownedBy(userId).filter((row) => row.channelId === channelId);
  const ids = [userId, ...new Set([...seen, ...store.tables.characters(guildId, userId)].map(({ id }) => id))];
  const depart = (finishes: boolean): OutgoingMessage[] =>
    store.write(() => leaveTable(botContext(services, guildId, channelId), userId, finishes));
  let outgoing: OutgoingMessage[];
  try {
    outgoing = depart(true);
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    outgoing = withoutBudget(() => depart(false));
  }
  store.erasures.clearMenus(channelId, ids);
  store.erasures.clearReminders(channelId, userId);
  const entry = store.tables.channel(channelId)?.entries ?? 0;
  store.erasures.save({ id: services.newId(), channelId, entry, since, ids });
  return outgoing;
}

/** A channel at a time. Returns the messages that tell their tables; history is rewritten afterwards, by `eraseSome`. */
export function* forgetUser(services: Services, userId: string): Sliced<OutgoingMessage[]> {
  const { store } = services;
  const outgoing: OutgoingMessage[] = [];
  const step = (): boolean => {
    const member = store.people.anyMembership(userId);
    if (member) outgoing.push(...forgetInChannel(services, userId, member.channelId, member.since));
    if (member || store.tables.removeSomeOwnedBy(userId) || store.bestiary.removeSomeOwnedBy(userId)) return true;
    if (store.homebrew.removeSomeOwnedBy(userId) || store.prompts.removeSomeOf(userId)) return true;
    store.people.removeAbsences(userId);
    store.wiper.request();
    return false;
  };
  while (store.write(step)) yield;
  return outgoing;
}

/** A little at a time, so that a long history holds up no command. Returns whether there was anything to do. */
export function eraseSome(store: Store): boolean {
  const first = store.erasures.first();
  if (!first) return false;
  const { id, channelId, since } = first;
  const [userId = NO_USER, ...known] = first.ids;
  const characters = new Set(known);
  const rewriteSome = (): void => {
    const erasure = { ...first };
    for (; !isDone(erasure) && spentSoFar() < WORK_AT_ONCE; erasure.entry--) {
      const entry = store.history.get(channelId, erasure.entry);
      if (!entry) continue;
      for (const character of charactersIn(entry, userId)) characters.add(character);
      erasure.ids = [userId, ...characters];
      const without = erased(entry, erasure.ids);
      if (without !== entry || entry.upgraded) store.history.rewrite(without);
    }
    store.erasures.save(erasure);
    if (isDone(erasure)) store.wiper.request();
    // Later entries, already passed, may name a character that was found only now.
    if (characters.size > new Set(known).size) {
      const entry = store.tables.channel(channelId)?.entries ?? 0;
      store.erasures.save({ id: `${id}-again`, channelId, entry, since, ids: [NO_USER, ...characters] });
    }
  };
  store.write(() => withoutBudget(rewriteSome));
  return true;
}
