// Who is within an ally's aura, for a save.
import type { Context } from '../app/context.ts';
import { internal, text } from '../app/options.ts';
import { spend } from '../budget.ts';
import { aurasFor } from '../engine/rolls/auras.ts';
import type { Creature } from '../model/creature.ts';
import type { RollTag } from '../model/terms.ts';
import { literal } from '../text/markdown.ts';
import { askWhich, isPicked } from './ask.ts';

export const AURAS = internal(text('Who is within whose aura'));

/** Asks if an aura could reach any of the savers, and `picks` holds no answer yet. */
export function aurasReaching(
  context: Context,
  savers: Creature[],
  tags: RollTag[],
  picks?: string,
): { saver: string; from: string }[] | undefined {
  const pairs = [...new Set(savers)].flatMap((saver) =>
    aurasFor(context, saver, tags)
      .filter(({ isSure }) => !isSure)
      .map(({ from, modifier }) => ({
        label: `${saver.name} within ${modifier.aura} ft of ${from.name}`,
        value: `${saver.id} ${from.id}`,
        ids: { saver: saver.id, from: from.id },
      })),
  );
  if (!pairs.length) return undefined;
  spend(20 * pairs.length);
  if (picks) return pairs.flatMap(({ value, ids }) => (isPicked(picks, value) ? ids : []));
  return askWhich('auras', [...new Map(pairs.map(({ label, value }) => [value, { label, value }])).values()], {
    one: (label) => `Is ${literal(label)}? An aura would help their save.`,
    several: 'An aura would help these saves. Which of these are so?',
  });
}
