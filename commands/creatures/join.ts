import { dmsOf, fightOf } from '../../src/app/access.ts';
import {
  arrivingCharacter,
  callersCharacters,
  characterRow,
  requireAcceptable,
  requireOutOfFight,
} from '../../src/app/characters.ts';
import type { InputOf } from '../../src/app/command.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { internal, parsed, text } from '../../src/app/options.ts';
import { Pause } from '../../src/app/question.ts';
import { starterScores } from '../../src/content/starters.ts';
import { roll } from '../../src/dice/roll.ts';
import { fullSheet } from '../../src/engine/creatures/derived.ts';
import { newCreature } from '../../src/engine/creatures/roster.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { ask } from '../../src/input/ask.ts';
import { charactersOf, unacceptedOf } from '../../src/input/characters.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { parseHp } from '../../src/input/hit-points.ts';
import { parseNewName } from '../../src/input/name.ts';
import { CLASS, INITIATIVE, requireAverageHp, SHEET, SURPRISED, sheetFrom } from '../../src/input/sheet.ts';
import { salvaging } from '../../src/input/sheet-salvage.ts';
import { ABILITIES, type Ability } from '../../src/model/abilities.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Move } from '../../src/model/move.ts';
import type { Sheet } from '../../src/model/sheet.ts';
import { type CreatureRow, creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';
import { waysToJoin } from '../../src/view/joining.ts';
import { handleOf } from '../../src/view/message.ts';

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
  name: parsed("Your character's name. With no option at all, buttons lead the way", parseNewName, (context, typed) => [
    ...(typed ? [typed] : []),
    ...charactersOf(context).suggestNames(typed),
  ]),
  hp: parsed('Maximum hit points, or 15/20 when hurt. Needed the first time, unless a class gives them', parseHp),
  initiative: INITIATIVE,
  surprised: SURPRISED,
  ...CLASS,
  ...SHEET,
  character: internal(text('The character whose button was pressed')),
};

export function requireUnlocked(context: Context): void {
  if (context.table.settings?.locked && !context.viewer.isDm)
    refuse(`This fight is locked. Ask the DM (${dmsOf(context)}) to unlock it with \`/combat settings\`.`);
}

/** The caller's that could join this fight, or be accepted in it. */
function waiting(context: Context): Creature[] {
  const away = callersCharacters(context).filter(({ channelId }) => channelId !== context.channel.id);
  return [...context.own.filter(({ unaccepted }) => unaccepted), ...away.map(creatureIn)];
}

function pressed(context: Context, handle: string): string {
  const character = waiting(context).find((one) => handleOf(one) === handle);
  return character?.name ?? refuse('That character is in the fight already, or is not yours. Nothing was changed.');
}

/** To a newcomer who has named a class and no numbers. */
function offerUsualScores(name: string, { classes: [first, second] = [], abilities }: Sheet): void {
  if (!first || second || abilities) return;
  const scores = starterScores(first.name, first.level);
  const inOrder = (Object.keys(ABILITIES) as Ability[]).map((ability) => `${ability} ${scores[ability]}`).join(', ');
  ask(
    `${bold(name)}'s hit points and rolls follow from their ability scores. Take these, or \`/join\` again with \`abilities\`, such as \`16 14 14 10 12 8\`.`,
    'abilities',
    [{ label: `Usual scores for a ${first.name}`, value: inOrder, detail: inOrder.toUpperCase() }],
  );
}

/** `start` is a sheet for the options to go over. */
export function joiningMove(
  context: Context,
  input: InputOf<typeof options> & { name: string },
  start?: Sheet,
): Extract<Move, { type: 'join' | 'get-ready' }> {
  const { name, hp, initiative, surprised } = input;
  const fight = fightOf(context);
  const owner = context.caller.userId;
  const mayBeNew = Boolean(hp ?? input.class?.length);
  const offered = unacceptedCalled(context, name, mayBeNew);
  // Before round 1, the player's own character of that name takes its place.
  const accepts = offered && (fight.round || !characterRow(context, owner, offered.name)) ? offered : undefined;
  if (accepts) requireAcceptable(context, accepts);
  else requireUnlocked(context);
  const row = accepts
    ? undefined
    : mayBeNew
      ? characterRow(context, owner, name)
      : knownCharacter(context, offered?.name ?? name);
  const sheet = {
    ...start,
    ...(hp && { maxHp: Math.max(1, roll(hp.max, context.roller).total) }),
    ...sheetFrom(context, input),
  };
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
  if (!row && !hp) {
    offerUsualScores(name, sheet);
    requireAverageHp(sheet);
  }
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

const strictJoin = command({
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
  change(context, { character, ...input }) {
    const name = character ? pressed(context, character) : input.name;
    if (name) return { move: joiningMove(context, { ...input, name }), holdsNoSecret: true };
    if (Object.keys(input).length) refuse("`/join` needs `name`. Your character's name.");
    const seated = context.own.filter(({ unaccepted }) => !unaccepted);
    if (seated.length === context.own.length) requireUnlocked(context);
    throw new Pause(waysToJoin(seated, waiting(context)));
  },
});

export const join = salvaging(strictJoin);
