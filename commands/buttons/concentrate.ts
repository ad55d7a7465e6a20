import { requireControl } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { rollConcentrationSaves } from '../../src/engine/concentration.ts';
import { creatureNamed } from '../input/creatures.ts';

export const concentrate = command({
  name: 'concentrate',
  description: 'Roll the concentration saves that a creature owes',
  internal: true,
  who: 'table',
  needs: 'party',
  options: { target: required(text('Who')) },
  change(call, { target }) {
    const caster = creatureNamed(call, target, 'target', ({ concentration }) =>
      concentration?.owed.length ? undefined : 'owes no concentration save now.',
    );
    requireControl(call, caster);
    call.recordedAs = 'save';
    rollConcentrationSaves(call, caster);
  },
});
