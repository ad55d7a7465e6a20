// All that a creature could do, whatever the state of its turn.
import { createHash } from 'node:crypto';
import type { Context } from '../app/context.ts';
import { costOfJson, spend } from '../budget.ts';
import { commonActions, LEGENDARY_RESISTANCE } from '../content/actions.ts';
import { rescuesFor } from '../content/rescues.ts';
import { isOfOtherClasses } from '../content/spells/class-lists.ts';
import { UNARMED } from '../content/weapons.ts';
import { countsSlots, lowestSlot, resourceId, SLOT_LEVELS, slotId } from '../engine/actions/resources.ts';
import { formThatCannotCast } from '../engine/creatures/forms.ts';
import { editionOf } from '../engine/settings.ts';
import { isUsualAttack, makesAttack, routinesOf, routineWords } from '../input/attack-choice.ts';
import { ANY_SLOT } from '../input/caster.ts';
import { homebrewSpellNames } from '../input/homebrew.ts';
import { actionsFor, bareName, grantedBy, type NamedAction } from '../input/known-actions.ts';
import { SpellNames } from '../input/spell-names.ts';
import { spellsOf } from '../input/spells.ts';
import { weaponAction } from '../input/weapons.ts';
import { memoised } from '../memoised.ts';
import { SKILL_EFFECTS } from '../model/action.ts';
import type { KnownSpell } from '../model/classes.ts';
import type { Creature } from '../model/creature.ts';
import type { Sheet } from '../model/sheet.ts';
import { keyOf } from '../text/typed.ts';
import { capitalised } from '../text/words.ts';
import { worthOf } from './ranking.ts';

export interface Entry {
  /** Names it in a control, which holds no users' text. */
  key: string;
  label: string;
  action: NamedAction;
  /** The typed command whose work it is. */
  command: 'attack' | 'cast' | 'use' | 'influence';
  /** Of a Multiattack: which of all its ways this is, and its steps. */
  routine?: { index: number; steps: NamedAction[]; all: NamedAction[][] };
  listed?: KnownSpell;
  /** The lowest level of slot that it could take. */
  leastSlot?: number;
  /** The resource that it would spend now. */
  spends?: string;
  /** Anyone can do it. */
  isCommon?: boolean;
  /** A spell of which only the name is known. */
  isUnknown?: boolean;
  /** A spell that neither a list nor the caster's classes name. */
  isUnlikely?: boolean;
  worth: number;
}

export const shortKey = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 6);

function entryOf(creature: Creature, action: NamedAction, more: Partial<Entry> = {}): Entry {
  const { listed, label = action.name } = more;
  const level = action.kind === 'spell' && !action.sustained ? action.spell?.level : undefined;
  const takesSlot = action.spends === ANY_SLOT || (level && !action.spends && !listed?.uses);
  const leastSlot = takesSlot && countsSlots(creature.sheet) ? action.spell?.level || 1 : undefined;
  const daily = typeof listed?.uses === 'number' ? resourceId(listed.name) : undefined;
  const isSwung = action.routines || (isUsualAttack(action) && !action.choices);
  return {
    key: shortKey(label),
    label,
    action,
    command: isSwung ? 'attack' : action.kind === 'spell' && !action.sustained ? 'cast' : 'use',
    leastSlot,
    spends: leastSlot ? slotId(lowestSlot(creature, leastSlot) ?? leastSlot) : (daily ?? action.spends),
    worth: worthOf(action),
    ...more,
  };
}

function ownEntries(creature: Creature, action: NamedAction): Entry[] {
  if (!action.routines) return [entryOf(creature, action)];
  return routinesOf(creature, action).map((steps, index, all) =>
    entryOf(creature, action, {
      label: `${bareName(action.name)}: ${routineWords(steps)}`,
      routine: { index, steps, all },
      worth: steps.reduce((sum, step) => sum + (makesAttack(step) ? worthOf(step) : 1), 1),
    }),
  );
}

const highestSlot = ({ resources = [] }: Sheet): number =>
  SLOT_LEVELS.findLast((level) => resources.some(({ id }) => id === slotId(level))) ?? 0;

/** Spells that the caster may not know rank after all that is surely theirs. */
const UNLISTED = 1000;

