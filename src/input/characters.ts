// The caller's own characters, wherever on the server they are.

import { callersCharacters } from '../app/characters.ts';
import type { Context } from '../app/context.ts';
import { serverRules } from '../app/house-rules.ts';
import { text } from '../app/options.ts';
import { withCarried } from '../engine/conditions/carried.ts';
import type { Creature } from '../model/creature.ts';
import { type CreatureRow, creatureIn, rowFor } from '../store/tables.ts';
import { Lookup } from '../text/lookup.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { handleOf } from '../view/message.ts';
import type { Viewpoint } from '../view/table-view.ts';

export const charactersOf = (context: Context): Lookup<CreatureRow> => {
  const entries = callersCharacters(context).map((row) => ({ name: creatureIn(row).name, value: row }));
  return new Lookup(
    'character of yours',
    entries,
    entries.length ? undefined : 'You have none on this server yet: `/character create` makes one.',
  );
};

/** Those at this table that somebody else made for the caller. */
export const unacceptedOf = ({ own }: Context): Lookup<Creature> =>
  new Lookup(
    'character waiting for you here',
    own.filter(({ unaccepted }) => unaccepted).map((value) => ({ name: value.name, value })),
  );

export const WHICH = text('Which, if you have several', (context, typed) => charactersOf(context).suggestNames(typed));

/** Left out, it is the only one, or the only one in this channel. */
export function myCharacter(context: Context, typed: string | undefined): CreatureRow {
  const known = charactersOf(context);
  const rows = known.entries.map(({ value }) => value);
  if (typed) return rows.find((row) => handleOf(row) === typed) ?? known.find(typed);
  const here = rows.filter(({ channelId }) => channelId === context.channel.id);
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
export const alone = (context: Context, creature: Creature): Viewpoint => ({
  table: { creatures: [creature] },
  rules: withCarried(serverRules(context), [creature]),
  viewer: { userId: context.caller.userId, isDm: false },
});

/** Writes a character outside any table's history. Its new stamp tells undo there that it has changed. */
export function keepCharacter(context: Context, before: CreatureRow | undefined, creature: Creature | undefined): void {
  const after =
    creature &&
    rowFor(creature, {
      guildId: context.caller.guildId,
      channelId: before?.channelId ?? null,
      stamp: context.services.newId(),
    });
  const { tables } = context.services.store;
  tables.write([{ id: before?.id ?? after?.id ?? '', before, after }]);
}
