import { requireFreeName } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { choice, parsed, required, whole } from '../../src/app/options.ts';
import { STARTERS, starterSheet } from '../../src/content/starters.ts';
import { creatureById } from '../../src/engine/scene.ts';
import { editionOf } from '../../src/engine/settings.ts';
import { parseNewName } from '../../src/input/name.ts';
import { SHEET } from '../../src/input/sheet.ts';
import { CLASS_NAMES, TOP_LEVEL } from '../../src/model/classes.ts';
import type { Creature } from '../../src/model/creature.ts';
import { capitalised } from '../../src/text/words.ts';
import { characterPage } from '../character/show.ts';
import { joiningMove, requireUnlocked } from './join.ts';

export const starter = command({
  name: 'starter',
  description: 'Join with a ready-made character of any class and level',
  internal: true,
  who: 'anyone',
  needs: 'fight',
  options: {
    name: required(parsed("Your character's name", parseNewName)),
    class: required(choice('Its class', CLASS_NAMES)),
    level: required(whole('Its level', 1, TOP_LEVEL)),
    abilities: SHEET.abilities,
  },
  form(context) {
    requireUnlocked(context);
    const party = context.table.creatures.flatMap(({ owner, sheet }) => (owner && sheet.level) || []);
    const levels = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1).map((level) => ({
      label: `Level ${level}`,
      value: String(level),
      detail: party.includes(level) ? 'As others in the party' : undefined,
    }));
    const classes = CLASS_NAMES.map((name) => ({ label: capitalised(name), value: name, detail: STARTERS[name].role }));
    return {
      title: 'A new character',
      fields: [
        { name: 'name', label: "Your character's name", required: true },
        { name: 'class', label: 'Class', choices: classes, required: true },
        { name: 'level', label: 'Level', choices: levels, required: true },
        { name: 'abilities', label: 'Ability scores, if you have your own', hint: 'Str to Cha: 16 12 14 10 13 8' },
      ],
    };
  },
  change(context, { name, class: className, level, abilities }) {
    // A known name would bring that character back, with this sheet over its own.
    requireFreeName(context, context.caller.userId, name);
    const sheet = starterSheet(className, level, editionOf(context.table.settings), abilities);
    const move = joiningMove(context, { name, class: sheet.classes }, sheet);
    const id = move.type === 'join' ? move.character.id : move.creature;
    const armour = STARTERS[className].armour?.words ?? 'no armour';
    const told = `You are in the fight. This sheet is a start, with ${armour}: correct anything with the buttons. On your turn, press **Act**.`;
    return {
      move,
      recordAs: 'join',
      reply: () => characterPage(context, creatureById(context.table, id) as Creature, told),
    };
  },
});
