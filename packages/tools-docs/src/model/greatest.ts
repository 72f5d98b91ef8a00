/** The greatest of any number of values, or 0. `Math.max(...values)` overflows the stack on long lists. */
export const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
