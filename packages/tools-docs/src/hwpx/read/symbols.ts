/** Hancom's fonts keep some symbols in Unicode's private use area, where no other program can read them. */
const SYMBOLS: Record<number, string | undefined> = {
  983099: "↓",
  983258: "▸",
  983339: "(인)",
  983791: "·",
  983804: "►",
  983836: "■",
  983968: "↵",
  984005: "□",
  985103: "━",
  985105: "┌",
  985111: "└",
  985114: "─",
  985127: "■",
  985172: "『",
  985173: "』",
};
const [FIRST_BOXED_NUMBER, BOXED_NUMBERS] = [0xf02b1, 20];

/** A text with those symbols as their nearest standard ones. One that is not known becomes a plain box. */
export function withStandardSymbols(text: string): string {
  return text.replace(/[\u{f0000}-\u{ffffd}]/gu, (symbol) => {
    const code = symbol.codePointAt(0) ?? 0;
    const number = code - FIRST_BOXED_NUMBER;
    return number >= 0 && number < BOXED_NUMBERS
      ? String.fromCharCode("①".charCodeAt(0) + number)
      : (SYMBOLS[code] ?? "□");
  });
}
