// While a page is laid out, its text is plain strings. Marks travel in them as characters that Unicode leaves unused.
import type { Block } from "../../model/block.js";
import type { Inline } from "../../model/inline.js";
import { walkBlocks } from "../../model/inspect.js";
import { type Format, formatted } from "../../read/runs.js";
import type { Drawing, Rule } from "./drawing.js";
import type { Annotation, TextItem } from "./load.js";

const OPENERS = { strike: "\ufdd0", super: "\ufdd1", sub: "\ufdd2" };
const [STRIKE_END, SCRIPT_END] = ["\ufdd3", "\ufdd4"];
const EFFECTS: Record<string, Format | undefined> = {
  [OPENERS.strike]: { strike: true },
  [OPENERS.super]: { script: "super" },
  [OPENERS.sub]: { script: "sub" },
  [STRIKE_END]: { strike: false },
  [SCRIPT_END]: { script: undefined },
};
/** How far above the baseline a line strikes text out, in multiples of the font size. */
const [LOWEST, HIGHEST] = [0.14, 0.5];
/** A page with more is a plan or a map. */
const MAX_RULES = 3000;

export const marked = (text: string, mark: keyof typeof OPENERS): string =>
  OPENERS[mark] + text + (mark === "strike" ? STRIKE_END : SCRIPT_END);

/** The items, with marks around the characters that a drawn line or a reviewer's annotation strikes out. */
export function withStrikes(
  items: readonly TextItem[],
  { rules, widths }: Drawing,
  annotations: readonly Annotation[],
): TextItem[] {
  const reviewed = annotations.flatMap(({ subtype, quadPoints }) =>
    Array.from({ length: subtype === "StrikeOut" ? (quadPoints?.length ?? 0) / 8 : 0 }, (_, at): Rule => {
      const [left = 0, top = 0, right = 0, , , bottom = 0] = quadPoints?.slice(8 * at, 8 * at + 8) ?? [];
      return { left, right, y: (top + bottom) / 2 };
    }),
  );
  const crosses = (
    { left, right, y }: Rule,
    { str, transform: [, skew, , size, x, baseline], width }: TextItem,
  ): boolean =>
    y > baseline + LOWEST * size &&
    y < baseline + HIGHEST * size &&
    left < x + width &&
    right > x &&
    skew === 0 &&
    str.trim() !== "";
  // A grid line or a border that happens to pass through text runs on beyond it.
  const endsAtText = (rule: Rule): boolean => {
    const crossed = items.filter((item) => crosses(rule, item));
    const reaches = (x: number): boolean =>
      crossed.some(({ transform: [, , , size, left], width }) => x > left - size && x < left + width + size);
    return reaches(rule.left) && reaches(rule.right);
  };
  const strikes = [...reviewed, ...(rules.length > MAX_RULES ? [] : rules.filter(endsAtText))];
  return items.map((item) => {
    const own = strikes.filter((rule) => crosses(rule, item));
    return own.length > 0 ? { ...item, str: struckText(item, own, widths.get(item.fontName)) } : item;
  });
}

function struckText({ str, transform, width, dir }: TextItem, rules: Rule[], known?: Map<string, number>): string {
  const characters = [...str];
  const widths = characters.map((character) => known?.get(character) ?? (character === " " ? 280 : 500));
  const scale = width / widths.reduce((sum, one) => sum + one, 0);
  let before = 0;
  const pieces = characters.map((character, at) => {
    const own = (widths[at] ?? 0) * scale;
    const middle = transform[4] + (dir === "rtl" ? width - before - own / 2 : before + own / 2);
    before += own;
    return rules.some(({ left, right }) => left <= middle && middle <= right) ? marked(character, "strike") : character;
  });
  return pieces.join("").replaceAll(STRIKE_END + OPENERS.strike, "");
}

/** Turns the marks in a page's blocks into formats. */
export function applyMarks(blocks: readonly Block[]): void {
  for (const block of walkBlocks(blocks)) {
    if (!("content" in block)) continue;
    let format: Format = {};
    block.content = block.content.flatMap((inline): Inline[] => {
      if (inline.type !== "text" || !/[\ufdd0-\ufdd4]/.test(inline.text)) return [inline];
      return inline.text.split(/([\ufdd0-\ufdd4])/).flatMap((part) => {
        format = { ...format, ...EFFECTS[/^[\ufdd0-\ufdd4]$/.test(part) ? part : ""] };
        return /^[\ufdd0-\ufdd4]?$/.test(part) ? [] : formatted(part, format);
      });
    });
  }
}
