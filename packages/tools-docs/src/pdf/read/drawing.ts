// What a page's drawing commands tell beyond its text: lines, pictures, and the glyphs themselves.
import type { PdfPage } from "./load.js";

/** pdf.js's numbers for the commands, which pdf-parse does not pass on. */
const OP = {
  save: 10,
  restore: 11,
  transform: 12,
  endPath: 28,
  endText: 32,
  font: 37,
  text: 44,
  form: 74,
  endForm: 75,
  path: 91,
};
const IMAGE_OPS = [83, 85, 86];
/** In points. */
const MAX_RULE_WIDTH = 2.5;

type Matrix = number[];
interface Glyph {
  unicode: string;
  width: number;
}

/** A level line. Its `y` grows upward, as in the file. */
export interface Rule {
  left: number;
  right: number;
  y: number;
}

export interface Drawing {
  rules: Rule[];
  /** The area that pictures cover, in square points. */
  pictureArea: number;
  /** The width of each character, by font. */
  widths: Map<string, Map<string, number>>;
  /** The glyphs of each word, from left to right. */
  words: string[][];
}

const times = (
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix,
  [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0]: Matrix,
): Matrix => [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];

export async function drawingOf(page: PdfPage): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const drawing: Drawing = { rules: [], pictureArea: 0, widths: new Map(), words: [[]] };
  const saved: (typeof state)[] = [];
  let state = { matrix: [] as Matrix, font: "" };
  fnArray.forEach((op, at) => {
    const args = argsArray[at] ?? [];
    if (op === OP.save || op === OP.form) saved.push(state);
    if (op === OP.restore || op === OP.endForm) state = saved.pop() ?? state;
    else if (op === OP.transform) state = { ...state, matrix: times(state.matrix, args as Matrix) };
    else if (op === OP.form) state = { ...state, matrix: times(state.matrix, (args[0] as Matrix | null) ?? []) };
    else if (op === OP.font) state = { ...state, font: String(args[0]) };
    else if (op === OP.path && args[0] !== OP.endPath && args[2])
      drawing.rules.push(...ruleIn(args[2] as number[], state.matrix));
    else if (op === OP.text) addGlyphs(drawing, state.font, args[0] as (Glyph | number)[]);
    else if (op === OP.endText) drawing.words.push([]);
    else if (IMAGE_OPS.includes(op)) {
      const [a = 1, b = 0, c = 0, d = 1] = state.matrix;
      drawing.pictureArea += Math.abs(a * d - b * c);
    }
  });
  return drawing;
}

function ruleIn([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[], matrix: Matrix): Rule[] {
  const [[left = 0, low = 0], [right = 0, high = 0]] = [
    times(matrix, [1, 0, 0, 1, x0, y0]).slice(4),
    times(matrix, [1, 0, 0, 1, x1, y1]).slice(4),
  ];
  const isRule = Math.abs(high - low) <= MAX_RULE_WIDTH && Math.abs(right - left) > MAX_RULE_WIDTH;
  return isRule ? [{ left: Math.min(left, right), right: Math.max(left, right), y: (low + high) / 2 }] : [];
}

function addGlyphs({ widths, words }: Drawing, font: string, glyphs: readonly (Glyph | number)[]): void {
  const own = widths.get(font) ?? new Map<string, number>();
  widths.set(font, own);
  for (const glyph of glyphs) {
    if (typeof glyph === "number") continue;
    own.set(glyph.unicode, glyph.width);
    if (/[\p{L}\p{M}]/u.test(glyph.unicode)) words.at(-1)?.push(glyph.unicode);
    else words.push([]);
  }
}
