export type Cell = string | number;

const row = (cells: Cell[]): string => `| ${cells.map((cell) => cell.toLocaleString("en")).join(" | ")} |`;

export function table(header: string[], rows: Cell[][]): string {
  return [header, header.map(() => "---"), ...rows].map(row).join("\n");
}

/** A ratio, marked where it misses its target. */
export function against(ratio: number, most: number): string {
  return ratio <= most ? ratio.toFixed(2) : `${ratio.toFixed(2)} (missed)`;
}
