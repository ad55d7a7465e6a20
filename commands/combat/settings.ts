import { fightOf } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { choice, flag } from '../../src/app/options.ts';
import { rulesSettingsOf } from '../../src/engine/settings.ts';
import { EDITIONS } from '../../src/model/classes.ts';
import { ORDERS } from '../../src/model/table.ts';

export const combatSettings = command({
  name: 'combat settings',
  description: 'The edition, shared turns, the track, the tokens and locking, for this channel (DM)',
  examples: ['/combat settings order:blocks', '/combat settings track:false'],
  who: 'dm',
  options: {
    order: choice('Who shares a turn: nobody but groups, neighbours on one side, or each whole side', ORDERS),
    edition: choice('Whose spells and class features apply (2014 at first)', EDITIONS),
    track: flag('Use the condition track (on at first)'),
    tokens: flag('Award tokens for strong hits, failed saves and influence (on at first)'),
    crshortcut: flag("Award no attack tokens to monsters whose CR is below the attacker's level"),
    locked: flag('Nobody may /join'),
    sunlight: flag('This fight is in direct sunlight, which hinders some monsters'),
  },
  change(context, input) {
    const { crshortcut: crShortcut, sunlight, ...others } = input;
    const { table } = context;
    if (sunlight !== undefined) fightOf(context);
    // With no options it only shows them, which is nothing to undo.
    if (!Object.keys(input).length)
      return {
        events: [{ type: 'settings', settings: rulesSettingsOf(table.settings), sunlight: table.fight?.sunlight }],
        holdsNoSecret: true,
      };
    return { move: { type: 'settings', settings: { ...others, crShortcut }, sunlight }, holdsNoSecret: true };
  },
});
