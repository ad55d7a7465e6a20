// Whether a condition's definition can stand in a rulebook.
import { spend } from '../../budget.ts';
import { type Condition, DOWNED, type Rulebook } from '../../model/condition.ts';
import { clip, literal } from '../../text/markdown.ts';
import { conditionById } from '../scene.ts';

/** Each condition that follows from this one, with the one that first implies it. */
function causesFrom(rules: Rulebook, start: Condition): Map<string, Condition> {
  const causes = new Map<string, Condition>();
  const open = [start];
  for (const cause of open) {
    spend(1);
    for (const id of cause.implies ?? []) {
      if (causes.has(id)) continue;
      causes.set(id, cause);
      open.push(conditionById(rules, id));
    }
  }
  return causes;
}

/** Of a condition that follows from itself. */
function loopWords(causes: Map<string, Condition>, start: Condition): string {
  const names = [start.name];
  for (let link = causes.get(start.id); link && link.id !== start.id; link = causes.get(link.id)) names.push(link.name);
  return literal([start.name, ...names.toReversed()].join(' → '));
}

/** What is wrong with it, as a sentence; nothing if it is sound. `rules` holds the condition. */
export function errorIn(rules: Rulebook, condition: Condition): string | undefined {
  const name = literal(condition.name);
  const causes = causesFrom(rules, condition);
  if (causes.has(condition.id))
    return `That would loop: ${clip(loopWords(causes, condition), 1500)}. Take one of them out of \`implies\`.`;
  if (causes.has(DOWNED) || condition.cancels?.includes(DOWNED))
    return `Downed comes and goes with 0 HP, so ${name} can neither imply nor cancel it.`;
  const undone = condition.cancels?.find((id) => id === condition.id || causes.has(id));
  return (
    undone &&
    `${name} would bring ${literal(conditionById(rules, undone).name)} and cancel it too. Take it out of \`cancels\`.`
  );
}
