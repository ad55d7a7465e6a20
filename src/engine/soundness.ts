// Whether a condition's definition can stand in a rulebook.
import { literal } from '../text/markdown.ts';
import { conditionById } from './scene.ts';
import { type Condition, DOWNED, type Rulebook } from './vocabulary.ts';

/** Each condition that follows from this one, with the chain that leads to it. */
function chainsFrom(rules: Rulebook, start: Condition): Map<string, Condition[]> {
  const chains = new Map<string, Condition[]>();
  const open: Condition[][] = [[start]];
  for (const chain of open) {
    for (const id of chain.at(-1)?.implies ?? []) {
      if (chains.has(id)) continue;
      const longer = [...chain, conditionById(rules, id)];
      chains.set(id, longer);
      open.push(longer);
    }
  }
  return chains;
}

/** What is wrong with it, as a sentence; nothing if it is sound. `rules` holds the condition. */
export function flawIn(rules: Rulebook, condition: Condition): string | undefined {
  const name = literal(condition.name);
  const chains = chainsFrom(rules, condition);
  const loop = chains.get(condition.id);
  if (loop)
    return `That would loop: ${literal(loop.map((link) => link.name).join(' → '))}. Take one of them out of \`implies\`.`;
  if (chains.has(DOWNED) || condition.cancels?.includes(DOWNED))
    return `Downed comes and goes with 0 HP, so ${name} can neither imply nor cancel it.`;
  const undone = condition.cancels?.find((id) => id === condition.id || chains.has(id));
  return (
    undone &&
    `${name} would bring ${literal(conditionById(rules, undone).name)} and cancel it too. Take it out of \`cancels\`.`
  );
}
