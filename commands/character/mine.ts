// The caller's own characters, wherever on the server they are.
import type { Call } from '../../src/app/call.ts';
import { callersCharacters } from '../../src/app/characters.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { text } from '../../src/app/options.ts';
import { withCarried } from '../../src/engine/carried.ts';
import type { Creature } from '../../src/engine/model.ts';
import { type CreatureRow, creatureIn, rowFor } from '../../src/store/tables.ts';
import { Lookup } from '../../src/text/lookup.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';
import { handleOf } from '../../src/view/message.ts';
import type { Sight } from '../../src/view/table-view.ts';

export const charactersOf = (call: Call): Lookup<CreatureRow> => {
  const entries = callersCharacters(call).map((row) => ({ name: creatureIn(row).name, value: row }));
  return new Lookup(
    'character of yours',
    entries,
    entries.length ? undefined : 'You have none on this server yet: `/character create` makes one.',
  );
};

/** Those at this table that somebody else made for the caller. */
export const unacceptedOf = ({ own }: Call): Lookup<Creature> =>
  new Lookup(
    'character waiting for you here',
    own.filter(({ unaccepted }) => unaccepted).map((value) => ({ name: value.name, value })),
  );

export const WHICH = text('Which, if you have several', (call, typed) => charactersOf(call).suggestNames(typed));

/** Left out, it is the only one, or the only one in this channel. */
export function myCharacter(call: Call, typed: string | undefined): CreatureRow {
  const known = charactersOf(call);
  const rows = known.entries.map(({ value }) => value);
  if (typed) return rows.find((row) => handleOf(row) === typed) ?? known.find(typed);
  const here = rows.filter(({ channelId }) => channelId === call.channel.id);
  const [only, second] = here.length ? here : rows;
  if (only && second)
    refuse(
      `Give \`name\`: ${listed(
        known.entries.map(({ name }) => bold(name)),
        'or',
        25,
      )}.`,
    );
  return only ?? refuse('You have no character on this server yet. `/character create` makes one.');
}

/** A character by itself, as its owner sees it. */
export const alone = (call: Call, creature: Creature): Sight => ({
  table: { creatures: [creature] },
  rules: withCarried(serverRules(call), [creature]),
  viewer: { userId: call.caller.userId, isDm: false },
});

/** Writes a character outside any table's history. Its new stamp tells undo there that it has changed. */
export function keepCharacter(call: Call, before: CreatureRow | undefined, creature: Creature | undefined): void {
  const after =
    creature &&
    rowFor(creature, {
      guildId: call.caller.guildId,
      channelId: before?.channelId ?? null,
      stamp: call.services.newId(),
    });
  const { tables } = call.services.store;
  tables.write([{ id: before?.id ?? after?.id ?? '', before, after }]);
  if (before?.channelId === call.channel.id) call.loaded = tables.open(call.channel);
  call.undoable = false;
}
