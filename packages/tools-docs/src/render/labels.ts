import type { List, Note, Sheet, Slide } from "../model/block.js";
import type { Chart } from "../model/chart.js";

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const hiddenMark = (hidden: boolean | undefined): string => (hidden ? " (hidden)" : "");

export const sheetLabel = ({ name, hidden }: Pick<Sheet, "name" | "hidden">): string =>
  `Sheet: ${name}${hiddenMark(hidden)}`;

export const slideLabel = ({ number, title, hidden }: Slide): string =>
  `Slide${number ? ` ${number}` : ""}${hiddenMark(hidden)}${title ? `: ${title}` : ""}`;

export function noteLabel({ kind, label, author }: Note): string {
  const name = kind === "header" || kind === "footer" ? `Page ${kind}` : capitalised(kind);
  return [name, label, author && `by ${author}`].filter(Boolean).join(" ");
}

export function chartLabel({ kind, title, valueTitle }: Chart): string {
  const name = kind === "other" ? "Chart" : `${capitalised(kind)} chart`;
  return `${name}${title ? `: ${title}` : ""}${valueTitle ? ` (${valueTitle})` : ""}`;
}

/** A chart's data, with one row for each category under a header. */
export function chartRows({ categories, series, categoryTitle = "" }: Chart): string[][] {
  if (series.length === 0) return [];
  return [
    [categoryTitle, ...series.map(({ name }) => name)],
    ...categories.map((category, index) => [category, ...series.map(({ values }) => String(values[index] ?? ""))]),
  ];
}

export function itemMarker({ ordered, start = 1, items }: List, index: number): string {
  return items[index]?.marker ?? (ordered ? `${start + index}.` : "-");
}

/** What a sheet's grid does not show by itself. */
export function sheetRemarks({ merges = [], hiddenColumns = [] }: Sheet): string[] {
  return [
    ...(merges.length > 0 ? [`Merged cells: ${merges.join(", ")}`] : []),
    ...(hiddenColumns.length > 0 ? [`Hidden columns: ${hiddenColumns.join(", ")}`] : []),
  ];
}
