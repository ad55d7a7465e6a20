// An action from the fields in which other tools keep one, whatever they call them.
import { type Ability, SAVE_ABILITIES, SAVE_KIND, type Save } from '../model/abilities.ts';
import type { Action, Amount, Effect, EffectOf } from '../model/action.ts';
import { LIMITS } from '../model/limits.ts';
import { capitalised } from '../text/words.ts';

export interface Structured extends Omit<Action, 'effects' | 'choices' | 'name'> {
  name: string;
  attack?: Pick<EffectOf<'attack'>, 'bonus' | 'ability' | 'qualities'>;
  save?: { ability: Ability; dc?: number; half?: boolean };
  /** Alternatives, of which the user picks one. */
  damage?: Amount[][];
  healing?: Amount & { temporary?: boolean };
  /** Given by a failed save, or else by a hit. */
  conditions?: { name: string; rounds?: number }[];
}

const CONDITIONS =
  /^(blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|unconscious)$/;

/** The id that a condition of 5e has here. */
export const conditionNamed = (name: string): string | undefined =>
  name === 'stunned' ? 'dazed' : CONDITIONS.exec(name)?.[0];

const ROUNDS_IN = { turn: 1, round: 1, minute: 10, hour: 600, day: 14_400 };

export const roundsOf = (count: number | undefined, unit: string): number | undefined =>
  count && Object.hasOwn(ROUNDS_IN, unit) ? count * ROUNDS_IN[unit as keyof typeof ROUNDS_IN] : undefined;

export const saveOf = (ability: Ability): Save => ({
  kind: SAVE_KIND.options.find((kind) => SAVE_ABILITIES[kind].some((one) => one === ability)) ?? 'will',
  ability,
});

function effectsOf({ attack, save, healing, conditions = [] }: Structured, amounts: Amount[] = []): Effect[] {
  const damage: EffectOf<'damage'>[] = amounts.length ? [{ type: 'damage', amounts }] : [];
  const given = conditions.flatMap(({ name, rounds }): EffectOf<'apply'>[] => {
    const condition = conditionNamed(name);
    const lasts = rounds && rounds <= LIMITS.rounds && condition !== 'prone';
    return condition ? [{ type: 'apply', condition, terms: lasts ? { duration: { rounds } } : undefined }] : [];
  });
  const saving = (fail: EffectOf<'save'>['fail'], half?: boolean): EffectOf<'save'>[] =>
    save ? [{ type: 'save', save: saveOf(save.ability), dc: save.dc, half: half || undefined, fail }] : [];
  if (attack)
    return [{ type: 'attack', ...attack, hit: [...damage, ...(save && given.length ? saving(given) : given)] }];
  if (save) return saving([...damage, ...given], save.half && damage.length > 0);
  if (!healing) return damage;
  const { temporary, ...dice } = healing;
  return [temporary ? { ...dice, type: 'temporary-hp' } : { ...dice, type: 'heal', magical: true }];
}

export function structuredAction(structured: Structured): Action & { name: string } {
  const { attack, save, damage = [], healing, conditions, ...terms } = structured;
  if (damage.length < 2) return { ...terms, effects: effectsOf(structured, damage[0]) };
  const types = (amounts: Amount[]): string => amounts.map(({ type }) => type ?? 'damage').join(' and ');
  // Dice that grow are known by their size alone.
  const diceOf = ([first]: Amount[]): string | undefined =>
    first?.more ? first.dice.replace(/^\d+d/, 'd') : first?.dice;
  const typesTell = new Set(damage.map(types)).size === damage.length;
  const choices = damage.map((amounts) => ({
    name: typesTell ? capitalised(types(amounts)) : `${diceOf(amounts)} ${types(amounts)}`,
    effects: effectsOf(structured, amounts),
  }));
  return { ...terms, effects: [], choices };
}