/** A caster with slots and no list may cast any spell that they hold. */
function spellEntries(context: Context, caster: Creature, homebrew: string[]): Entry[] {
  const { sheet } = caster;
  const highest = highestSlot(sheet);
  if (!sheet.spells?.length && (!highest || formThatCannotCast(caster))) return [];
  const names = new SpellNames(context, caster);
  if (!sheet.spells?.length) {
    const srd = spellsOf(editionOf(context.table.settings, sheet)).entries.map(({ value }) => value);
    return [...homebrew.flatMap((name) => names.exact(name) ?? []), ...srd]
      .filter(({ spell }) => (spell?.level ?? 0) <= highest)
      .map((spell) =>
        entryOf(caster, spell, {
          worth: worthOf(spell) / UNLISTED,
          isUnlikely: sheet.classes && isOfOtherClasses(spell.name, sheet.classes),
        }),
      );
  }
  return sheet.spells.map((listed) => {
    const known = names.exact(listed.name);
    const unknown: NamedAction = { name: listed.name, kind: 'spell', cost: 'action', spell: {}, effects: [] };
    return entryOf(caster, known ?? unknown, { listed, isUnknown: !known });
  });
}

/** Reactions, and what follows a hit, are offered by the receipt that calls for them. Escape has a button. What takes longer than a turn is for after the fight. */
const isChosenFreely = ({ cost, afterHit, answers, spends, name, castingTime }: NamedAction): boolean =>
  !castingTime &&
  cost !== 'reaction' &&
  !afterHit &&
  !answers &&
  spends !== LEGENDARY_RESISTANCE.spends &&
  name !== 'Escape';

/** Enough of it to list and to aim. Its command picks the check. */
const INFLUENCE: NamedAction = {
  name: 'Influence',
  kind: 'other',
  cost: 'action',
  effects: [],
  choices: SKILL_EFFECTS.toReversed().map((effect) => ({
    name: capitalised(effect),
    effects: [{ type: 'influence', effect, check: { ability: 'cha' } }],
  })),
};

/** What a character can do that no sheet lists. */
function characterEntries(character: Creature): Entry[] {
  const { sheet } = character;
  const fist = sheet.abilities?.str && sheet.abilities.dex && !sheet.attacks?.length && weaponAction(UNARMED, sheet);
  return [
    ...(fist ? [entryOf(character, { ...fist, name: UNARMED }, { isCommon: true, worth: 0 })] : []),
    entryOf(character, INFLUENCE, { command: 'influence', isCommon: true, worth: 0 }),
  ];
}

function build(context: Context, creature: Creature, homebrew: string[], rescues: NamedAction[]): Entry[] {
  const { sheet, owner, companion } = creature;
  const isCharacter = owner && !companion;
  const common = commonActions(sheet, editionOf(context.table.settings, sheet)).filter(
    ({ gentle }) => isCharacter || !gentle,
  );
  const all = [
    ...actionsFor(creature).flatMap((action) => ownEntries(creature, action)),
    // While a spell lasts, what it grants stands in for it.
    ...spellEntries(context, creature, homebrew).filter(
      ({ label }) => !creature.applications.length || !grantedBy(creature, label).length,
    ),
    ...[...rescues, ...common].map((action) => entryOf(creature, action, { isCommon: true, worth: 0 })),
    ...(isCharacter ? characterEntries(creature) : []),
  ];
  spend(15 * all.length);
  const seen = new Set<string>();
  return all.filter(({ label, action }) => isChosenFreely(action) && seen.size < seen.add(keyOf(label)).size);
}

/** A sheet is replaced when it changes, never edited. `stamp` holds all else that the entries depend on. */
const built = new WeakMap<Sheet, { stamp: string; entries: Entry[] }>();

/** For one request, by all that they depend on, so that a crowd of like creatures has its entries built once. */
const shared = memoised((_: Context) => new Map<string, Entry[]>());

const homebrewAt = memoised(homebrewSpellNames);

export function repertoireOf(context: Context, creature: Creature): Entry[] {
  const { sheet, used, applications, owner } = creature;
  const homebrew = sheet.spells?.length || highestSlot(sheet) ? homebrewAt(context) : [];
  const rescues = rescuesFor(context.rules, creature, context.visible);
  const granted = applications.map(({ lasting }) => lasting?.actions ?? lasting?.form).filter(Boolean);
  const stamp = JSON.stringify([context.table.settings?.edition, owner, used, granted, rescues]);
  const kept = built.get(sheet);
  if (kept?.stamp === stamp && !homebrew.length) return kept.entries;
  const key = stamp + JSON.stringify({ ...sheet, maxHp: undefined });
  spend(costOfJson(key));
  const entries = shared(context).get(key) ?? build(context, creature, homebrew, rescues);
  shared(context).set(key, entries);
  // Homebrew can change at any time, and is the caller's own.
  if (!homebrew.length) built.set(sheet, { stamp, entries });
  return entries;
}
