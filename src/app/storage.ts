// The limits on what one user and one server may store.

import type { Payer } from '../store/usage.ts';
import { Refusal } from '../text/refusal.ts';
import type { Services } from './context.ts';

export class StorageFull extends Refusal {}

function requireRoom({ store: { usage }, storageLimits: limits }: Services, payer: Payer): void {
  const full = (who: string, limit: number, setting: string): never => {
    throw new StorageFull(
      `${who} stored ${Math.round(limit / 2 ** 20)} MB, which is the limit, so nothing was changed. All that is stored is kept, and can be read and exported. Whoever hosts this bot can raise \`${setting}\`.`,
    );
  };
  const reached = usage.limitReached(payer, limits);
  if (reached === 'user') full('Your commands have', limits.user, 'STORAGE_MB_PER_USER');
  if (reached === 'server') full('This server has', limits.server, 'STORAGE_MB_PER_SERVER');
}

/** A command's transaction, with what it stores counted against its user and their server. */
export function writeFor<T>(services: Services, payer: Payer, work: () => T, evenIfFull = false): T {
  return services.store.write(() => {
    if (!evenIfFull) requireRoom(services, payer);
    return services.store.usage.charge(payer, work);
  });
}
