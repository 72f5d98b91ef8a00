/** A figure as people type it: `1,200`, `-3.5%`, `$4.2M`, `(300)`, `1,200원`. */
const FIGURE =
  /^(\()?([-+−▲▼△]?) ?(\p{Sc}?) ?([-−]?)(\d{1,3}(?:,\d{3})+|\d*)(\.\d+)?([eE][-+]?\d+)? ?([%\p{L}\p{Sc} ]{0,6})\)?$/u;

/** The number in a figure with the currency before it and the unit after, or undefined if the text is no figure. */
export function parseFigure(text: string): { value: number; currency: string; unit: string } | undefined {
  const [, bracket, sign, currency = "", innerSign, whole = "", fraction = "", exponent = "", unit = ""] =
    FIGURE.exec(text.trim()) ?? [];
  if (!whole && !fraction) return undefined;
  const size = Number(whole.replaceAll(",", "") + fraction + exponent);
  const isNegative = bracket || innerSign || (sign && "-−▼△".includes(sign));
  return Number.isFinite(size) ? { value: isNegative ? -size : size, currency, unit: unit.trim() } : undefined;
}

/** What people type where they have no figure. */
export const isGap = (text: string): boolean => /^(|[-–—]|n\/?a|null)$/i.test(text.trim());
