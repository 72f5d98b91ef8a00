import { createRequire } from "node:module";
import type { MathJsInstance } from "mathjs";
import { clip } from "../wording.js";

// The bundle loads several times faster than the package's thousand modules.
const math: MathJsInstance = createRequire(import.meta.url)("mathjs/lib/browser/math.js");

const SIGNS: Record<string, string> = { "×": "*", "÷": "/", "−": "-", "**": "^", π: " pi " };
/** An expression has no need to parse another, or to change the library. */
const FORBIDDEN = ["import", "createUnit", "evaluate", "parse", "parser", "compile", "reviver", "resolve", "config"];
const DIGITS = 64;
/** The last digits hold the rounding of earlier steps. */
const SHOWN_DIGITS = 50;

export function run({ expression }: { expression: string }): string {
  math.config({ number: "BigNumber", precision: DIGITS, relTol: 1e-60, absTol: 1e-63 });
  const tree = math.parse(expression.replace(/[×÷−π]|\*\*/g, (sign) => SIGNS[sign] ?? sign));
  tree.traverse((node) => {
    if (math.isSymbolNode(node) && FORBIDDEN.includes(node.name)) throw new Error(`${node.name} is not available.`);
  });
  const value: unknown = tree.evaluate(new Map());
  const results = math.isResultSet(value) ? (value as { entries: unknown[] }).entries : [value];
  const format = { precision: SHOWN_DIGITS, lowerExp: -12, upperExp: SHOWN_DIGITS };
  // A double has fewer true digits than a decimal.
  const show = (number: unknown): string =>
    math.format(number, typeof number === "number" ? { ...format, precision: 15 } : format);
  return clip(results.map((result) => math.format(result, show)).join("\n"), "Ask for less.");
}
