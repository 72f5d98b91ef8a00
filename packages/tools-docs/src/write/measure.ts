const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60]|\p{Extended_Pictographic}/u;

/** About how wide a text is, in units of its font size. It errs on the wide side. */
export function emWidth(text: string): number {
  let width = 0;
  for (const letter of text)
    width += WIDE.test(letter) ? 1 : /[ ,.:;'il]/.test(letter) ? 0.33 : /[A-Zmw%]/.test(letter) ? 0.78 : 0.6;
  return width;
}

/** The greatest of any number of values, or 0. `Math.max(...values)` overflows the stack on long lists. */
export const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
