import { dmsOf, fightOf } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { acceptCharacter, bringCharacter, characterRow, requireOutOfFight } from '../src/app/characters.ts';
import { command } from '../src/app/command.ts';
import { parsed, required } from '../src/app/options.ts';
import { roll } from '../src/dice/roll.ts';
import { leave } from '../src/engine/departures.ts';
import { editCreature } from '../src/engine/edit.ts';
import { gainById } from '../src/engine/gain.ts';
import { rollAgain } from '../src/engine/initiative.ts';
import type { Creature, Sheet } from '../src/engine/model.ts';
import { bearerOf } from '../src/engine/names.ts';
import { moveInOrder } from '../src/engine/order.ts';
import { comeBack } from '../src/engine/returns.ts';
import { enter, newCreature } from '../src/engine/roster.ts';
import { tell } from '../src/engine/scene.ts';
import { SURPRISED as SURPRISED_ID } from '../src/engine/vocabulary.ts';
import { sameJson } from '../src/same-json.ts';
import { type CreatureRow, creatureIn } from '../src/store/tables.ts';
import { bold } from '../src/text/markdown.ts';
import { refuse } from '../src/text/refusal.ts';
import { listed } from '../src/text/words.ts';
import { charactersOf, unacceptedOf } from './character/mine.ts';
import { claimName } from './input/claim-name.ts';
import { parseHp } from './input/hit-points.ts';
import { parseNewName } from './input/name.ts';
import { INITIATIVE, SHEET, SURPRISED, sheetFrom } from './input/sheet.ts';

/** With no `hp` it can only be a character that is known, and the start of its name will do. */
function knownCharacter(call: Call, name: string): CreatureRow {
  const known = charactersOf(call);
  if (known.matches(name).length) return known.find(name);
  claimName(call, name, {});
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
function unacceptedCalled(call: Call, name: string, exactly: boolean): Creature | undefined {
  const offered = unacceptedOf(call);
  if (exactly || !offered.matches(name).length || charactersOf(call).matches(name).length) return offered.exact(name);
  return offered.find(name);
}

/** A new maximum leaves a hurt character hurt. */
function update(call: Call, character: Creature, sheet: Sheet, current?: number): void {
  const wasWhole = character.hp === character.sheet.maxHp;
  const changed = Object.entries(sheet).filter(
    ([field, value]) => !sameJson(value, character.sheet[field as keyof Sheet]),
  );
  const hp = current ?? (wasWhole ? sheet.maxHp : undefined);
  editCreature(call, character, {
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
      parsed("Your character's name", parseNewName, (call, typed) => [
        ...(typed ? [typed] : []),
        ...charactersOf(call).suggestNames(typed),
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
  change(call, input) {
    const { name, hp, initiative, surprised } = input;
    const fight = fightOf(call);
    const owner = call.caller.userId;
    const offered = unacceptedCalled(call, name, Boolean(hp));
    // Before round 1, the player's own character of that name takes its place.
    const accepts = offered && (fight.round || !characterRow(call, owner, offered.name)) ? offered : undefined;
    if (call.table.settings?.locked && !call.viewer.isDm && !accepts)
      refuse(`This fight is locked. Ask the DM (${dmsOf(call)}) to unlock it with \`/combat settings\`.`);
    if (accepts) acceptCharacter(call, accepts);
    else if (offered) leave(call, offered);
    const row = accepts ? undefined : hp ? characterRow(call, owner, name) : knownCharacter(call, name);
    const sheet = {
      ...(hp && { maxHp: Math.max(1, roll(hp.max, call.roller).total) }),
      ...sheetFrom(call, input),
    };
    const seated = row?.channelId === call.channel.id ? bearerOf(call.table, creatureIn(row).name) : accepts;
    if (seated) {
      // The party comes along with /combat start, and a player may still want to give their own roll.
      if (fight.round && (!accepts || initiative !== undefined || surprised))
        refuse(
          `${bold(seated.name)} is already in this fight. To change their numbers, use \`/edit\`.${accepts ? ' To keep them, `/join` with the name alone.' : ''}`,
        );
      update(call, seated, sheet, hp?.current);
      if (surprised) gainById(call, seated, SURPRISED_ID);
      if (initiative !== undefined) moveInOrder(call, seated, initiative);
      else if (surprised) rollAgain(call, seated);
      else if (!accepts)
        tell(call, seated, { type: 'initiative', initiative: seated.seat?.place.initiative ?? 0, unmoved: true });
      return;
    }
    // A button has no room for the other options.
    const nameAlone = Object.keys(input).length === 1;
    if (row && !call.past) requireOutOfFight(call, row, 'Recall it, or wait until that fight ends.', nameAlone);
    const character = row ? bringCharacter(call, row) : newCreature(call, { name, owner, sheet });
    claimName(call, character.name, row ? character : { owner });
    if (row) update(call, character, sheet, hp?.current);
    else character.hp = hp?.current ?? character.hp;
    comeBack(call, fight, character, () =>
      enter(call, fight, [character], { initiative, surprised, returning: Boolean(row) }),
    );
  },
});
