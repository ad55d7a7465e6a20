import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, parsed, required, user, whole } from '../../src/app/options.ts';
import { notation } from '../../src/dice/dice.ts';
import { roll } from '../../src/dice/roll.ts';
import { mergedSheet } from '../../src/engine/creatures/edit.ts';
import { srdActions } from '../../src/importers/srd.ts';
import { sheetInPlay } from '../../src/importers/stored.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { editorsWords, isEditor } from '../../src/input/editor.ts';
import { parseHp } from '../../src/input/hit-points.ts';
import { lairOf } from '../../src/input/lair.ts';
import { completeMonster, KnownMonsters } from '../../src/input/monsters.ts';
import { parseNewName } from '../../src/input/name.ts';
import { readNewcomers } from '../../src/input/newcomers.ts';
import {
  CLASS,
  GROUP,
  INITIATIVE,
  MONSTER_SHEET,
  requireAverageHp,
  SHEET,
  SIDE,
  SURPRISED,
  sheetFrom,
} from '../../src/input/sheet.ts';
import { LIMITS } from '../../src/model/limits.ts';
import type { Sheet } from '../../src/model/sheet.ts';
import { bold, literal } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';
import { receipt, receiptLines } from '../../src/view/receipt.ts';

const MOST_NAMED = 12;
const TOO_LONG =
  '📖 Its text is too long for me to read, so its attacks deal only their plain damage. `/bestiary show` has the rest.';

/** It may name a monster that another DM may not know of, so it is in the answer and not in the history. */
function markerNotes(context: Context, name: string): string[] {
  const [near] = new KnownMonsters(context).nearest(name);
  const elsewhere = isEditor(context) ? '' : ` The server's bestiary takes ${editorsWords(context)}.`;
  return [
    `📖 I have no stat block of that name for you, so it is a marker: it takes a turn, and has no HP. \`/edit\` with \`hp\` and \`ac\` makes it a creature.${elsewhere}`,
    ...(near ? [`💡 If you meant ${bold(near)}, \`/undo\` and add that name.`] : []),
  ];
}

function usableNotes({ srd, actions = srd ? srdActions(srd) : [] }: Sheet): string[] {
  const names = actions.filter(({ kind }) => kind === 'other').map(({ name }) => literal(name));
  return names.length ? [`📖 For \`/use\`: ${listed(names, 'and', MOST_NAMED)}.`] : [];
}

export const add = command({
  name: 'add',
  description: 'Add a monster, several of a kind, or a marker such as a lair action (DM)',
  examples: ['/add 4 skeletons', '/add name:Orc hp:30 ac:13', '/add name:Goblin count:3 hp:2d6 bonus:2'],
  who: 'dm',
  needs: 'fight',
  options: {
    name: required(
      parsed("Its name. An SRD or bestiary monster's brings its stat block", parseNewName, completeMonster),
    ),
    hp: parsed('Hit points, or dice to roll for each. With no stat block either, it is a marker', parseHp),
    count: whole('How many; they are numbered, and act as a group', 1, LIMITS.count),
    initiative: INITIATIVE,
    hidden: flag('Keep it from the players until you /edit it into sight'),
    surprised: SURPRISED,
    ...SHEET,
    class: CLASS.class,
    ...MONSTER_SHEET,
    group: GROUP,
    side: SIDE,
    player: user('Make it a new character, which this player may accept'),
  },
  change(context, input) {
    const { hp, initiative, surprised, hidden, group, side, player: owner } = input;
    const { name, count, block } = owner
      ? { name: input.name, count: input.count ?? 1, block: undefined }
      : readNewcomers(context, input.name, input.count, Boolean(hp));
    if (owner) {
      if (count > 1 || hidden)
        refuse("A player's character is one creature, in plain sight. Leave out `count` and `hidden`.");
      claimName(context, name, { owner, copy: owner !== context.caller.userId });
    }
    const inPlay = block && sheetInPlay(block);
    const sheet = mergedSheet(inPlay ?? block?.sheet ?? {}, sheetFrom(context, input));
    if (!hp && (owner || (sheet.classes?.length && !sheet.maxHp))) requireAverageHp(sheet);
    const lair = lairOf(name, sheet);
    const newcomers = Array.from({ length: count }, () => ({
      id: context.services.newId(),
      maxHp: hp ? Math.max(1, roll(hp.max, context.roller).total) : sheet.maxHp,
      hp: hp?.current,
    }));
    const hitDice = hp?.max.pools.length ? notation(hp.max) : undefined;
    const arrival = { initiative, surprised, block: block?.name, hitDice };
    // Another's character costs them nothing until they accept it.
    const unaccepted = owner && owner !== context.caller.userId ? true : undefined;
    const notes = [
      ...(newcomers[0]?.maxHp || sheet.classes?.length ? [] : markerNotes(context, name)),
      ...(block && !inPlay ? [TOO_LONG] : []),
      ...usableNotes(sheet),
    ].map((text) => ({ text, vital: true }));
    // Always private: an answer that was so only sometimes would tell of a hidden namesake or a bestiary's monster.
    return {
      move: {
        type: 'add',
        kind: block?.name ?? name,
        newcomers,
        sheet,
        owner,
        unaccepted,
        hidden,
        group,
        side,
        arrival,
        lair: lair && { id: context.services.newId(), sheet: lair },
      },
      reply: ({ events, entry }) => receipt(events, entry, { lines: [...receiptLines(events), ...notes] }),
    };
  },
});
