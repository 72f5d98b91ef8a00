import { isCurrency } from "./currency.js";
import { type Figure, rounded } from "./figure.js";

const SCALES: Record<string, number | undefined> = {
  k: 1e3,
  K: 1e3,
  M: 1e6,
  B: 1e9,
  bn: 1e9,
  천: 1e3,
  만: 1e4,
  백만: 1e6,
  천만: 1e7,
  억: 1e8,
  조: 1e12,
  千: 1e3,
  万: 1e4,
  百万: 1e6,
  億: 1e8,
  亿: 1e8,
  兆: 1e12,
};
const SCALED = new RegExp(
  `^([A-Z]{0,2}\\p{Sc})?(${Object.keys(SCALES)
    .sort((a, b) => b.length - a.length)
    .join("|")}) ?(.*)$`,
  "u",
);
/** Such as 1억 2000만원. */
const COMPOUND = /^(-?)((?:[\d,]+ ?[천백]?[만억조万億亿兆] ?)+(?:[\d,]+ ?[천千]?)?) ?([원円元]?)$/u;

/** A figure without the K of `$850K` or the 억 of `3억원`. Undefined if its unit is something else than that or money. */
export function unscaled({ value, unit }: Figure): Figure | undefined {
  if (!unit || isCurrency(unit)) return { value, unit };
  const [, before = "", scale = "", after = ""] = SCALED.exec(unit) ?? [];
  const factor = SCALES[scale];
  return factor && (!after || isCurrency(after)) ? { value: rounded(value * factor), unit: before + after } : undefined;
}

export function parseCompound(text: string): Figure | undefined {
  const [, sign, body, unit = ""] = (text.length < 48 && COMPOUND.exec(text)) || [];
  if (!body) return undefined;
  const terms = [...body.matchAll(/([\d,]+) ?(\p{L}*)/gu)].map(
    ([, digits = "", scale = ""]) => Number(digits.replaceAll(",", "")) * (scale ? (SCALES[scale] ?? Number.NaN) : 1),
  );
  const value = terms.reduce((sum, term) => sum + term, 0);
  return Number.isNaN(value) ? undefined : { value: sign ? -value : value, unit };
}
