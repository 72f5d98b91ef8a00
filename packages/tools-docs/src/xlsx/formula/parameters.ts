import { DATE_FUNCTIONS } from "./date-functions.js";
import { VALUE_FUNCTIONS } from "./value-functions.js";

/** The parameters of range functions that take one value. Given several, the function is called for each. */
const SINGLE: [names: RegExp, isSingle: (index: number) => boolean][] = [
  [/^(SUMIF|AVERAGEIF|LARGE|SMALL|PERCENTILE(\.INC)?|QUARTILE(\.INC)?)$/, (index) => index === 1],
  [/^COUNTIFS?$/, (index) => index % 2 === 1],
  [/^(SUM|AVERAGE|MIN|MAX)IFS$/, (index) => index > 0 && index % 2 === 0],
  [/^(X?MATCH|X?LOOKUP|RANK(\.EQ)?)$/, (index) => index === 0],
  [/^[VH]LOOKUP$/, (index) => index === 0 || index === 2],
];

export function takesOneValue(name: string, index: number): boolean {
  if (Object.hasOwn(VALUE_FUNCTIONS, name) || Object.hasOwn(DATE_FUNCTIONS, name)) return true;
  return SINGLE.some(([names, isSingle]) => isSingle(index) && names.test(name));
}

/** The argument is worked out on whole ranges, even in a formula that is not an array formula. */
export const takesArray = (name: string, index: number): boolean =>
  name === "SUMPRODUCT" || (name === "INDEX" && index === 0) || (/^(X?LOOKUP|XMATCH)$/.test(name) && index > 0);
