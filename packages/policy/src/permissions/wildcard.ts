/** The literal pieces of a pattern in which `*` stands for any text, and `\*` for a star. */
export const piecesOf = (pattern: string): string[] =>
  pattern.split(/(?<!\\)\*/).map((piece) => piece.replaceAll("\\*", "*"));

export const escapeStars = (text: string): string => text.replaceAll("*", "\\*");

/** Matches in one pass, where a regular expression with several stars could backtrack for minutes. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = "", ...middle] = piecesOf(pattern);
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
