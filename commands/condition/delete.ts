import { command } from '../../src/app/command.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { required, text } from '../../src/app/options.ts';
import { conditionToChange, saveRule, storedPatch } from '../../src/app/save-rule.ts';
import { completeCondition } from '../../src/input/conditions.ts';
import { requireEditor } from '../../src/input/editor.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

export const conditionDelete = command({
  name: 'condition delete',
  description: "Delete one of this server's conditions, or its changes to a built-in one (Manage Server)",
  who: 'anyone',
  options: { name: required(text('Which', completeCondition)) },
  change(context, input) {
    requireEditor(context);
    const { id, name } = conditionToChange(context, input.name);
    const patch =
      storedPatch(context, id) ?? refuse(`${bold(name)} is built in and unchanged, so there is nothing to delete.`);
    const builtIn = context.services.rules.has(id);
    const user = [...serverRules(context).values()].find(({ retired, implies }) => !retired && implies?.includes(id));
    if (user && !builtIn)
      refuse(`${bold(user.name)} implies ${bold(name)}. Take it out of there with \`/condition edit\` first.`);
    // Characters and history may still hold it, so it is kept out of sight.
    return saveRule(context, builtIn ? 'restored' : 'deleted', id, builtIn ? undefined : { ...patch, retired: true });
  },
});
