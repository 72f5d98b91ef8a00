import { compare, numberIn, type Operand, SheetError, single, Unknown, type Value } from "./value.js";

export type Test = (value: Value) => boolean;

export const COMPARISONS: Record<string, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** Each star multiplies the time that a failing match can take. */
const MAX_STARS = 3;

/** Excel's wildcards as a regular expression: `*`, `?`, and `~` before either. */
export function wildcards(pattern: string): string {
  if (pattern.split("*").length > MAX_STARS + 1) throw new Unknown("a pattern with many stars");
  const literal = (sign: string): string => (/\w/.test(sign) ? sign : `\\${sign}`);
  return pattern.replace(/~([*?~])|[*?.+^${}()|[\]\\]/g, (sign, escaped) => {
    if (escaped) return literal(escaped);
    return sign === "*" ? ".*" : sign === "?" ? "." : literal(sign);
  });
}

/** Equality as lookups judge it: text matches in any letter case, and never matches a number. */
export function equalTo(wanted: Value): Test {
  if (typeof wanted !== "string") return (value) => value !== null && value === wanted;
  const lower = wanted.toLowerCase();
  if (!/[*?~]/.test(wanted)) return (value) => typeof value === "string" && value.toLowerCase() === lower;
  const pattern = new RegExp(`^${wildcards(wanted)}$`, "is");
  return (value) => typeof value === "string" && pattern.test(value);
}

/** A criterion of SUMIF and its kin, such as `">=10"` or `"Se*"`. */
export function criterion(operand: Operand | undefined): Test {
  const given = single(operand) ?? 0;
  const [, operator, rest = ""] = /^(<=|>=|<>|<|>|=)?(.*)$/s.exec(String(given)) ?? [];
  const wanted = typeof given === "string" ? (numberIn(rest) ?? booleanIn(rest) ?? rest) : given;
  const isEqual = equalTo(wanted);
  if (operator === "<>") return (value) => (rest === "" ? value !== null : !isEqual(value));
  if (operator && operator !== "=") {
    const holds = COMPARISONS[operator] ?? Boolean;
    return (value) => typeof value === typeof wanted && !(value instanceof SheetError) && holds(compare(value, wanted));
  }
  if (rest === "") return (value) => value === null || (value === "" && !operator);
  // Unlike a lookup, a criterion also finds a number that was typed as text.
  if (typeof wanted === "number") return (value) => (typeof value === "string" ? numberIn(value) : value) === wanted;
  return isEqual;
}

const booleanIn = (text: string): boolean | undefined => (/^(true|false)$/i.test(text) ? /^t/i.test(text) : undefined);
