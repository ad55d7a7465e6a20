import { fightOf } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { flag, parsed, required, user, whole } from '../src/app/options.ts';
import { notation } from '../src/dice/dice.ts';
import { roll } from '../src/dice/roll.ts';
import { overlaid } from '../src/engine/edit.ts';
import { type Creature, LIMITS } from '../src/engine/model.ts';
import { freeNames, knownGroup } from '../src/engine/names.ts';
import { enter, newCreature } from '../src/engine/roster.ts';
import { tell } from '../src/engine/scene.ts';
import { bold } from '../src/text/markdown.ts';
import { refuse } from '../src/text/refusal.ts';
import { allMonsters, completeMonster, monsterNamed } from './bestiary/known.ts';
import { claimName } from './input/claim-name.ts';
import { parseHp } from './input/hit-points.ts';
import { parseNewName } from './input/name.ts';
import { GROUP, INITIATIVE, MONSTER_SHEET, SHEET, SIDE, SURPRISED, sheetFrom } from './input/sheet.ts';

/** More of a kind join their group. Given an initiative of their own, they form another, named after the first of them. */
function groupFor({ table }: Call, name: string, first: string, initiative?: number): string {
  const known = knownGroup(table, name);
  const theirs = table.creatures.find(({ group }) => group === known)?.seat?.place.initiative;
  return known && initiative !== undefined && initiative !== theirs ? `${first} group` : (known ?? name);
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
    player: user('Make it a new character for this player'),
  },
  change(call, input) {
    const { name, hp, count = 1, initiative, hidden, side, player: owner } = input;
    if (input.count === undefined && /^\d+x? \p{L}| [x×] ?\d+$/iu.test(name))
      refuse('For several, write `name:Goblin count:3`. If the number is part of the name, add `count:1`.');
    if (owner) {
      if (count > 1 || hidden)
        refuse("A player's character is one creature, in plain sight. Leave out `count` and `hidden`.");
      if (!hp) refuse("A player's character needs `hp`.");
      claimName(call, name, { owner });
    }
    const mayBePlural = count > 1 && !hp;
    const block = owner
      ? undefined
      : (monsterNamed(call, name) ?? (mayBePlural ? monsterNamed(call, name.replace(/s$/i, '')) : undefined));
    const sheet = overlaid(block?.sheet ?? {}, sheetFrom(call, input));
    call.secret = !owner && Boolean(hidden || hp || Object.keys(sheet).length);
    const names = owner ? [name] : freeNames(call.table, block?.name ?? name, count);
    const named = input.group && (knownGroup(call.table, input.group) ?? input.group);
    const group = named ?? (count > 1 ? groupFor(call, block?.name ?? name, names[0] ?? name, initiative) : undefined);
    const creatures = names.map((each) => {
      const maxHp = hp ? Math.max(1, roll(hp.max, call.roller).total) : sheet.maxHp;
      const creature = newCreature(call, {
        name: each,
        owner,
        hidden: hidden || undefined,
        group,
        side,
        sheet: { ...sheet, maxHp },
      });
      creature.hp = hp?.current ?? creature.hp;
      return creature;
    });
    enter(call, fightOf(call), creatures as [Creature], {
      initiative,
      surprised: input.surprised,
      block: block?.name,
      hitDice: hp?.max.pools.length ? notation(hp.max) : undefined,
    });
    const [near] = sheet.maxHp || hp || hidden ? [] : allMonsters(call).nearest(name);
    if (near)
      tell(call, creatures[0] as Creature, {
        type: 'hint',
        text: `If you meant ${bold(near.name)}, \`/undo\` and add that name.`,
      });
    call.secret ||= Boolean(near);
  },
});
