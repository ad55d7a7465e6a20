export const plural = (count: number, noun: string, many = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : many}`;

export const numeral = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value > 0 ? `+${value}` : numeral(value));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c", or past `most` items "a, b and 5 more". */
export function listed(items: readonly string[], joiner = 'and', most = 8): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}` : (shown[0] ?? '');
}

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ies$/i, 'y'],
  [/ves$/i, 'f'],
  [/ves$/i, 'fe'],
  [/men$/i, 'man'],
  [/mice$/i, 'mouse'],
  [/geese$/i, 'goose'],
  [/(?<=ox)en$|(?<=child)ren$|(?<=a)e$/i, ''],
  [/i$/i, 'us'],
];

/** What a name might be the plural of, the likeliest first: "wolves", or "swarms of rats". */
export function singularsOf(name: string): string[] {
  const [, head = '', tail = ''] = /^(.*?)( of .*)?$/i.exec(name) ?? [];
  return PLURAL_ENDINGS.flatMap(([ending, singular]) =>
    ending.test(head) ? head.replace(ending, singular) + tail : [],
  );
}

/** Of a number below 21. */
export const ordinal = (level: number): string => ['1st', '2nd', '3rd'][level - 1] ?? `${level}th`;
