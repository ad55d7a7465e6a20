import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { Lines } from '../../src/terminal/line.ts';

test.each([
  ['/map place ogre at J8', { target: 'ogre', at: 'J8' }],
  ['/map place Kobold 1 B2', { target: 'Kobold 1', at: 'B2' }],
  ['/map place Kobold 1 at:B2', { target: 'Kobold 1', at: 'B2' }],
  ['/map place ogre', { target: 'ogre' }],
  ['/map terrain C3:E5 difficult', { area: 'C3:E5', kind: 'difficult' }],
  ['/influence intimidate Goblin 2', { effect: 'intimidate', target: 'Goblin 2' }],
])('a second required option needs no name: %s', (line, options) => {
  expect(new Lines(COMMANDS).read(line).options).toEqual(options);
});
