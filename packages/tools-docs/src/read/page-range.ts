import { documentError } from "../document-error.js";

const RANGE = /^(\d+)?(?:(-)(\d+)?)?$/;

/** The numbers that a text such as `1-3,7,10-` names, in order. A range may run past the end. */
export function pageNumbers(
  wanted: string | number | undefined,
  total: number,
  unit: "page" | "slide" | "picture",
): number[] {
  const all = Array.from({ length: total }, (_, index) => index + 1);
  const text = String(wanted ?? "").replace(/\s*(?:[-–—~]|\.\.)\s*/g, "-");
  if (/^\s*(all)?\s*$/i.test(text)) return all;
  const ranges = (text.match(/[^\s,;]+/g) ?? [text]).map((range) => {
    const [isValid, from = "1", dash, to] = RANGE.exec(range) ?? [];
    const [first, last] = [Number(from), dash ? Number(to ?? total) : Number(from)];
    if (isValid && first >= 1 && first <= total && first <= last) return { first, last };
    const size = `The file has ${total} ${unit}${total === 1 ? "" : "s"}`;
    throw documentError(
      "not_found",
      `${size}, and "${range}" names none. Give ${unit === "picture" ? "pictures" : "pages"} such as "1", "1-3,7" or "10-".`,
    );
  });
  return all.filter((number) => ranges.some(({ first, last }) => first <= number && number <= last));
}
