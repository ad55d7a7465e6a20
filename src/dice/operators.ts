// What may follow dice to change their faces: `kh3`, `ro<3`, `mi2`, `e6`.

/** The highest or lowest so many, or the faces below, above or equal to a number. */
export interface Selector {
  by: 'h' | 'l' | '<' | '>' | '=';
  value: number;
}

/** Keep, drop, reroll, reroll once, roll and add, explode, minimum and maximum. It acts on the dice that any selector picks. */
export interface Operator {
  kind: 'k' | 'p' | 'rr' | 'ro' | 'ra' | 'e' | 'mi' | 'ma';
  selectors: readonly [Selector, ...Selector[]];
}

/** How many dice one die may add by exploding. */
export const EXPLOSIONS = 20;

export const isByRank = ({ by }: Selector): boolean => by === 'h' || by === 'l';

/** Leaves out the selectors that go by rank, which need the other dice. */
export const picksFace = ({ selectors }: Operator, face: number): boolean =>
  selectors.some(({ by, value }) =>
    by === '<' ? face < value : by === '>' ? face > value : by === '=' && face === value,
  );

/** Whether each die is treated alone, so that more dice are the same as more rolls. */
export const isPerDie = ({ kind, selectors }: Operator): boolean => kind !== 'ra' && !selectors.some(isByRank);

/** Whether it changes faces one by one, and neither adds nor drops a die. */
export const onlyChangesFaces = (operator: Operator): boolean =>
  isPerDie(operator) && !['k', 'p', 'e'].includes(operator.kind);

export const clamped = ({ kind, selectors: [{ value }] }: Operator, face: number): number =>
  kind === 'mi' ? Math.max(face, value) : Math.min(face, value);

export const keeping = (highest: boolean, value: number): Operator => ({
  kind: 'k',
  selectors: [{ by: highest ? 'h' : 'l', value }],
});

export const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

export const operatorNotation = ({ kind, selectors }: Operator): string =>
  selectors.map(({ by, value }) => `${kind}${by === '=' && kind !== 'k' ? '' : by}${value}`).join('');
