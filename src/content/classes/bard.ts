import type { Build, Feature } from './feature.ts';
import {
  lasting,
  leftToTable,
  modifier,
  ofSubclass,
  onOthers,
  onSelf,
  perLongRest,
  perShortRest,
  TEN_MINUTES,
} from './parts.ts';
import { reached } from './slots.ts';

export function bard(build: Build): Feature[] {
  const { level, is2024, proficiency } = build;
  const dice = `1d${6 + 2 * reached(level, [5, 10, 15])}`;
  const inspired = lasting(
    {
      name: 'Bardic Inspiration',
      modifiers: [{ on: [['attack'], ['check'], ['save']], effect: { dice }, usedUp: true, onFailure: true }],
    },
    { duration: is2024 ? { rounds: 600 } : TEN_MINUTES },
  );
  const spends = 'bardic-inspiration';
  return [
    {
      name: 'Bardic Inspiration',
      from: 1,
      needs: ['cha'],
      uses: (level < 5 ? perLongRest : perShortRest)(modifier(build, 'cha')),
      actions: [onOthers('bonus-action', [inspired], { targets: 1, range: { feet: 60 } })],
    },
    leftToTable('Jack of All Trades', 2, 'Half of the proficiency bonus on other checks than initiative.', {
      initiative: is2024 ? undefined : Math.floor(proficiency / 2),
    }),
    leftToTable('Song of Rest', !is2024 && 2, 'Its die of healing in a short rest.'),
    leftToTable('Countercharm', is2024 ? 7 : 6, 'Advantage against being charmed or frightened.', {
      actions: [onSelf(is2024 ? 'reaction' : 'action', [])],
    }),
    leftToTable('Superior Inspiration', is2024 ? 18 : 20, 'The uses that return with initiative.'),
    ...ofSubclass([
      leftToTable('Cutting Words', 3, "Taking the inspiration die off the foe's roll.", {
        actions: [onSelf('reaction', [], { spends })],
      }),
      leftToTable('Peerless Skill', 14, 'Adding the inspiration die to the roll.', {
        actions: [onSelf(undefined, [], { spends })],
      }),
    ]),
  ];
}
