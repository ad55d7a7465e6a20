// All the paragraphs of a stat block, read onto its sheet.

import { ofType } from '../../engine/actions/effect-tree.ts';
import type { Effect } from '../../model/action.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import { TRAITS, type Trait, type Trigger } from '../../model/trait.ts';
import type { Sliced } from '../../slices.ts';
import { clip } from '../../text/markdown.ts';
import { keyOf, tidy } from '../../text/typed.ts';
import { type NamedAction, readAction } from './action.ts';
import { labelled, readHeading } from './heading.ts';
import { answerIn } from './reactions.ts';
import { readSpellcasting } from './spellcasting.ts';
import { readTrait } from './trait.ts';

/** What opens each section's paragraphs in a monster's `text`. */
export const SECTION_LABELS = {
  trait: '',
  action: '',
  'bonus-action': 'Bonus action: ',
  reaction: 'Reaction: ',
  'legendary-action': 'Legendary: ',
  lair: 'Lair: ',
};
export type Section = keyof typeof SECTION_LABELS;

export interface Entry {
  section: Section;
  /** With its limit: "Web (Recharge 5-6)". */
  name: string;
  text: string;
}

const LEGENDARY: Resource = { id: 'legendary-actions', name: 'Legendary actions', max: 3, returns: 'turn' };
export const LAIR: Resource = { id: 'lair-action', name: 'Lair action', max: 1, returns: 'turn' };
const AS_MANY = /as many (\w{1,20}) attacks as it has heads/;
const SAME_TENDRIL = /, and the \w{1,20} can't use the same tendril on another target/;
const MOST_NOTES = 20;

const isSpellcasting = ({ name }: Entry): boolean => /^(?:innate )?spell ?casting\b/i.test(name);
/** These name other actions, so they are read after them. */
const refersToOthers = ({ name, section }: Entry): boolean => section !== 'action' || /^multiattack/i.test(name);

function withCost(action: NamedAction, { section, name, text }: Entry): NamedAction {
  if (section === 'action' || section === 'trait') return action;
  if (section === 'reaction') return { ...action, cost: section, answers: answerIn(text) };
  if (section === 'bonus-action') return { ...action, cost: section };
  // A limit of its own becomes a second price.
  const own: Effect[] = action.spends ? [{ type: 'spend', self: true, resource: action.spends, amount: 1 }] : [];
  const effects = [...action.effects.slice(0, LIMITS.effects - own.length), ...own];
  if (section === 'lair') return { ...action, kind: 'other', cost: 'free', spends: LAIR.id, effects };
  return { ...action, kind: 'other', cost: section, spends: LEGENDARY.id, amount: readHeading(name).costs, effects };
}

/** A sheet as it is filled in. What does not fit is named in a note. */
class Filling {
  readonly sheet: Sheet;
  readonly actions: NamedAction[] = [];
  readonly #leftOut = new Set<string>();

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  addResources(resources: Resource[]): void {
    const all = [...(this.sheet.resources ?? [])];
    for (const one of resources)
      if (all.length < LIMITS.resources && !all.some(({ id }) => id === one.id)) all.push(one);
    if (all.length) this.sheet.resources = all;
  }

  addNotes(notes: string[]): void {
    const all = [...(this.sheet.notes ?? []), ...notes.map((text) => clip(text, LIMITS.note))];
    if (all.length) this.sheet.notes = all.slice(0, MOST_NOTES);
  }

  /** A legendary Bite is told from the action of that name. */
  addActions(actions: NamedAction[], { section }: Entry): void {
    const bare = (name: string): string => keyOf(name.replace(/ \(.*/, ''));
    for (const action of actions) {
      const twin = this.actions.some(({ name }) => (section === 'action' ? name : bare(name)) === keyOf(action.name));
      const name = twin ? labelled(action.name, section.replace('-action', '')) : action.name;
      if (this.actions.length < LIMITS.actions) this.actions.push({ ...action, name });
      else this.#leftOut.add(name);
    }
  }

  addSpells(entry: Entry): boolean {
    const read = isSpellcasting(entry) && readSpellcasting(readHeading(entry.name), entry.text, this.sheet);
    if (!read) return false;
    const { spells = [], resources = [], notes, ...numbers } = read;
    // Of two lists, the first gives the numbers.
    for (const [key, value] of Object.entries(numbers))
      Object.assign(this.sheet, { [key]: this.sheet[key as 'spellDc'] ?? value });
    this.sheet.spells = [...(this.sheet.spells ?? []), ...spells].slice(0, LIMITS.spells);
    this.addResources(resources);
    this.addNotes(notes);
    return true;
  }

  addTrait(entry: Entry): void {
    const { trait, actions, resources } = readTrait(entry.name, entry.text, this.sheet);
    this.addActions(actions, entry);
    this.addResources(resources);
    if (trait) this.#keep(trait);
    if (/^shapechanger\b/i.test(entry.name)) this.#tag('shapechanger');
  }

  /** Sources keep one tag of "humanoid (human, shapechanger)". */
  #tag(tag: string): void {
    const { type } = this.sheet;
    if (!type || type.includes(tag)) return;
    const tagged = type.endsWith(')') ? `${type.slice(0, -1)}, ${tag})` : `${type} (${tag})`;
    if (tagged.length <= LIMITS.name) this.sheet.type = tagged;
  }

