import { command } from '../src/app/command.ts';
import { flag } from '../src/app/options.ts';

export const combatSettings = command({
  name: 'combat settings',
  description: 'Turn the track and the tokens on or off for this channel, or lock it (DM)',
  examples: ['/combat settings track:false'],
  who: 'dm',
  options: {
    track: flag('Use the condition track (on at first)'),
    tokens: flag('Award tokens for strong hits, failed saves and influence (on at first)'),
    crshortcut: flag("Award no attack tokens to monsters whose CR is below the attacker's level"),
    locked: flag('Nobody may /join'),
  },
  change(call, input) {
    const { track = true, tokens = true, crShortcut = false, locked = false } = call.table.settings ?? {};
    const settings = {
      track: input.track ?? track,
      tokens: input.tokens ?? tokens,
      crShortcut: input.crshortcut ?? crShortcut,
      locked: input.locked ?? locked,
    };
    // With no options it only shows them, which is nothing to undo.
    call.undoable = Object.keys(input).length > 0;
    if (call.undoable) call.table.settings = settings;
    call.events.push({ type: 'settings', settings });
  },
});
