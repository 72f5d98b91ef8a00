/** The Symbol font puts Greek where the Latin letters are. */
const GREEK_CAPITALS = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
const GREEK_SMALL = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ";

const SYMBOL: Record<number, string> = {
  163: "≤",
  165: "∞",
  171: "↔",
  172: "←",
  173: "↑",
  174: "→",
  175: "↓",
  176: "°",
  177: "±",
  179: "≥",
  180: "×",
  183: "•",
  184: "÷",
  185: "≠",
  187: "≈",
  210: "®",
  211: "©",
  212: "™",
  214: "√",
  222: "⇒",
  229: "∑",
};
const WINGDINGS: Record<number, string> = {
  74: "☺",
  76: "☹",
  108: "●",
  110: "■",
  111: "☐",
  113: "☐",
  120: "☒",
  167: "▪",
  168: "☐",
  216: "➢",
  223: "←",
  224: "→",
  232: "→",
  251: "✗",
  252: "✓",
  253: "☒",
  254: "☑",
};
const WINGDINGS_2: Record<number, string> = { 79: "✗", 80: "✓", 81: "☒", 82: "☑", 83: "☒", 84: "☒", 163: "☐" };

const UNKNOWN = "[symbol]";

/** The character that a symbol font draws for a code. Forms often make their check boxes in this way. */
export function symbolText(font: string | undefined, hex: string | undefined): string {
  const code = Number.parseInt(hex ?? "", 16);
  if (!(code >= 0x20 && code <= 0x10ffff)) return "";
  // Word moves the codes of symbol fonts into the private-use block at F000.
  const isPrivate = code >> 8 === 0xf0;
  const place = isPrivate ? code & 0xff : code;
  if (font === "Wingdings") return WINGDINGS[place] ?? UNKNOWN;
  if (font === "Wingdings 2") return WINGDINGS_2[place] ?? UNKNOWN;
  if (font !== "Symbol") return isPrivate ? UNKNOWN : String.fromCodePoint(code);
  const ascii = place < 0x80 ? String.fromCharCode(place) : UNKNOWN;
  return GREEK_CAPITALS[place - 65] ?? GREEK_SMALL[place - 97] ?? SYMBOL[place] ?? ascii;
}
