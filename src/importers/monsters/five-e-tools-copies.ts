// A 5etools monster that is given as another one with changes.
import { spend } from '../../budget.ts';
import { quoted } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { isRecord, type Loose, listAt, numberAt, recordAt, textAt } from '../loose.ts';
import { itemsIn, MOST_ITEMS } from './reading.ts';

const MOST_COPIES = 5;
const TEXT_FIELDS = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic', 'spellcasting'];

/** Its words to replace are a pattern. Only plain words are taken, since a file's own pattern could run for ever. */
function reworded(list: unknown[], change: Loose): unknown[] | undefined {
  const [words, put] = [textAt(change, 'replace').replaceAll('\\b', ''), textAt(change, 'with')];
  if (!/^[\p{L}\d ',-]+$/u.test(words)) return undefined;
  const pattern = new RegExp(`\\b${words}\\b`, textAt(change, 'flags').includes('i') ? 'gi' : 'g');
  const json = JSON.stringify(list, (key, value) => {
    if (typeof value !== 'string' || key === 'name' || key === 'type') return value;
    spend(1 + (value.length * (1 + put.length / words.length)) / 50);
    return value.replace(pattern, () => put);
  });
  return JSON.parse(json);
}

/** Undefined for a change that is not understood. */
function changed(list: unknown[], change: Loose): unknown[] | undefined {
  const items = itemsIn(change.items);
  const nameOf = (item: unknown): unknown => (isRecord(item) ? item.name : item);
  spend(list.length + items.length);
  const at =
    numberAt(change, 'index') ??
    numberAt(change, 'replace.index') ??
    list.findIndex((one) => nameOf(one) === change.replace);
  const removed = new Set([...itemsIn(change.names), ...items]);
  switch (change.mode) {
    case 'appendArr':
    case 'appendIfNotExistsArr':
      return [...list, ...items];
    case 'prependArr':
      return [...items, ...list];
    case 'insertArr':
      return list.toSpliced(at, 0, ...items.slice(0, MOST_ITEMS));
    case 'replaceArr':
    case 'replaceOrAppendArr':
      return at < 0 ? [...list, ...items] : list.toSpliced(at, 1, ...items.slice(0, MOST_ITEMS));
    case 'removeArr':
      return list.filter((one) => !removed.has(nameOf(one)));
    default:
      return change.mode === 'replaceTxt' ? reworded(list, change) : undefined;
  }
}

/** `notes` gets whatever could not be copied or changed. */
export function withOriginal(monster: Loose, byName: Map<string, Loose>, notes: string[], depth = 0): Loose {
  const { _copy: copy, ...own } = monster;
  if (!isRecord(copy)) return own;
  const name = textAt(copy, 'name');
  const found = byName.get(name.toLowerCase());
  if (!found || found === monster || depth === MOST_COPIES)
    refuse(`It is a copy of ${quoted(name)}, which is not in the file.`);
  const whole: Loose = { ...withOriginal(found, byName, notes, depth + 1), ...own };
  if (copy._trait || listAt(copy, '_templates').length) notes.push(`Not read: the template that it adds to ${name}`);
  for (const [field, changes] of Object.entries(recordAt(copy, '_mod')).slice(0, MOST_ITEMS))
    for (const change of itemsIn(changes).slice(0, MOST_ITEMS))
      for (const key of field === '*' ? TEXT_FIELDS : [field]) {
        const list = change === 'remove' ? [] : isRecord(change) && changed(itemsIn(whole[key]), change);
        if (list && key !== '__proto__') whole[key] = list;
        else notes.push(`Not read: a change (${textAt(change, 'mode')}) to what it copies from ${name}`);
      }
  return whole;
}
