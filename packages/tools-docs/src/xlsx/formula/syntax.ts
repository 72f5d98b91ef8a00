import {
  type AstExpression,
  parse,
  parseA1Ref,
  parseStructRef,
  stringifyStructRef,
  stringifyTokens,
  tokenize,
} from "@borgar/fx/xlsx";
import { errorMessage } from "@keelson/core";
import { xmlSafe } from "../../ooxml/markup.js";
import { sameName } from "./book.js";

/** Excel's own limit. */
const MAX_LENGTH = 8192;

/** Functions from after 2007 are stored under a prefix. Without it, Excel shows `#NAME?`. */
const NEWER = new RegExp(
  `^(${[
    "CONCAT|TEXTJOIN|TEXTSPLIT|TEXTBEFORE|TEXTAFTER|IFS|IFNA|SWITCH|XOR|MAXIFS|MINIFS|XLOOKUP|XMATCH|DAYS|ISOWEEKNUM",
    "UNIQUE|SORTBY|SEQUENCE|RANDARRAY|VSTACK|HSTACK|TAKE|DROP|TOCOL|TOROW|CHOOSECOLS|CHOOSEROWS|NUMBERVALUE|RRI",
    "UNICHAR|UNICODE|FORMULATEXT|ISFORMULA|AGGREGATE|(?!ERROR|NETWORKDAYS|WORKDAY|ISO)\\w+(\\.\\w+)+",
  ].join("|")})$`,
);

/** The fewest and the most arguments of the functions that are often miscalled. Excel repairs a file with other counts. */
const ARGUMENTS: [names: RegExp, least: number, most: number][] = [
  [/^(ROUND|ROUNDUP|ROUNDDOWN|CEILING|FLOOR|MOD|POWER|IFERROR|IFNA|COUNTIF|TEXT|LARGE|SMALL|EDATE|EOMONTH)$/, 2, 2],
  [/^(MROUND|EXACT|REPT|PERCENTILE|QUARTILE)$/, 2, 2],
  [/^(IF|SUMIF|AVERAGEIF|MATCH|RANK|FIND|SEARCH|LOOKUP|WORKDAY|NETWORKDAYS)$/, 2, 3],
  [/^(ABS|INT|SQRT|NOT|LEN|TRIM|UPPER|LOWER|VALUE|YEAR|MONTH|DAY|ISBLANK)$/, 1, 1],
  [/^(VLOOKUP|HLOOKUP|SUBSTITUTE)$/, 3, 4],
  [/^(DATE|DATEDIF|MID)$/, 3, 3],
  [/^(SUMIFS|AVERAGEIFS)$/, 3, 255],
  [/^(SUM|AVERAGE|MIN|MAX|COUNT|COUNTA|AND|OR)$/, 1, 255],
];

function miscalled(node: AstExpression | null): string | undefined {
  if (!node || !("arguments" in node)) return undefined;
  const name = node.type === "CallExpression" ? functionName(node.callee.name ?? "") : "";
  const [, least = 0, most = 255] = ARGUMENTS.find(([names]) => names.test(name)) ?? [];
  const count = node.arguments.length;
  if (count >= least && count <= most) return node.arguments.map(miscalled).find(Boolean);
  return `calls ${name}, which takes ${least === most ? least : `${least} to ${most}`} arguments, with ${count}`;
}

/** These reach the network or other programs when the workbook opens. */
const OUTWARD = /^(WEBSERVICE|CALL|REGISTER(\.ID)?|RTD|EXEC|DDE)$/;

export const functionName = (written: string): string => written.toUpperCase().replace(/^(_XL\w+\.)+/, "");

/** A formula as a file stores it. It throws the error that `refused` makes for one that would make Excel repair the file. */
export function storedFormula(written: string, sheets: string[], refused: (reason: string) => Error): string {
  const formula = xmlSafe(written).trim().replace(/^=/, "");
  const refuse = (problem: string): never => {
    throw refused(`the formula "${formula.slice(0, 80)}" ${problem}.`);
  };
  if (formula.length > MAX_LENGTH) refuse(`is over ${MAX_LENGTH} characters long`);
  let problem: string | undefined;
  try {
    problem = miscalled(parse(tokenize(`=${formula}`)));
  } catch (error) {
    refuse(`cannot be read (${errorMessage(error)}). Put commas between arguments, and 'quotes' around a sheet's name`);
  }
  if (problem) refuse(problem);
  const tokens = tokenize(`=${formula}`).map((token) => {
    const reference = token.type.startsWith("range") ? parseA1Ref(token.value) : undefined;
    const sheet = reference?.sheetName;
    if (reference?.workbookName) refuse("refers to another workbook");
    if (sheet && !sheet.split(":").every((end) => sheets.some((name) => sameName(name, end)))) {
      refuse(`refers to the sheet "${sheet}", but the sheets are ${sheets.join(", ")}`);
    }
    // Excel shows `[@Qty]`, and repairs a file that stores it so.
    const structured = token.type === "structured" && token.value.includes("@") && parseStructRef(token.value);
    if (structured) return { ...token, value: stringifyStructRef(structured, { thisRow: true }) };
    if (token.type === "operator" && "@#".includes(token.value))
      refuse(`uses "${token.value}". Name the cells instead`);
    if (token.type !== "func") return token;
    const name = functionName(token.value);
    if (OUTWARD.test(name)) refuse(`calls ${name}, which reaches outside the workbook`);
    if (name === "LET" || name === "LAMBDA") refuse(`uses ${name}. Put each step in a cell of its own`);
    const prefix = name === "SORT" || name === "FILTER" ? "_xlfn._xlws." : NEWER.test(name) ? "_xlfn." : "";
    return { ...token, value: prefix + name };
  });
  return stringifyTokens(tokens).slice(1);
}
