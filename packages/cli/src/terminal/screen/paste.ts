export const [PASTE_START, PASTE_END] = ["\x1b[200~", "\x1b[201~"];

/**
 * Passes input on, but holds a paste until it is whole. A terminal sends one in pieces of a few kilobytes, and the
 * library's decoder would search all that it has at each piece.
 */
export function withWholePastes(decode: (input: string) => void): (piece: string) => void {
  let held: string[] = [];
  let isInPaste = false;
  let tail = "";
  return (piece) => {
    // A marker may be split between two pieces.
    const recent = tail + piece;
    const [start, end] = [recent.lastIndexOf(PASTE_START), recent.lastIndexOf(PASTE_END)];
    if (start !== end) isInPaste = start > end;
    tail = recent.slice(1 - PASTE_END.length);
    held.push(piece);
    // The piece with the opening marker goes at once, since the decoder may be waiting for the rest of that marker.
    if (isInPaste && start === end) return;
    const input = held.join("");
    held = [];
    decode(input);
  };
}
