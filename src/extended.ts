/**
 * `{ ...base, ...more }`, for code that runs at each roll. On Node.js 20 a spread that adds a field takes five times as
 * long, and slows every later read of the object.
 */
export const extended = <Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More => Object.assign({}, base, more);
