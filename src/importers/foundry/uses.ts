// How often a Foundry item can be used.
import { resourceId } from '../../engine/actions/resources.ts';
import { RESOURCE, type Resource } from '../../model/resource.ts';
import { entryOf, type Loose, numberAt, recordsAt, textAt } from '../loose.ts';
import { numberOf, type Roller } from './formulas.ts';

const RETURNS: Record<string, Resource['returns']> = {
  sr: 'short-rest',
  turn: 'turn',
  turnStart: 'turn',
  turnEnd: 'turn',
  round: 'turn',
};

/** Counted uses, of an item or of one of its activities. What comes back at dawn does with a long rest, and what never does is not counted. */
export function usesOf(name: string, holder: Loose, roller: Roller): Resource | undefined {
  const recovery = recordsAt(holder, 'uses.recovery').filter(({ type }) => type !== 'loseAll');
  const by = (period: string): Loose | undefined => recovery.find((one) => one.period === period);
  const recharge = numberAt(holder, 'recharge.value') ?? (by('recharge') && (numberAt(by('recharge'), 'formula') ?? 6));
  const perShortRest = by('sr')?.type === 'formula' ? numberOf(textAt(by('sr'), 'formula'), roller) : undefined;
  const periods = [textAt(holder, 'uses.per'), ...recovery.map((one) => textAt(one, 'period'))];
  const [soonest = 'long-rest'] = perShortRest ? [] : periods.flatMap((period) => entryOf(RETURNS, period) ?? []);
  const max = numberOf(textAt(holder, 'uses.max'), roller) || (recharge && 1);
  if (
    !max ||
    !(recharge || periods.some((period) => period && period !== 'charges') || textAt(holder, 'uses.recovery'))
  )
    return undefined;
  return RESOURCE.safeParse({
    id: resourceId(name),
    name,
    max,
    returns: recharge ? { recharge } : soonest,
    perShortRest,
  }).data;
}
