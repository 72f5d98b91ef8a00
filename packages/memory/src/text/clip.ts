/** At most `length` UTF-16 units, with an ellipsis where it was cut, and never half a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The text as one short line, free of the control characters that would drive a terminal. */
export const oneLine = (text: string, length: number): string =>
  clip(text.replaceAll(/[\s\p{Cc}]+/gu, " ").trim(), length);
