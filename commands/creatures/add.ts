import { fightOf } from '../../src/app/access.ts';
import { serverBestiary } from '../../src/app/bestiaries.ts';
import { offerToPlayer } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, parsed, required, text, user, whole } from '../../src/app/options.ts';
import { notation } from '../../src/dice/dice.ts';
import { roll } from '../../src/dice/roll.ts';
import { overlaid } from '../../src/engine/creatures/edit.ts';
import { groupForKind, isSecretGroup, knownGroup } from '../../src/engine/creatures/groups.ts';
import { nameNewcomers } from '../../src/engine/creatures/names.ts';
import { enter, newCreature } from '../../src/engine/creatures/roster.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { editorsWords, isEditor } from '../../src/input/editor.ts';
import { parseHp } from '../../src/input/hit-points.ts';
import { completeMonster, KnownMonsters } from '../../src/input/monsters.ts';
import { parseNewName } from '../../src/input/name.ts';
import { GROUP, INITIATIVE, MONSTER_SHEET, SHEET, SIDE, SURPRISED, sheetFrom } from '../../src/input/sheet.ts';
import type { Creature } from '../../src/model/creature.ts';
import { LIMITS } from '../../src/model/limits.ts';
import type { Monster } from '../../src/model/monster.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { receipt, receiptLines } from '../../src/view/receipt.ts';

type Block = Pick<Monster, 'name' | 'sheet'>;

/** A late reaction plays `/add` again as someone else, and perhaps after the bestiary has changed, so the block is recorded. */
function blockFor(context: Context, names: string[], recorded: string | undefined): Block | undefined {
  if (context.past && recorded) return JSON.parse(recorded) ?? undefined;
  // An entry with no record is from when every DM used the server's bestiary.
  const known = new KnownMonsters(context, context.past && [serverBestiary(context)]);
  const { monster } = names.map((name) => known.exact(name)).find(Boolean) ?? {};
  const block = monster && { name: monster.name, sheet: monster.sheet };
  context.settled = { block: JSON.stringify(block ?? null) };
  return block;
}

/** It may name a monster that another DM may not know of, so it is in the answer and not in the history. */
function explainMarker(context: Context, name: string): void {
  const [near] = new KnownMonsters(context).nearest(name);
  const notes = [
    near && `💡 If you meant ${bold(near)}, \`/undo\` and add that name.`,
    !isEditor(context) &&
      `📖 Neither the SRD nor your private monsters have that name, so it is a marker. The server's bestiary takes ${editorsWords(context)}.`,
  ];
  const lines = [...receiptLines(context.events), ...notes.flatMap((text) => (text ? { text, vital: true } : []))];
  context.reply = receipt(context.events, context.channel.entries + 1, { lines });
}

export const add = command({
  name: 'add',
  description: 'Add a monster, several of a kind, or a marker such as a lair action (DM)',
  examples: ['/add name:Skeleton count:4', '/add name:Orc hp:30 ac:13', '/add name:Goblin count:3 hp:2d6 bonus:2'],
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
    ...MONSTER_SHEET,
    group: GROUP,
    side: SIDE,
    player: user('Make it a new character, which this player may accept'),
    block: internal(text('The stat block that was used, as JSON')),
  },
  change(context, input) {
    const { name, hp, count = 1, initiative, hidden, side, player: owner } = input;
    if (input.count === undefined && /^\d+x? \p{L}| [x×] ?\d+$/iu.test(name))
      refuse('For several, write `name:Goblin count:3`. If the number is part of the name, add `count:1`.');
    if (owner) {
      if (count > 1 || hidden)
        refuse("A player's character is one creature, in plain sight. Leave out `count` and `hidden`.");
      if (!hp) refuse("A player's character needs `hp`.");
      claimName(context, name, { owner, copy: owner !== context.caller.userId });
    }
    // Always, since an answer that was private only sometimes would tell of a hidden namesake or a bestiary's monster.
    context.secret = true;
    const spellings = count > 1 && !hp ? [name, name.replace(/s$/i, '')] : [name];
    const block = owner ? undefined : blockFor(context, spellings, input.block);
    const sheet = overlaid(block?.sheet ?? {}, sheetFrom(context, input));
    const kind = block?.name ?? name;
    const joinsSecretGroup = input.group && isSecretGroup(context.table, input.group);
    const names = owner ? [name] : nameNewcomers(context, kind, count, hidden);
    const named = input.group && (knownGroup(context.table, input.group) ?? input.group);
    const group =
      named ?? (count > 1 ? groupForKind(context, kind, { first: names[0] ?? kind, initiative, hidden }) : undefined);
    const creatures = names.map((each) => {
      const maxHp = hp ? Math.max(1, roll(hp.max, context.roller).total) : sheet.maxHp;
      const creature = newCreature(context, {
        name: each,
        owner,
        hidden: hidden || undefined,
        givenName: hidden ? kind : undefined,
        group,
        secretGroup: group && (hidden || joinsSecretGroup) ? true : undefined,
        side,
        sheet: { ...sheet, maxHp },
      });
      creature.hp = hp?.current ?? creature.hp;
      return creature;
    });
    enter(context, fightOf(context), creatures as [Creature], {
      initiative,
      surprised: input.surprised,
      block: block?.name,
      hitDice: hp?.max.pools.length ? notation(hp.max) : undefined,
    });
    for (const creature of creatures) offerToPlayer(context, creature);
    if (!sheet.maxHp && !hp && !context.past) explainMarker(context, name);
  },
});
