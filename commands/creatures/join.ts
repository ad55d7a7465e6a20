import { dmsOf, fightOf } from '../../src/app/access.ts';
import { acceptCharacter, bringCharacter, characterRow, requireOutOfFight } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { parsed, required } from '../../src/app/options.ts';
import { roll } from '../../src/dice/roll.ts';
import { gainById } from '../../src/engine/conditions/gain.ts';
import { leave } from '../../src/engine/creatures/departures.ts';
import { editCreature } from '../../src/engine/creatures/edit.ts';
import { bearerOf } from '../../src/engine/creatures/names.ts';
import { comeBack } from '../../src/engine/creatures/returns.ts';
import { enter, newCreature } from '../../src/engine/creatures/roster.ts';
import { emit } from '../../src/engine/scene.ts';
import { rollAgain } from '../../src/engine/turns/initiative.ts';
import { moveInOrder } from '../../src/engine/turns/order.ts';
import { charactersOf, unacceptedOf } from '../../src/input/characters.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { parseHp } from '../../src/input/hit-points.ts';
import { parseNewName } from '../../src/input/name.ts';
import { INITIATIVE, SHEET, SURPRISED, sheetFrom } from '../../src/input/sheet.ts';
import { SURPRISED as SURPRISED_ID } from '../../src/model/condition.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Sheet } from '../../src/model/sheet.ts';
import { sameJson } from '../../src/same-json.ts';
import { type CreatureRow, creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed } from '../../src/text/words.ts';

/** With no `hp` it can only be a character that is known, and the start of its name will do. */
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
    `${bold(name)} is new to me, so I need their hit points: add \`hp\`, and \`ac\` too if you have it.${others}`,
  );
}

/** The start of its name will do, where that is the start of none of the caller's own. */
function unacceptedCalled(context: Context, name: string, exactly: boolean): Creature | undefined {
  const offered = unacceptedOf(context);
  if (exactly || !offered.matches(name).length || charactersOf(context).matches(name).length)
    return offered.exact(name);
  return offered.find(name);
}

/** A new maximum leaves a hurt character hurt. */
function update(context: Context, character: Creature, sheet: Sheet, current?: number): void {
  const wasWhole = character.hp === character.sheet.maxHp;
  const changed = Object.entries(sheet).filter(
    ([field, value]) => !sameJson(value, character.sheet[field as keyof Sheet]),
  );
  const hp = current ?? (wasWhole ? sheet.maxHp : undefined);
  editCreature(context, character, {
    sheet: Object.fromEntries(changed),
    hp: hp === character.hp || !character.hp ? undefined : hp,
  });
}

export const join = command({
  name: 'join',
  description: 'Bring your character into the fight. A known name comes back as you left it',
  examples: ['/join name:Bob hp:20 ac:12 bonus:2'],
  who: 'anyone',
  needs: 'fight',
  options: {
    name: required(
      parsed("Your character's name", parseNewName, (context, typed) => [
        ...(typed ? [typed] : []),
        ...charactersOf(context).suggestNames(typed),
      ]),
    ),
    hp: parsed('Maximum hit points, or 15/20 when hurt. Needed the first time', parseHp),
    initiative: INITIATIVE,
    surprised: SURPRISED,
    ...SHEET,
  },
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
  change(context, input) {
    const { name, hp, initiative, surprised } = input;
    const fight = fightOf(context);
    const owner = context.caller.userId;
    const offered = unacceptedCalled(context, name, Boolean(hp));
    // Before round 1, the player's own character of that name takes its place.
    const accepts = offered && (fight.round || !characterRow(context, owner, offered.name)) ? offered : undefined;
    if (context.table.settings?.locked && !context.viewer.isDm && !accepts)
      refuse(`This fight is locked. Ask the DM (${dmsOf(context)}) to unlock it with \`/combat settings\`.`);
    if (accepts) acceptCharacter(context, accepts);
    else if (offered) leave(context, offered);
    const row = accepts ? undefined : hp ? characterRow(context, owner, name) : knownCharacter(context, name);
    const sheet = {
      ...(hp && { maxHp: Math.max(1, roll(hp.max, context.roller).total) }),
      ...sheetFrom(context, input),
    };
    const seated = row?.channelId === context.channel.id ? bearerOf(context.table, creatureIn(row).name) : accepts;
    if (seated) {
      // The party comes along with /combat start, and a player may still want to give their own roll.
      if (fight.round && (!accepts || initiative !== undefined || surprised))
        refuse(
          `${bold(seated.name)} is already in this fight. To change their numbers, use \`/edit\`.${accepts ? ' To keep them, `/join` with the name alone.' : ''}`,
        );
      update(context, seated, sheet, hp?.current);
      if (surprised) gainById(context, seated, SURPRISED_ID);
      if (initiative !== undefined) moveInOrder(context, seated, initiative);
      else if (surprised) rollAgain(context, seated);
      else if (!accepts)
        emit(context, seated, { type: 'initiative', initiative: seated.seat?.place.initiative ?? 0, unmoved: true });
      return;
    }
    // A button has no room for the other options.
    const nameAlone = Object.keys(input).length === 1;
    if (row && !context.past) requireOutOfFight(context, row, 'Recall it, or wait until that fight ends.', nameAlone);
    const character = row ? bringCharacter(context, row) : newCreature(context, { name, owner, sheet });
    claimName(context, character.name, row ? character : { owner });
    if (row) update(context, character, sheet, hp?.current);
    else character.hp = hp?.current ?? character.hp;
    comeBack(context, fight, character, () =>
      enter(context, fight, [character], { initiative, surprised, returning: Boolean(row) }),
    );
  },
});
