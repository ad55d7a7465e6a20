/** Whether two values would be stored alike. A field that is undefined counts as absent. */
export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
