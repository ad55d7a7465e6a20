import { command } from '../../src/app/command.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { parsed, required } from '../../src/app/options.ts';
import { saveRule } from '../../src/app/save-rule.ts';
import { DEFINITION, patchFrom } from '../../src/input/condition-definition.ts';
import { conditionsIn } from '../../src/input/conditions.ts';
import { requireEditor } from '../../src/input/editor.ts';
import { isNone } from '../../src/input/lists.ts';
import type { Condition } from '../../src/model/condition.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { fold } from '../../src/text/typed.ts';

const MOST_CONDITIONS = { live: 100, ever: 500 };

/** It must be told apart from an amount, a list and a line's other words. */
function parseConditionName(name: string): string {
  if (
    /^\p{L}[\p{L}\p{M}\p{N}'’ -]{1,29}$/u.test(name) &&
    !/^[dx]\d/i.test(name) &&
    name.split(' ').length <= 5 &&
    // Its id is its name with each letter taken apart, which lengthens some scripts.
    fold(name).length <= 60 &&
    !isNone(name)
  )
    return name;
  return refuse(
    `A condition's name is up to five words and 30 characters, of letters and digits, and starts with a letter; not ${quoted(name)}.`,
  );
}

export const conditionDefine = command({
  name: 'condition define',
  description: "Make a condition of this server's own (Manage Server)",
  examples: [
    '/condition define name:Stimulant strength:1 lethal:true',
    '/condition define name:Hexed damage:1d6 necrotic modifiers:disadvantage on wis checks duration:1 minute',
  ],
  who: 'anyone',
  options: { name: required(parsed('Its name', parseConditionName)), ...DEFINITION },
  change(context, { name, ...input }) {
    requireEditor(context);
    const rules = serverRules(context);
    const known = conditionsIn(rules).exact(name)?.[0];
    if ((known && !known.retired) || fold(name) === 'concentration')
      refuse(
        `${bold(name)} exists already${known && fold(known.name) !== fold(name) ? `, as another name for ${known.name}` : ''}. Change it with \`/condition edit\`, or choose another name.`,
      );
    const own = [...rules.values()].filter(({ id }) => !context.services.rules.has(id));
    if (own.filter(({ retired }) => !retired).length >= MOST_CONDITIONS.live)
      refuse(`A server has at most ${MOST_CONDITIONS.live} conditions of its own. \`/condition delete\` one first.`);
    if (!known && own.length >= MOST_CONDITIONS.ever)
      refuse(
        `This server has used ${MOST_CONDITIONS.ever} names for conditions, which is the limit. Use the name of one that was deleted.`,
      );
    const bare: Condition = { id: known?.id ?? fold(name).replaceAll(' ', '-'), name, emoji: '🔸' };
    return saveRule(context, 'defined', bare.id, {
      ...bare,
      ...patchFrom(context, new Map(rules).set(bare.id, bare), bare, input),
    });
  },
});
