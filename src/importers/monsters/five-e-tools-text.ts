// The entries and {@tags} of 5etools, in the words that it would show.
import { spend } from '../../budget.ts';
import { ABILITIES } from '../../model/abilities.ts';
import { ordinal } from '../../text/words.ts';
import { entryOf, isRecord, type Loose, listAt, recordAt, textAt } from '../loose.ts';
import { LONGEST_TEXT } from './markup.ts';
import { itemsIn, MOST_ITEMS } from './reading.ts';

const TAG = /\{@(\w+) ?([^{}]*)\}/g;
const MOST_NESTED = 6;

const withSign = (bonus: string): string => (/^\d/.test(bonus) ? `+${bonus}` : bonus);

function attackWords(kinds: string, suffix: string): string {
  const ways = [kinds.includes('m') && 'Melee', kinds.includes('r') && 'Ranged'].filter(Boolean).join(' or ');
  return [ways, kinds.includes('w') ? 'Weapon' : kinds.includes('s') && 'Spell', suffix].filter(Boolean).join(' ');
}

const TAGS: Record<string, (first: string, second?: string) => string> = {
  atk: (kinds) => attackWords(kinds, 'Attack:'),
  atkr: (kinds) => attackWords(kinds, 'Attack Roll:'),
  hit: withSign,
  d20: withSign,
  h: () => 'Hit: ',
  m: () => 'Miss: ',
  hom: () => 'Hit or Miss: ',
  dc: (dc, shown) => `DC ${shown || dc}`,
  dcYourSpellSave: () => 'your spell save DC',
  hitYourSpellAttack: () => 'your spell attack modifier',
  recharge: (from) => `(Recharge ${from && from !== '6' ? `${from}-6` : 6})`,
  actSave: (ability) => `${entryOf(ABILITIES, ability) ?? ability} Saving Throw:`,
  actSaveFail: (count) => `${entryOf({ 1: 'First ', 2: 'Second ', 3: 'Third ' }, count) ?? ''}Failure:`,
  actSaveFailBy: (margin) => `Failure by ${margin} or More:`,
  actSaveSuccess: () => 'Success:',
  actSaveSuccessOrFail: () => 'Failure or Success:',
  actTrigger: () => 'Trigger:',
  actResponse: () => 'Response:',
  chance: (percent, shown) => shown || `${percent} percent`,
  dice: (dice, shown) => shown || dice,
  damage: (dice, shown) => shown || dice,
  skillCheck: (check) => withSign(check.split(' ').at(-1) ?? ''),
  savingThrow: (save) => withSign(save.split(' ').at(-1) ?? ''),
};
/** What follows their first part is an address, where a link to a rule has its source and the words to show. */
const SHOWN_FIRST = /^(filter|link|book|adventure|area|footnote|color|5etools|tip)$/;

export function untagged(tagged: string): string {
  let text = tagged.slice(0, LONGEST_TEXT);
  for (let depth = 0; depth < MOST_NESTED && text.includes('{@'); depth++) {
    spend(text.length / 10);
    text = text.replace(TAG, (_, tag: string, inside: string) => {
      const [first = '', second, ...others] = inside.split('|');
      const shown = tag === 'quickref' ? others[2] : SHOWN_FIRST.test(tag) ? '' : others[0];
      return entryOf(TAGS, tag)?.(first.trim(), second) ?? (shown || first);
    });
  }
  return text;
}

/** A line for each entry, and a dash before each item of a list that has no name. */
export function entriesText(entries: unknown, depth = 0): string {
  let text = '';
  for (const entry of depth > MOST_NESTED ? [] : itemsIn(entries).slice(0, MOST_ITEMS)) {
    if (text.length > LONGEST_TEXT) break;
    spend(2);
    text += `${text && '\n'}${isRecord(entry) || Array.isArray(entry) ? nestedText(entry, depth + 1) : untagged(String(entry))}`;
  }
  return text;
}

function nestedText(entry: Loose | unknown[], depth: number): string {
  if (Array.isArray(entry)) return entriesText(entry, depth).replaceAll('\n', ' ');
  const name = untagged(textAt(entry, 'name') || textAt(entry, 'caption')).replace(/[^.:!?]$/, '$&.');
  const items = itemsIn(entry.items)
    .slice(0, MOST_ITEMS)
    .map((item) => (typeof item === 'string' ? `- ${item}` : item));
  const roll =
    textAt(entry, 'roll.exact') || [textAt(entry, 'roll.min'), textAt(entry, 'roll.max')].filter(Boolean).join('-');
  const attack = entry.type === 'attack' && `{@atk ${textAt(entry, 'attackType').toLowerCase()}}`;
  const parts = attack
    ? [[attack, entry.attackEntries, '{@h}', entry.hitEntries]]
    : (entry.entries ?? entry.entry ?? entry.rows ?? items);
  return `${name} ${roll} ${entriesText(parts, depth)}`.trim();
}

const PERIODS = {
  daily: 'day',
  rest: 'rest',
  restLong: 'long rest',
  weekly: 'week',
  monthly: 'month',
  yearly: 'year',
  charges: 'charges',
  recharge: 'recharge',
  legendary: 'legendary action',
};

/** A list that 5etools hides is one that the words above it already give. */
export function spellcastingText(casting: Loose): string {
  const line = (head: string, spells: unknown[]): string[] =>
    spells.length ? [`${head}: ${entriesText(spells).replaceAll('\n', ', ')}`] : [];
  const shown = { ...casting, ...Object.fromEntries(listAt(casting, 'hidden').map((key) => [String(key), undefined])) };
  const counts = (field: string): string[] => Object.keys(recordAt(shown, field)).slice(0, 10);
  const slotsHead = (level: string): string => {
    const slots = textAt(shown, `spells.${level}.slots`);
    return level === '0' ? 'Cantrips (at will)' : `${ordinal(Number(level))} level${slots && ` (${slots} slots)`}`;
  };
  return [
    entriesText(casting.headerEntries),
    ...line('At will', [...listAt(shown, 'constant'), ...listAt(shown, 'will')]),
    ...Object.entries(PERIODS).flatMap(([field, period]) =>
      counts(field).flatMap((count) =>
        line(
          count.replace(/(e?)$/, (_, each) => `/${period}${each && ' each'}`),
          listAt(shown, `${field}.${count}`),
        ),
      ),
    ),
    ...counts('spells').flatMap((level) => line(slotsHead(level), listAt(shown, `spells.${level}.spells`))),
    ...line('Rituals', listAt(shown, 'ritual')),
    entriesText(casting.footerEntries),
  ].join('\n');
}
