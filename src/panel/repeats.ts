// The actor's last actions, where they can be taken again just as they were.
import { literal } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import type { Button } from '../view/message.ts';
import { extrasIn } from './extras.ts';
import { memoryOf, type Taken } from './memory.ts';
import { type Picked, readPicks } from './picks.ts';
import { Plan, takesTargets } from './plan.ts';
import type { Situation } from './situation.ts';
import { controlFor, MENUS, PERFORM } from './step.ts';
import { planWords } from './words.ts';

interface Repeat {
  words: string;
  button: Button;
}

function stillThere({ context }: Situation, plan: Plan, picks: string): Picked | undefined {
  try {
    return readPicks(context, plan, picks);
  } catch (error) {
    // It now takes fewer targets than it had.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function repeatOf(situation: Situation, { does, x, picks }: Taken): Repeat | undefined {
  const offer = situation.offers.find(({ entry }) => entry.key === does);
  if (!offer) return undefined;
  const { entry, members } = offer;
  const isRunning = entry.command === 'cast' && members[0].concentration?.on === entry.action.name;
  const plan = new Plan(offer, extrasIn(x));
  const picked = !isRunning && plan.isAffordable && stillThere(situation, plan, picks);
  if (!picked || takesTargets(entry) !== picked.targets.length > 0) return undefined;
  const isSunKnown = situation.context.table.fight?.sunlight !== undefined;
  const said = picked.said.filter(({ split }) => split !== 'sunlit' || !isSunKnown);
  const action = controlFor(PERFORM, { ...situation.base, does, menu: MENUS.repeat });
  return {
    words: `🔁 ${literal(planWords(plan, { ...picked, said }))}`,
    button: { label: `Repeat ${entry.action.name}`, action, style: 'primary' },
  };
}

export function repeatsFor(situation: Situation): Repeat[] {
  const { main, other } = memoryOf(situation.context, situation.actor);
  return [main, other?.does === main?.does ? undefined : other].flatMap(
    (one) => (one && repeatOf(situation, one)) ?? [],
  );
}
