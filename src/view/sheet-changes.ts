// How two sheets of one character differ, in a few lines.
import { classWords } from '../content/classes/hints.ts';
import { resourcesOf } from '../engine/actions/resources.ts';
import { ABILITIES, ABILITY, SAVE_KIND } from '../model/abilities.ts';
import type { Sheet } from '../model/sheet.ts';
import { literal } from '../text/markdown.ts';
import { capitalised, listed, signed } from '../text/words.ts';
import { attackNumbers } from './sheet.ts';

type Facts = Map<string, string | number | undefined>;

const MOST_LINES = 20;

const numbersOf = (sheet: Sheet): Facts =>
  new Map<string, string | number | undefined>([
    ['Class', sheet.classes && classWords(sheet.classes)],
    ['Level', sheet.level],
    ['Maximum HP', sheet.maxHp],
    ['AC', sheet.ac],
    ['Speed', sheet.speed ?? 30],
    ['Spell DC', sheet.spellDc],
    ...ABILITY.options.map((one) => [ABILITIES[one], sheet.abilities?.[one]] as const),
    ...SAVE_KIND.options.map(
      (kind) => [capitalised(kind), sheet.saves?.[kind] === undefined ? undefined : signed(sheet.saves[kind])] as const,
    ),
  ]);

const entriesOf = (sheet: Sheet): Facts =>
  new Map<string, string | number | undefined>([
    ...[...(sheet.spells ?? []), ...(sheet.actions ?? []), ...(sheet.traits ?? [])].map(
      ({ name }) => [name, undefined] as const,
    ),
    ...resourcesOf(sheet).map(({ name, max }) => [name, max] as const),
    ...(sheet.attacks ?? []).map((attack) => [attack.name, attackNumbers(attack)] as const),
  ]);

export function changeLines(before: Sheet, after: Sheet): string[] {
  const [old, next] = [before, after].map((sheet) => new Map([...numbersOf(sheet), ...entriesOf(sheet)])) as [
    Facts,
    Facts,
  ];
  const changed = [...next]
    .filter(([name, value]) => old.has(name) && old.get(name) !== value)
    .map(([name, value]) => literal(`${name}: ${old.get(name) ?? 'none'} → ${value ?? 'none'}`));
  const only = (label: string, here: Facts, there: Facts): string[] => {
    const names = [...here.keys()].filter((name) => !there.has(name));
    return names.length ? [`${label}: ${literal(listed(names, 'and', 12))}`] : [];
  };
  return [...changed.slice(0, MOST_LINES), ...only('New', next, old), ...only('Gone', old, next)];
}
