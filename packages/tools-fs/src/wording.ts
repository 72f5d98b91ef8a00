/** "1 file", "2 files". */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export function sizeOf(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(bytes || 1) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KB", "MB", "GB"][power]}`;
}

/** A part of a string that does not split a surrogate pair, which some servers refuse. */
export const sliceWhole = (text: string, start: number, end: number): string =>
  text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");

export const withheldNote = (amount: number): string[] =>
  amount > 0 ? [`[Withheld by the permission rules: ${count(amount, "path")}.]`] : [];
