// The changes that a Foundry effect or enchantment makes.
import { spend } from '../../budget.ts';
import { entryOf, isRecord, type Loose, numberAt, recordsAt, textAt, wordsAt } from '../loose.ts';

export interface Change {
  /** Without `system.` */
  key: string;
  mode: (typeof MODES)[number];
  value: string;
  /** As the file has it, which may be JSON. */
  given: unknown;
}

const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'] as const;

export const changesOf = (effect: Loose): Change[] =>
  [...recordsAt(effect, 'changes'), ...recordsAt(effect, 'system.changes')].map((change) => ({
    key: textAt(change, 'key').replace(/^(system|data)\./, ''),
    mode: MODES[numberAt(change, 'mode') ?? -1] ?? MODES.find((mode) => mode === change.type) ?? 'custom',
    value: (typeof change.value === 'boolean' ? String(change.value) : textAt(change, 'value')).replaceAll('"', ''),
    given: change.value,
  }));

const LISTS = /^(properties|damage\.base\.types|traits\.\w+\.(value|bypasses))$/;

function changed(old: unknown, { key, mode, value }: Change): unknown {
  if (LISTS.test(key)) {
    const others = mode === 'add' ? wordsAt({ old }, 'old') : [];
    return value.startsWith('-') ? others.filter((one) => one !== value.slice(1)) : [...others, value];
  }
  const [before, by] = [numberAt({ old }, 'old'), numberAt({ value }, 'value')];
  if (value === 'true' || value === 'false') return value === 'true';
  if (typeof old === 'boolean' || key.endsWith('.enabled')) return Boolean(by);
  if (mode === 'override' || old === undefined || old === '') return value;
  if (before === undefined || by === undefined) return mode === 'add' ? `${textAt({ old }, 'old')} + ${value}` : value;
  const numbers = { multiply: before * by, downgrade: Math.min(before, by), upgrade: Math.max(before, by) };
  return entryOf(numbers, mode) ?? before + by;
}

const DEEPEST = 6;

/** As Foundry applies an effect, to the data itself. */
export function applyChange(to: Loose, change: Change): void {
  const keys = change.key.split('.');
  if (keys.length > DEEPEST || keys.some((key) => key in Object.prototype)) return;
  spend(10);
  const last = keys.pop() as string;
  let holder = to;
  for (const key of keys) {
    if (!isRecord(holder[key])) holder[key] = {};
    holder = holder[key] as Loose;
  }
  holder[last] = changed(holder[last] ?? undefined, change);
}
