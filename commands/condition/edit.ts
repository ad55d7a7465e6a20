import { command } from '../../src/app/command.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { required, text } from '../../src/app/options.ts';
import { refuse } from '../../src/text/refusal.ts';
import { completeCondition } from '../input/conditions.ts';
import { requireEditor } from '../input/editor.ts';
import { DEFINITION, patchFrom } from './definition.ts';
import { conditionToChange, saveRule, storedPatch } from './house-rule.ts';

export const conditionEdit = command({
  name: 'condition edit',
  description: 'Change any condition for this server. Each option replaces what was there (Manage Server)',
  examples: ['/condition edit name:burning damage:1d6', '/condition edit name:fatigue modifiers:-1 on checks'],
  who: 'anyone',
  options: { name: required(text('Which', completeCondition)), ...DEFINITION },
  change(call, { name, ...input }) {
    requireEditor(call);
    const old = conditionToChange(call, name);
    if (!Object.keys(input).length) refuse('Say what to change, such as `strength`, `damage` or `duration`.');
    saveRule(call, 'changed', old.id, {
      ...storedPatch(call, old.id),
      ...patchFrom(call, serverRules(call), old, input),
    });
  },
});
