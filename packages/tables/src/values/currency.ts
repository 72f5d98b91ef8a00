const CODES = new Set(Intl.supportedValuesOf("currency"));

/** Other ways to write a currency's sign. Korean fonts draw the backslash as ₩. */
const SIGNS: Record<string, string> = { 원: "₩", "\\": "₩", 円: "¥", 元: "¥", US$: "USD" };

export const isCurrencyCode = (text: string): boolean => CODES.has(text);

export const isCurrency = (unit: string): boolean => CODES.has(unit) || /^[A-Z]{0,2}\p{Sc}$/u.test(signOf(unit));

const signOf = (unit: string): string => SIGNS[unit] ?? unit;

function signOfCode(currency: string): string | undefined {
  const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  return format.formatToParts(0).find(({ type }) => type === "currency")?.value;
}

/**
 * One name for each unit of a column, so that `€5` and `5 EUR` are known to be alike. A figure with no unit has that of
 * the others if they are money. Beside `1.2M`, `12%` or `3 kg` it may well be in another.
 */
export function unitNames(written: Iterable<string>): Map<string, string> {
  const units = [...written];
  const codes = [...new Set(units.map(signOf).filter(isCurrencyCode))];
  const names = new Map(
    units.map((unit) => {
      const [code, other] = codes.filter((candidate) => signOfCode(candidate) === signOf(unit));
      return [
        unit,
        code && !other ? code : isCurrency(unit) ? signOf(unit) : unit.toLowerCase().replace(/(?<=\p{L}{3})s$/u, ""),
      ];
    }),
  );
  const [only, second] = new Set([...names.values()].filter(Boolean));
  if (only && !second && isCurrency(only)) names.set("", only);
  return names;
}
