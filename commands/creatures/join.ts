import { dmsOf, fightOf } from '../../src/app/access.ts';
import { arrivingCharacter, characterRow, requireAcceptable, requireOutOfFight } from '../../src/app/characters.ts';
import type { InputOf } from '../../src/app/command.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { parsed, required } from '../../src/app/options.ts';
import { roll } from '../../src/dice/roll.ts';
import { fullSheet } from '../../src/engine/creatures/derived.ts';
import { newCreature } from '../../src/engine/creatures/roster.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { charactersOf, unacceptedOf } from '../../src/input/characters.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { parseHp } from '../../src/input/hit-points.ts';
import { parseNewName } from '../../src/input/name.ts';
import { CLASS, INITIATIVE, requireAverageHp, SHEET, SURPRISED, sheetFrom } from '../../src/input/sheet.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move } from '../../src/model/move.ts';
import type { CreatureRow } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';

/** With no `hp` or `class` it can only be a character that is known, and the start of its name will do. */
function knownCharacter(context: Context, name: string): CreatureRow {
  const known = charactersOf(context);
  if (known.matches(name).length) return known.find(name);
  claimName(context, name, {});
  const others = known.entries.length
    ? ` Or bring ${listed(
        known.entries.map((entry) => bold(entry.name)),
        'or',
      )}.`
    : '';
  return refuse(
    `${bold(name)} is new to me, so I need their hit points: add \`hp\`, and \`ac\` too if you have it. Or give \`class\` and \`abilities\`.${others}`,
  );
}

/** The start of its name will do, where that is the start of none of the caller's own. */
function unacceptedCalled(context: Context, name: string, exactly: boolean): Creature | undefined {
  const offered = unacceptedOf(context);
  if (exactly || !offered.matches(name).length || charactersOf(context).matches(name).length)
    return offered.exact(name);
  return offered.find(name);
}

const options = {
  name: required(
    parsed("Your character's name", parseNewName, (context, typed) => [
      ...(typed ? [typed] : []),
      ...charactersOf(context).suggestNames(typed),
    ]),
  ),
  hp: parsed('Maximum hit points, or 15/20 when hurt. Needed the first time, unless a class gives them', parseHp),
  initiative: INITIATIVE,
  surprised: SURPRISED,
  ...CLASS,
  ...SHEET,
};

export function joiningMove(context: Context, input: InputOf<typeof options>): Move {
  const { name, hp, initiative, surprised } = input;
  const fight = fightOf(context);
  const owner = context.caller.userId;
  const mayBeNew = Boolean(hp ?? input.class?.length);
  const offered = unacceptedCalled(context, name, mayBeNew);
  // Before round 1, the player's own character of that name takes its place.
  const accepts = offered && (fight.round || !characterRow(context, owner, offered.name)) ? offered : undefined;
  if (context.table.settings?.locked && !context.viewer.isDm && !accepts)
    refuse(`This fight is locked. Ask the DM (${dmsOf(context)}) to unlock it with \`/combat settings\`.`);
  if (accepts) requireAcceptable(context, accepts);
  const row = accepts
    ? undefined
    : mayBeNew
      ? characterRow(context, owner, name)
      : knownCharacter(context, offered?.name ?? name);
  const sheet = { ...(hp && { maxHp: Math.max(1, roll(hp.max, context.roller).total) }), ...sheetFrom(context, input) };
  const update = { sheet, hp: hp?.current, initiative, surprised };
  const seated = row?.channelId === context.channel.id ? creatureById(context.table, row.id) : accepts;
  if (seated) {
    // The party comes along with /combat start, and a player may still want to give their own roll.
    if (fight.round && (!accepts || initiative !== undefined || surprised))
      refuse(
        `${bold(seated.name)} is already in this fight. To change their numbers, use \`/edit\`.${accepts ? ' To keep them, `/join` with the name alone.' : ''}`,
      );
    return { type: 'get-ready', creature: seated.id, accepts: Boolean(accepts), ...update };
  }
  // A button has no room for the other options.
  const nameAlone = Object.keys(input).length === 1;
  if (row) requireOutOfFight(context, row, 'Recall it, or wait until that fight ends.', nameAlone);
  if (!row && !hp) requireAverageHp(sheet);
  const character = row
    ? arrivingCharacter(context, row)
    : newCreature(context.services.newId(), {
        name,
        owner,
        sheet: fullSheet(sheet, editionOf(context.table.settings)),
      });
  if (!offered) claimName(context, character.name, row ? character : { owner });
  return { type: 'join', character, returning: Boolean(row), replaces: offered?.id, ...update };
}

export const join = command({
  name: 'join',
  description: 'Bring your character into the fight. A known name comes back as you left it',
  examples: [
    '/join name:Bob hp:20 ac:12 bonus:2',
    '/join name:Mira class:wizard 5 abilities:8 14 14 18 12 10 attacks:Dagger',
  ],
  who: 'anyone',
  needs: 'fight',
  options,
  form: () => ({
    title: 'Join the fight',
    fields: [
      { name: 'name', label: "Your character's name", required: true },
      { name: 'hp', label: 'Hit points', hint: 'Leave empty for a character who has fought here before' },
      { name: 'ac', label: 'Armour class' },
      { name: 'bonus', label: 'Initiative bonus', hint: 'Such as +2' },
      { name: 'initiative', label: 'Initiative, if you rolled it yourself' },
    ],
  }),
  change: (context, input) => ({ move: joiningMove(context, input), holdsNoSecret: true }),
});
