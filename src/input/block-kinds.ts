// The stat blocks that a summoning or a change of form may bring.

import * as z from 'zod';
import { SPIRITS } from '../content/companions/spirits.ts';
import { srdHeadings } from '../importers/srd.ts';
import { SIZES, type Size } from '../model/abilities.ts';
import { type Kind, MOVEMENTS, type Movement } from '../model/companion-terms.ts';
import { keyOf } from '../text/typed.ts';

/** As much of a stat block as it takes to choose it. What is left out is not known. */
export interface Outline {
  name: string;
  type?: string;
  cr?: number;
  size?: Size;
  can?: Movement[];
  maxHp?: number;
  ac?: number;
}

let outlines: Outline[] | undefined;

/** A swarm's type names its members, and is none that a spell asks for. */
export function srdOutlines(): Outline[] {
  if (outlines) return outlines;
  const HEADING = z.object({
    name: z.string(),
    type: z.string(),
    size: z.string().toLowerCase().pipe(z.enum(SIZES)),
    challenge_rating: z.number(),
    hit_points: z.number(),
    armor_class: z.number(),
    speed: z.record(z.string(), z.unknown()),
  });
  outlines = srdHeadings().map((given) => {
    const { name, type, size, challenge_rating: cr, hit_points: maxHp, armor_class: ac, speed } = HEADING.parse(given);
    return { name, type: type.toLowerCase(), size, cr, maxHp, ac, can: MOVEMENTS.filter((way) => way in speed) };
  });
  return outlines;
}

export function fits(block: Outline, { names, types, notTypes, maxCr, maxSize, cannot }: Kind): boolean {
  const { name, type = '', cr = 0, size = 'medium', can } = block;
  return (
    (!names || names.some((one) => one === name || keyOf(one) === keyOf(name))) &&
    (!types || types.includes(type)) &&
    !notTypes?.includes(type) &&
    cr <= (maxCr ?? cr) &&
    SIZES.indexOf(size) <= SIZES.indexOf(maxSize ?? size) &&
    !cannot?.some((way) => can?.includes(way))
  );
}

/** Those that are named come in the order of their naming. */
export function builtInOfKinds(kinds: Kind[]): Outline[] {
  const found = kinds.flatMap((kind) => {
    if (!kind.names) return srdOutlines().filter((block) => fits(block, kind));
    return kind.names.flatMap((name) =>
      SPIRITS.has(name) ? { name } : (srdOutlines().find((block) => block.name === name) ?? { name }),
    );
  });
  return [...new Map(found.map((block) => [block.name, block])).values()];
}