  #keep(trait: Trait): void {
    const traits = this.sheet.traits ?? [];
    if (traits.some(({ name }) => keyOf(name) === keyOf(trait.name))) return;
    if (TRAITS.safeParse([...traits, trait]).success) this.sheet.traits = [...traits, trait];
    else this.#leftOut.add(trait.name);
  }

  addAction(entry: Entry, legendaryUses: number): void {
    const triggers: Trigger[] = [];
    const { actions, resources, saved } = readAction(entry.name, entry.text, this.sheet, this.actions, triggers);
    this.addResources(resources);
    if (triggers.length) this.#keep({ name: readHeading(entry.name).name, triggers });
    for (const { name, effects } of actions)
      for (const { resource } of ofType(effects, 'spend'))
        this.addResources([{ id: resource, name, max: 1, returns: 'turn' }]);
    const isLegendary = entry.section === 'legendary-action';
    this.addResources(isLegendary ? [{ ...LEGENDARY, max: legendaryUses }] : entry.section === 'lair' ? [LAIR] : []);
    const attacks = this.sheet.attacks ?? [];
    if (saved && entry.section === 'action' && attacks.length < LIMITS.attacks)
      this.sheet.attacks = [...attacks, saved];
    this.addActions(
      actions.map((action) => withCost(action, entry)),
      entry,
    );
  }

  finish(): NamedAction[] {
    // An innate caster's cantrips go by its challenge rating.
    const { spells, cr } = this.sheet;
    if (spells && cr !== undefined) this.sheet.casterLevel ??= Math.max(1, Math.floor(cr));
    if (this.#leftOut.size) this.addNotes([`Its sheet has no room for ${[...this.#leftOut].join(', ')}.`]);
    return this.actions;
  }
}

/** A trait may hold the number that an action goes by: a hydra's heads, or a roper's tendrils. */
function withNumbersOfTraits(entry: Entry, entries: Entry[], { traits }: Sheet): Entry {
  const inTraits = (pattern: RegExp): string | undefined =>
    entries.map(({ section, text }) => (section === 'trait' ? pattern.exec(text)?.[1] : undefined)).find(Boolean);
  const heads = AS_MANY.test(entry.text) && inTraits(/ has (\w{1,10}) heads\./);
  const tendrils = SAME_TENDRIL.test(entry.text) && inTraits(/ can have up to (\w{1,10}) tendrils/);
  const uncounted = traits?.some((one) => one.heads)
    ? ''
    : `. It bites once for each head, so if that is no longer ${heads}, name the number, as in with:Bite x4`;
  const text = heads
    ? entry.text.replace(AS_MANY, `${heads} $1 attacks${uncounted}`)
    : tendrils &&
      entry.text.replace(SAME_TENDRIL, `. It has ${tendrils} tendrils, each of which can grapple one target`);
  return text ? { ...entry, text } : entry;
}

/** Fills in the sheet's attacks, traits, resources and spells, and gives its actions. */
export function* readEntries(sheet: Sheet, entries: Entry[], legendaryUses = LEGENDARY.max): Sliced<NamedAction[]> {
  const filling = new Filling(sheet);
  for (const entry of [...entries.filter((one) => !refersToOthers(one)), ...entries.filter(refersToOthers)]) {
    if (!filling.addSpells(entry)) {
      if (entry.section === 'trait') filling.addTrait(entry);
      else filling.addAction(withNumbersOfTraits(entry, entries, sheet), legendaryUses);
    }
    yield;
  }
  return filling.finish();
}

export const paragraphOf = ({ section, name, text }: Entry): string =>
  tidy(`${SECTION_LABELS[section]}${name}. ${text}`);
