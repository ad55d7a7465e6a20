import { command } from '../../src/app/command.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { required, text } from '../../src/app/options.ts';
import { conditionToChange, saveRule, storedPatch } from '../../src/app/save-rule.ts';
import { DEFINITION, patchFrom } from '../../src/input/condition-definition.ts';
import { completeCondition } from '../../src/input/conditions.ts';
import { requireEditor } from '../../src/input/editor.ts';
import { refuse } from '../../src/text/refusal.ts';

export const conditionEdit = command({
  name: 'condition edit',
  description: 'Change any condition for this server. Each option replaces what was there (Manage Server)',
  examples: ['/condition edit name:burning damage:1d6', '/condition edit name:fatigue modifiers:-1 on checks'],
  who: 'anyone',
  options: { name: required(text('Which', completeCondition)), ...DEFINITION },
  change(context, { name, ...input }) {
    requireEditor(context);
    const old = conditionToChange(context, name);
    if (!Object.keys(input).length) refuse('Say what to change, such as `strength`, `damage` or `duration`.');
    return saveRule(context, 'changed', old.id, {
      ...storedPatch(context, old.id),
      ...patchFrom(context, serverRules(context), old, input),
    });
  },
});
