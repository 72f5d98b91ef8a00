import { createRequire } from "node:module";
import type { MathJsInstance } from "mathjs";
import { clip } from "../wording.js";

// The bundle loads several times faster than the package's thousand modules.
const math: MathJsInstance = createRequire(import.meta.url)("mathjs/lib/browser/math.js");

const SIGNS: Record<string, string> = { "×": "*", "÷": "/", "−": "-", "**": "^", π: " pi " };
/** An expression has no need to parse another, or to change the library. */
const FORBIDDEN = ["import", "createUnit", "evaluate", "parse", "parser", "compile", "reviver", "resolve", "config"];
const DIGITS = 64;
/** How many are shown. A double has fewer true digits than a decimal. */
const SHOWN_DIGITS = { whole: DIGITS, decimal: 24, double: 15 };

function showNumber(number: unknown): string {
  const kind = !math.isBigNumber(number) ? "double" : number.isInteger() ? "whole" : "decimal";
  return math.format(number, { precision: SHOWN_DIGITS[kind], lowerExp: -12, upperExp: SHOWN_DIGITS[kind] });
}

function evaluate(expression: string, variables: Map<string, unknown>): unknown[] {
  const tree = math.parse(expression);
  tree.traverse((node) => {
    if (math.isSymbolNode(node) && FORBIDDEN.includes(node.name)) throw new Error(`${node.name} is not available.`);
  });
  const value: unknown = tree.evaluate(variables);
  return math.isResultSet(value) ? (value as { entries: unknown[] }).entries : [value];
}

export function run({ expression }: { expression: string }): string {
  math.config({ number: "BigNumber", precision: DIGITS, relTol: 1e-60, absTol: 1e-63 });
  const plain = expression.replace(/[×÷−π]|\*\*/g, (sign) => SIGNS[sign] ?? sign);
  // The parser would take `1200 * 15% + 3` for a remainder by +3, and answer 0.
  if (/%[ \t]*[+-]/.test(plain)) {
    throw new Error("A % before + or - has two meanings. Write a share as 0.15, and a remainder as mod(a, b).");
  }
  const variables = new Map<string, unknown>([["ln", math.log]]);
  // The parser would take a percent sign that ends a line for a modulus by the next line.
  const results = plain.split(/(?<=%)[ \t]*\r?\n/).flatMap((lines) => evaluate(lines, variables));
  return clip(results.map((result) => math.format(result, showNumber)).join("\n"), "Ask for less.");
}
