import { command } from '../../src/app/command.ts';
import { flag, required, text } from '../../src/app/options.ts';
import { creatureNamed } from '../../src/input/creatures.ts';
import { bold } from '../../src/text/markdown.ts';
import { ENTRY } from './receipt.ts';

export const retract = command({
  name: 'retract',
  description: 'Whether a condition that was given by hand goes with a hit that now misses',
  internal: true,
  who: 'dm',
  needs: 'fight',
  options: { entry: required(ENTRY), target: required(text('Who has it')), keep: flag('It stays') },
  change(context, { entry, target, keep }) {
    const { id, name } = creatureNamed(context, target, 'target');
    if (keep) return { reply: { content: `${bold(name)} keeps it. \`/clear\` can end it later.` } };
    return { amendment: { type: 'retract', entry, creature: id }, holdsNoSecret: true };
  },
});
