import { command } from '../../src/app/command.ts';
import { internal, PAGE, text } from '../../src/app/options.ts';
import { completeCondition, heldConditionsIn } from '../../src/input/conditions.ts';
import { conditionCard, conditionList } from '../../src/view/condition-card.ts';

export const conditionShow = command({
  name: 'condition show',
  description: "A condition's card, as it holds at this table, or the list of them all",
  examples: ['/condition show frostbite'],
  who: 'anyone',
  options: { name: text('Which', completeCondition), page: internal(PAGE) },
  look: ({ rules }, { name, page = 1 }) =>
    name ? conditionCard(heldConditionsIn(rules).find(name)[0], rules) : conditionList(rules, page),
});
