import { command } from '../../src/app/command.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { required, text } from '../../src/app/options.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { completeCondition } from '../input/conditions.ts';
import { requireEditor } from '../input/editor.ts';
import { conditionToChange, saveRule, storedPatch } from './house-rule.ts';

export const conditionDelete = command({
  name: 'condition delete',
  description: "Delete one of this server's conditions, or its changes to a built-in one (Manage Server)",
  who: 'anyone',
  options: { name: required(text('Which', completeCondition)) },
  change(call, input) {
    requireEditor(call);
    const { id, name } = conditionToChange(call, input.name);
    const patch =
      storedPatch(call, id) ?? refuse(`${bold(name)} is built in and unchanged, so there is nothing to delete.`);
    const builtIn = call.services.rules.has(id);
    const user = [...serverRules(call).values()].find(({ retired, implies }) => !retired && implies?.includes(id));
    if (user && !builtIn)
      refuse(`${bold(user.name)} implies ${bold(name)}. Take it out of there with \`/condition edit\` first.`);
    // Characters and history may still hold it, so it is kept out of sight.
    saveRule(call, builtIn ? 'restored' : 'deleted', id, builtIn ? undefined : { ...patch, retired: true });
  },
});
