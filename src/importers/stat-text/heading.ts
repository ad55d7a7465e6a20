// The name over a paragraph, and what its brackets say.
import { resourceId, resourceIn } from '../../engine/actions/resources.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Resource } from '../../model/resource.ts';
import { clip } from '../../text/markdown.ts';
import { tidy } from '../../text/typed.ts';

export interface Heading {
  name: string;
  /** "(Recharge 5-6)", "(3/Day)". */
  limit?: Resource;
  /** "(Costs 2 Actions)". */
  costs?: number;
}

const BRACKETS = / ?\(([^()]{1,80})\)/g;

/** Brackets that are not understood stay in the name, where the DM sees them: "Bite (Wolf Form Only)". */
export function readHeading(text: string): Heading {
  let limit: Resource | undefined;
  let costs: number | undefined;
  const bare = tidy(clip(text, LIMITS.note))
    .replace(/[.:]$/, '')
    .replace(BRACKETS, (_, inside: string) => {
      const unread = inside.split('; ').filter((part) => {
        const [, count] = /^(?:costs )?([1-9]) actions?$/i.exec(part) ?? [];
        const counted = resourceIn(`It (${part.replace(/, or \d\/day in lair$/i, '')})`);
        if (count) costs = Number(count);
        limit ??= counted;
        return !count && !counted;
      });
      return unread.length ? ` (${unread.join('; ')})` : '';
    });
  const name = clip(bare.trim() || 'Action', LIMITS.name);
  const short = name.replace(BRACKETS, '') || name;
  return { name, costs, limit: limit && { ...limit, id: resourceId(short), name: short } };
}

/** Cut so that the label always fits: "Spear (two-handed)". */
export const labelled = (name: string, label: string): string =>
  `${clip(name, LIMITS.name - label.length - 3)} (${label})`;
