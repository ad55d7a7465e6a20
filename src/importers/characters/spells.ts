// A file's spells. The SRD's are listed by name, and any other is kept as an action.
import { ARCANUM_FROM, resourceId } from '../../engine/actions/resources.ts';
import { scaled, withNumbers } from '../../engine/actions/scaling.ts';
import { modifierOf } from '../../engine/rolls/bonuses.ts';
import type { NamedAction } from '../../input/known-actions.ts';
import { spellsOf } from '../../input/spells.ts';
import type { Ability } from '../../model/abilities.ts';
import type { Action } from '../../model/action.ts';
import { EDITIONS, type Edition, type KnownSpell } from '../../model/classes.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import { sameJson } from '../../same-json.ts';
import { clip } from '../../text/markdown.ts';
import { withoutBrackets } from './classes.ts';

export interface FileSpell {
  name: string;
  /** Left out, the character's usual one. */
  ability?: Ability;
  takesSlot: boolean;
  /** Its castings with no slot. */
  free?: 'at-will' | Pick<Resource, 'max' | 'returns'>;
  /** It is cast from an item, or a feature that counts its own uses. */
  from?: { name: string; spends?: string; amount?: number; level?: number; dc?: number; attack?: number };
  /** From the file's own fields. Called only for a spell from outside the SRD. */
  read: () => NamedAction | undefined;
}

/** A file's fields never hold all of a spell or a feature. */
export function withRestLeft(action: NamedAction): NamedAction {
  const text = action.effects.length || action.choices ? 'Whatever else its text says.' : 'All that it does.';
  return { ...action, effects: [...action.effects, { type: 'note', text }] };
}

/** The sheet has one DC, so a spell that goes by another ability or by its item carries its own. */
function withOwnNumbers(sheet: Sheet, action: Action, { ability, from }: Partial<FileSpell>): Action {
  const usual = modifierOf(sheet, sheet.spellAbility ?? 'int');
  const gain = ability ? modifierOf(sheet, ability) - usual : 0;
  return withNumbers(action, {
    dc: () => from?.dc ?? (sheet.spellDc ?? 10) + gain,
    attack: () => from?.attack ?? (sheet.spellAttack ?? 2) + gain,
    modifier: () => usual + gain,
    level: () => sheet.level ?? 1,
  });
}

export interface ReadSpell {
  listed?: KnownSpell;
  action?: NamedAction;
  resource?: Resource;
  /** Nothing of it is applied. */
  isUnread?: boolean;
}

/** `sources` are the ways in which the character has one spell. */
export function readSpell(sheet: Sheet & { edition: Edition }, sources: [FileSpell, ...FileSpell[]]): ReadSpell {
  const spell = sources.find(({ takesSlot }) => takesSlot) ?? sources[0];
  const inSrd = (edition: Edition): NamedAction | undefined => spellsOf(edition).exact(withoutBrackets(spell.name));
  const builtIn = inSrd(sheet.edition);
  const srd = builtIn ?? EDITIONS.map(inSrd).find(Boolean);
  const read = srd ?? spell.read();
  if (!read) return { listed: spell.from ? undefined : { name: spell.name }, isUnread: true };
  const isUnread = !read.effects.length && !read.choices;
  const known = srd ?? withRestLeft(read);
  const { name } = known;
  const level = known.spell?.level ?? 0;
  const own = withOwnNumbers(sheet, known, spell);
  if (spell.from) {
    const { spends, amount, level: slot = level } = spell.from;
    const cast = level ? scaled(own, slot - level) : own;
    const action = { ...cast, name: clip(`${name} (${spell.from.name})`, LIMITS.name), spends, amount };
    return { action, listed: level && !spends ? { name: action.name, uses: 'at-will' } : undefined, isUnread };
  }
  const isUsual = sameJson(own, withOwnNumbers(sheet, known, {}));
  const action = isUsual ? (builtIn ? undefined : known) : { ...own, name };
  if (level && sources.some(({ free }) => free === 'at-will'))
    return { listed: { name, uses: 'at-will' }, action, isUnread };
  // The class's own features count a paladin's free smite and a warlock's arcana.
  const isCounted = sheet.classes?.some((one) =>
    one.name === 'paladin' ? name === 'Divine Smite' : one.name === 'warlock' && level >= ARCANUM_FROM,
  );
  const counted = sources.flatMap(({ free }) => (typeof free === 'object' && !isCounted ? free : []));
  const max = Math.min(
    99,
    counted.reduce((sum, one) => sum + one.max, 0),
  );
  const returns = counted[0]?.returns;
  return {
    listed: max ? { name, uses: max, orSlot: (level > 0 && spell.takesSlot) || undefined } : { name },
    action,
    resource: returns && returns !== 'long-rest' ? { id: resourceId(name), name, max, returns } : undefined,
    isUnread,
  };
}
