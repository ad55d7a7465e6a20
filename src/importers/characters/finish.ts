// From a reader's draft to a sheet that keeps to every limit. What does not fit is named.
import type * as z from 'zod';
import { spend } from '../../budget.ts';
import { fullSheet, givenSheet } from '../../engine/creatures/derived.ts';
import { groupBy } from '../../group-by.ts';
import type { NamedAction } from '../../input/known-actions.ts';
import { ACTION } from '../../model/action.ts';
import { KNOWN_SPELL } from '../../model/classes.ts';
import { HOMEBREW_LIMITS } from '../../model/homebrew.ts';
import { LIMITS } from '../../model/limits.ts';
import { RESOURCE } from '../../model/resource.ts';
import { MOST_LEFT, SAVED_ATTACK, type SavedAttack, SHEET, type Sheet } from '../../model/sheet.ts';
import { areLightEnough, TRAIT } from '../../model/trait.ts';
import { sameJson } from '../../same-json.ts';
import type { Sliced } from '../../slices.ts';
import { attempt } from '../../text/attempt.ts';
import { clip, literal } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { keyOf, tidy } from '../../text/typed.ts';
import { listed } from '../../text/words.ts';
import { withoutBrackets } from './classes.ts';
import type { Draft } from './draft.ts';
import { type FileSpell, readSpell, withRestLeft } from './spells.ts';
import { savedAttack, unarmedStrike } from './weapons.ts';

export interface Imported {
  name: string;
  /** As a player would give it: without what its classes add. */
  sheet: Sheet;
  remarks: string[];
  isHurt: boolean;
}

const MOST_WEAPONS = 50;
const CHECKING_COST = 300;
/** A sheet keeps room for what its classes and its player add. */
const SPARE = 5;

const NUMBERS = {
  abilities: 'an ability score',
  maxHp: 'hit points',
  ac: 'AC',
  speed: 'speed',
  initiativeBonus: 'initiative',
  spellDc: 'a spell DC',
  spellAttack: 'a spell attack bonus',
  saves: 'a save',
  skills: 'a skill',
  defences: 'defences',
} satisfies Partial<Record<keyof Sheet, string>>;

/** A number that the classes give anyway is left to them, so that it follows a new level or score. */
function numbersOf({ sheet }: Draft): Sheet {
  for (const [field, words] of Object.entries(NUMBERS) as [keyof typeof NUMBERS, string][])
    if (!SHEET.shape[field].safeParse(sheet[field]).success)
      refuse(`That file gives ${words} outside what a sheet can hold. Nothing was imported.`);
  if (!sheet.classes) return sheet;
  const { classes, otherClasses, edition, abilities, spellAbility } = sheet;
  const core = { classes, otherClasses, edition, abilities };
  const isUsualCaster = fullSheet(core, edition).spellAbility === spellAbility;
  const usual = fullSheet(isUsualCaster ? core : { ...core, spellAbility }, edition);
  const differing = <T extends object>(own: T, other: T): T =>
    Object.fromEntries(
      Object.entries(own).filter(([key, value]) => value !== undefined && !sameJson(value, other[key as keyof T])),
    ) as T;
  const saves = differing(sheet.saves ?? {}, usual.saves ?? {});
  return {
    ...differing<Sheet>(sheet, usual),
    ...core,
    spellAbility: isUsualCaster ? undefined : spellAbility,
    saves: Object.keys(saves).length ? saves : undefined,
  };
}

/** Those in hand come first, and a versatile weapon's two-handed attack only if there is room. */
function* attacksOf(draft: Draft, sheet: Sheet): Sliced<SavedAttack[]> {
  const isMonk = sheet.classes?.some(({ name }) => name === 'monk');
  const rank = ({ isMastered, isEquipped }: Draft['weapons'][number]): number =>
    2 * Number(!isMastered) + Number(!isEquipped);
  const weapons = [...draft.weapons, ...(isMonk ? [unarmedStrike()] : [])].sort((a, b) => rank(a) - rank(b));
  const attacks: [SavedAttack[], SavedAttack[]] = [[], []];
  for (const weapon of weapons.slice(0, MOST_WEAPONS)) {
    yield;
    const grips = weapon.versatile && weapon.isEquipped && !weapon.offHand ? [false, true] : [false];
    for (const inTwoHands of grips) {
      const attack = attempt(() => savedAttack(sheet, draft.features, weapon, inTwoHands));
      if (attack) attacks[Number(inTwoHands)]?.push(attack);
      else draft.left.add(weapon.name);
    }
  }
  for (const { name } of weapons.slice(MOST_WEAPONS)) draft.left.add(name);
  const kinds = new Set(attacks[0].map(({ name }) => name)).size;
  return [...attacks[0], ...attacks[1].slice(0, Math.max(0, LIMITS.attacks - kinds))];
}

