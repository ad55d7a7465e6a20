import { fightOf, requireControl, requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, parsed, required, text, whole } from '../../src/app/options.ts';
import { TRACK_END } from '../../src/engine/conditions/track.ts';
import { isSecretGroup, knownGroup } from '../../src/engine/creatures/groups.ts';
import { isAlive, isTrackOn } from '../../src/engine/creatures/stats.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { completeCreatures, creaturesNamed, namedOneByOne, onlyOne } from '../../src/input/creatures.ts';
import { isNone } from '../../src/input/lists.ts';
import { parseName } from '../../src/input/name.ts';
import { GROUP, INITIATIVE, MONSTER_SHEET, SHEET, SIDE, sheetFrom } from '../../src/input/sheet.ts';
import type { Creature } from '../../src/model/creature.ts';
import { LIMITS } from '../../src/model/limits.ts';
import type { Edit } from '../../src/model/move.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { fold, wholeNumber } from '../../src/text/typed.ts';

const DM_ONLY = ['hidden', 'track', 'group', 'side', 'cr', 'deathsaves'] as const;

function parseNewHp(text: string): number {
  if (/^[+-]/.test(fold(text))) refuse('`hp` is the new total. To add or take away, use `/heal` or `/damage`.');
  return wholeNumber(text, '`hp`', 0, LIMITS.hp);
}

function check(context: Context, creature: Creature, { hidden, hp, initiative }: Edit): void {
  requireControl(context, creature);
  if (hidden && creature.owner) refuse(`${bold(creature.name)} is a player's character, and those stay in sight.`);
  if (hp && !isAlive(creature)) requireDm(context, 'bring back the dead');
  // A refusal would tell a player of a secret group, so their character leaves it.
  if (initiative !== undefined && creature.group && !creature.secretGroup)
    requireDm(context, "change a group's initiative");
}

export const edit = command({
  name: 'edit',
  description: "Correct a creature's numbers: the DM anyone's, a player their own",
  examples: ['/edit target:Bob ac:14', '/edit target:Orc initiative:7'],
  who: 'table',
  needs: 'party',
  options: {
    target: required(text('Who', completeCreatures)),
    hp: parsed('Current hit points', parseNewHp),
    maxhp: whole('Maximum hit points', 1, LIMITS.hp),
    temphp: whole('Temporary hit points', 0, LIMITS.hp),
    initiative: { ...INITIATIVE, description: 'A new place in the order; a group moves together' },
    name: parsed('A new name', parseName),
    hidden: flag('Hide it from the players, or reveal it (DM)'),
    track: whole('Place on the condition track, -5 to 5 (DM)', -TRACK_END, TRACK_END),
    ...SHEET,
    ...MONSTER_SHEET,
    group: { ...GROUP, description: 'Join a group, or "none" to take a turn of its own (DM)' },
    side: SIDE,
  },
  change(context, { target, ...input }) {
    const { hp, maxhp, temphp, initiative, name, hidden, track, group, side } = input;
    if (!Object.keys(input).length) refuse('Say what to change, such as `hp`, `ac`, `initiative` or `name`.');
    for (const option of DM_ONLY) if (input[option] !== undefined) requireDm(context, `change \`${option}\``);
    if (initiative !== undefined || group) fightOf(context);
    if (track !== undefined && !isTrackOn(context.table))
      refuse('The track is off in this channel. `/combat settings track:true` turns it on.');
    const sheet = { ...(maxhp && { maxHp: maxhp }), ...sheetFrom(context, input) };
    const changes: Edit = { sheet, hp, tempHp: temphp, initiative, name, hidden, track, side };
    if (group) changes.group = isNone(group) ? null : (knownGroup(context.table, group) ?? group);
    if (changes.group) changes.secretGroup = isSecretGroup(context.table, changes.group);

    const creatures = creaturesNamed(context, target);
    for (const creature of creatures) check(context, creature, changes);
    if (name) {
      const renamed = onlyOne(creatures, 'name');
      claimName(context, name, { ...renamed, hidden: hidden ?? renamed.hidden });
    }
    const showsSheet =
      (hp !== undefined || temphp !== undefined || Object.keys(sheet).length > 0) &&
      creatures.some(({ owner }) => !owner);
    // These may bear on a hidden creature. An answer that was private only then would tell as much.
    const mayTouchHidden = [hidden, name, group, side].some((given) => given !== undefined);
    return {
      move: { type: 'edit', creatures: idsOfCreatures(creatures), edit: changes, byPlayer: !context.viewer.isDm },
      holdsNoSecret: !showsSheet && !mayTouchHidden && namedOneByOne(context, target),
    };
  },
});
