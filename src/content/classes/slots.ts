// Spell slots and hit dice, which all of a character's classes give together.
import { ARCANUM_FROM, slotResource } from '../../engine/actions/resources.ts';
import type { ClassLevel, Edition } from '../../model/classes.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import { CLASSES } from './basics.ts';

/** For each level of slot, the caster levels at which one more is gained. */
const SLOTS_GAINED = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];
const PACT_SLOTS_GAINED = [1, 2, 11, 17];
const TOP_PACT_LEVEL = 5;

/** How many of these levels have been reached. */
export const reached = (level: number, steps: number[]): number => steps.filter((step) => level >= step).length;

export function casts({ name, level }: ClassLevel, edition: Edition): boolean {
  const { casting } = CLASSES[name];
  return Boolean(casting) && (casting?.slots !== 'half' || edition === '2024' || level > 1);
}

function casterLevel(classes: ClassLevel[], edition: Edition): number {
  const casters = classes.filter((one) => casts(one, edition) && one.name !== 'warlock');
  const round = casters.length > 1 && edition === '2014' ? Math.floor : Math.ceil;
  return casters.reduce(
    (sum, { name, level }) => sum + (CLASSES[name].casting?.slots === 'half' ? round(level / 2) : level),
    0,
  );
}

export const pactSlots = (warlock: number): { level: number; count: number } => ({
  level: Math.min(TOP_PACT_LEVEL, Math.ceil(warlock / 2)),
  count: reached(warlock, PACT_SLOTS_GAINED),
});

/** Pact slots are counted with the others of their level, and are taken to be spent first. */
export function slotsOf(classes: ClassLevel[], edition: Edition): Resource[] {
  const caster = casterLevel(classes, edition);
  const warlock = classes.find(({ name }) => name === 'warlock')?.level ?? 0;
  const circle = Math.ceil(warlock / 2);
  return SLOTS_GAINED.flatMap((steps, index): Resource[] => {
    const level = index + 1;
    if (level >= ARCANUM_FROM && level <= circle)
      return [{ ...slotResource(level, 1), name: `Level ${level} Mystic Arcanum` }];
    const own = reached(caster, steps);
    const pact = level === pactSlots(warlock).level ? pactSlots(warlock).count : 0;
    if (!pact) return own ? [slotResource(level, own)] : [];
    return [{ ...slotResource(level, own + pact), ...(own ? { perShortRest: pact } : { returns: 'short-rest' }) }];
  });
}

export const HIT_DICE = 'hit-dice';

/** A pool for each size of die. The first class's keeps its id when another class is added. */
export function hitDiceOf({
  classes = [],
  otherClasses = [],
}: Pick<Sheet, 'classes' | 'otherClasses'>): { sides: number; resource: Resource }[] {
  const all = [...classes.map(({ name, level }) => ({ level, hitDie: CLASSES[name].hitDie })), ...otherClasses];
  const sizes = [...new Set(all.flatMap(({ hitDie }) => hitDie ?? []))];
  return sizes.map((sides, index) => ({
    sides,
    resource: {
      id: index ? `${HIT_DICE}-d${sides}` : HIT_DICE,
      name: `Hit Dice (d${sides})`,
      max: all.reduce((sum, { hitDie, level }) => sum + (hitDie === sides ? level : 0), 0),
      returns: 'long-rest',
    },
  }));
}