function* spellsOf(draft: Draft): Sliced<{ spells: NonNullable<Sheet['spells']>; actions: NamedAction[] }> {
  const bySpell = groupBy(
    draft.spells.filter(({ name }) => name),
    ({ name, from }) => keyOf(withoutBrackets(name)) + (from?.name ?? ''),
  );
  const [spells, own, ofItems]: [NonNullable<Sheet['spells']>, NamedAction[], NamedAction[]] = [[], [], []];
  for (const sources of bySpell.values() as Iterable<[FileSpell]>) {
    yield;
    const { listed, action, resource, isUnread } = readSpell(draft.sheet, sources);
    if (listed) spells.push(listed);
    if (action) (sources[0].from ? ofItems : own).push(action);
    if (resource) draft.resources.push(resource);
    if (isUnread) draft.left.add(sources[0].name);
  }
  // Features come first, since a whole class's list of spells can fill the sheet.
  return { spells, actions: [...draft.actions.map(withRestLeft), ...own, ...ofItems] };
}

export function* finished(draft: Draft): Sliced<Imported> {
  yield;
  const numbers = numbersOf(draft);
  const { edition } = draft.sheet;
  const usual = fullSheet(numbers, edition);
  const dropped: string[] = [];
  let room = HOMEBREW_LIMITS.sizeOnSheet;

  /** Of those with one name, the first. */
  function* fitted<T extends { name: string }>(items: T[], schema: z.ZodType, most: number): Sliced<T[] | undefined> {
    const kept: T[] = [];
    for (const [item] of groupBy(items, ({ name }) => keyOf(name)).values() as Iterable<[T]>) {
      yield;
      spend(CHECKING_COST);
      const size = JSON.stringify(item).length;
      const sound = kept.length < most && size <= room && (schema.safeParse(item).data as T | undefined);
      if (sound === false) dropped.push(item.name);
      else if (!sound) draft.left.add(item.name);
      else {
        kept.push(sound);
        room -= size;
      }
    }
    return kept.length ? kept : undefined;
  }

  const { spells, actions } = yield* spellsOf(draft);
  const isNew = (one: { id: string; max: number }): boolean =>
    !usual.resources?.some(({ id, max }) => id === one.id && (max === one.max || !id.startsWith('slot-')));
  const traits = [...draft.traits.values()];
  const lists = {
    attacks: yield* fitted(yield* attacksOf(draft, usual), SAVED_ATTACK, LIMITS.attacks),
    spells: yield* fitted(spells, KNOWN_SPELL, LIMITS.spells),
    resources: yield* fitted(
      draft.resources.filter(isNew),
      RESOURCE,
      LIMITS.resources - SPARE - (usual.resources?.length ?? 0),
    ),
    traits: yield* fitted(traits, TRAIT, LIMITS.traits - SPARE - (usual.traits?.length ?? 0)),
    actions: yield* fitted(actions, ACTION, LIMITS.actions),
  };
  if (!areLightEnough([...(lists.traits ?? []), ...(usual.traits ?? [])])) {
    dropped.push(...traits.map(({ name }) => name));
    lists.traits = undefined;
  }
  const left = [...draft.left].map((name) => clip(tidy(name), LIMITS.name)).filter(Boolean);
  const remarks = [
    ...draft.remarks,
    dropped.length && `The sheet has no room for ${literal(listed(dropped, 'and', 6))}.`,
    left.length > MOST_LEFT &&
      `${left.length - MOST_LEFT} more features and items were not understood than the sheet lists.`,
  ].filter((remark) => typeof remark === 'string');
  const name = draft.name || 'Unnamed';
  const gave = [...new Set(Object.values(lists).flatMap((list = []) => list.map((one) => one.name)))];
  const sheet = givenSheet({ ...numbers, ...lists, imported: { name, gave, left: left.slice(0, MOST_LEFT) } });
  return { name, sheet: JSON.parse(JSON.stringify(sheet)), remarks, isHurt: draft.isHurt };
}
