// A Spellcasting or Innate Spellcasting paragraph, as the caster's numbers, its spells and its slots.
import { spend } from '../../budget.ts';
import { slotResource } from '../../engine/actions/resources.ts';
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { spellsOf } from '../../input/spells.ts';
import { EDITIONS, type KnownSpell } from '../../model/classes.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sheet } from '../../model/sheet.ts';
import { clip } from '../../text/markdown.ts';
import { fold, tidy } from '../../text/typed.ts';
import { capitalised } from '../../text/words.ts';
import type { Heading } from './heading.ts';
import { abilityIn, numberOf } from './phrases.ts';

const LONGEST = 3000;
const SPELL_COST = 10;
const DC_BASE = 8;
const ABILITY = '(strength|dexterity|constitution|intelligence|wisdom|charisma)';
const CASTS_WITH = new RegExp(`spell ?casting ability is ${ABILITY}|using ${ABILITY} as (?:the|its) spellcasting`);
const LIST_HEAD =
  /(?:cantrips? \(at will\)|(?<free>at will)|(?<daily>[1-9]\d?) ?\/ ?(?:day|(?:long )?rest)(?: each)?|(?<level>[1-9])\w\w[ -]level \((?<slots>[1-9]) slots?\)|1st ?- ?[1-9]\w\w[ -]level \((?<pact>[1-9]) (?<pactLevel>[1-9])\w\w[ -]level slots?\)):/g;
const IN_PROSE = /can (?:innately )?cast (?!the following|one of)([a-z' /]{3,80}?)(?: at will| \(|,|\.)/;

export type Spellcasting = Pick<
  Sheet,
  'spells' | 'resources' | 'spellAbility' | 'spellDc' | 'spellAttack' | 'casterLevel'
> & {
  /** The provisos of single spells, such as "(self only)". */
  notes: string[];
};

export function knownSpellName(typed: string): string | undefined {
  // The SRD leaves out the wizard in such names as Melf's Acid Arrow.
  const spellings = [typed, typed.replace(/^\w+'s /, '')];
  // An edition's spells are built when they are first asked for, so the second is asked only if it must be.
  for (const edition of EDITIONS)
    for (const spelling of spellings) {
      const known = spellsOf(edition).exact(spelling);
      if (known) return known.name;
    }
  return undefined;
}

const spellName = (typed: string): string =>
  knownSpellName(typed) ?? clip(typed.split(' ').map(capitalised).join(' '), LIMITS.name);

/** Undefined if it names no spell. */
export function readSpellcasting({ limit }: Heading, paragraph: string, sheet: Sheet): Spellcasting | undefined {
  const lines = paragraph.slice(0, LONGEST).split('\n');
  const text = lines.map((line) => fold(tidy(line)).replaceAll('_', '')).join('\n');
  spend(text.length / 5);
  const spells: KnownSpell[] = [];
  const resources: NonNullable<Sheet['resources']> = [];
  const notes: string[] = [];
  const add = (item: string, uses: KnownSpell['uses']): void => {
    spend(SPELL_COST);
    const [, typed = '', proviso] = /^([^(]*)(?:\((.*)\))?/.exec(item.replace(/[*.]/g, '').trim()) ?? [];
    const name = typed.trim() && spellName(typed.trim());
    if (!name || spells.length === LIMITS.spells || spells.some((one) => one.name === name)) return;
    const level = numberOf(/^level ([1-9]) version$/.exec(proviso ?? '')?.[1]);
    spells.push({ name, uses, level });
    if (proviso && !level) notes.push(`${name}: ${proviso}.`);
  };
  const heads = [...text.matchAll(LIST_HEAD)];
  for (const [index, { 0: head, index: at, groups = {} }] of heads.entries()) {
    const { free, daily, pact, pactLevel, level = pactLevel, slots = pact } = groups;
    if (level && !resources.some(({ id }) => id === slotResource(Number(level), 1).id))
      resources.push(slotResource(Number(level), Number(slots)));
    const [list = ''] = text
      .slice(at + head.length, heads[index + 1]?.index)
      .trimStart()
      .split(/\n|\. | \* /);
    for (const item of list.replace(/[ -]{1,3}$/, '').match(/(?:\([^()]{0,300}\)|[^,(])+/g) ?? [])
      add(item, free ? 'at-will' : numberOf(daily));
  }
  const [, named] = IN_PROSE.exec(text.replaceAll('*', '')) ?? [];
  for (const item of named?.split(' and ') ?? []) add(item, limit?.max ?? 'at-will');
  if (!spells.length) return undefined;
  notes.push(...lines.filter((line) => /^\* ?The /.test(line)).map(tidy));
  const [, first, second] = CASTS_WITH.exec(text) ?? [];
  const spellAbility = (first ?? second) ? abilityIn(first ?? second) : undefined;
  const bonus = spellAbility && modifierOf(sheet, spellAbility) + proficiencyOf(sheet);
  const spellDc =
    numberOf(/spell save dc ([1-9]\d?)\b/.exec(text)?.[1]) ?? (bonus === undefined ? bonus : DC_BASE + bonus);
  return {
    spells,
    resources,
    notes,
    spellAbility,
    spellDc,
    spellAttack: numberOf(/\+([12]?\d) to hit with spell/.exec(text)?.[1]),
    casterLevel: numberOf(/\b([1-9]|1\d|20)\w\w[- ]level spellcaster/.exec(text)?.[1]),
  };
}
