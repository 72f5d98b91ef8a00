import { Paragraph } from "docx";
import type { BlockOf, Callout, Columns, Highlight } from "../../model/block.js";
import { greatest } from "../../model/greatest.js";
import { wordsFor } from "../../report/report.js";
import { textWidth } from "../../theme/text-width.js";
import { type Frame, line, type Part, shade } from "./frame.js";
import { textParagraph, textRuns } from "./runs.js";
import { type Cell, grid, isShort, within } from "./table.js";

const BOX_PADDING = { top: 140, bottom: 80, left: 220, right: 220 };
const CARD_PADDING = { top: 130, bottom: 140, left: 170, right: 110 };
const GUTTER = 150;
const MIN_CARD_WIDTH = 2000;

const roomOf = ({ width, indent }: Frame): number => width - indent;

export function boxParts(block: Callout | Highlight, frame: Frame): Part[] {
  const { colors, tones } = frame.report.theme;
  const tone = block.type === "callout" ? tones[block.tone] : undefined;
  const title = block.title ?? (block.type === "callout" ? wordsFor(frame.report)[block.tone] : undefined);
  const edge = line(colors.accent, 6);
  const inner = within(frame, roomOf(frame) - BOX_PADDING.left - BOX_PADDING.right, "BoxText");
  const cell: Cell = {
    margins: BOX_PADDING,
    shading: shade(tone?.fill ?? colors.surface),
    borders: tone ? { left: line(tone.color, 24) } : { top: edge, bottom: edge, left: edge, right: edge },
    children: [
      ...(title ? [textParagraph(title, "BoxTitle", { color: tone?.color })] : []),
      ...frame.flow(block.blocks, inner),
    ],
  };
  return grid([roomOf(frame)], [{ cells: [cell], cantSplit: isShort(block.blocks) }], frame);
}

/** Cards stand in rows of equal length, with an empty column between two. */
export function kpiParts({ items }: BlockOf<"kpis">, frame: Frame): Part[] {
  const { colors, tones } = frame.report.theme;
  // In twips for each half-point of the figures' size. They are bold, and must not wrap in any font.
  const longest = 13.5 * greatest(items.map(({ value }) => textWidth(value)));
  const padding = CARD_PADDING.left + CARD_PADDING.right;
  // Long figures get wider cards, in more rows, before they get smaller.
  const least = Math.max(MIN_CARD_WIDTH, longest * 32 + padding + GUTTER);
  const rows = Math.ceil(items.length / Math.max(Math.floor(roomOf(frame) / least), 1));
  const perRow = Math.ceil(items.length / rows);
  const width = (roomOf(frame) - GUTTER * (perRow - 1)) / perRow;
  const size = Math.floor(Math.min(Math.max((width - padding) / longest, 22), 38));
  const verdicts = { good: tones.tip.color, bad: tones.danger.color };
  const cards = items.map(
    ({ label, value, change, verdict }): Cell => ({
      margins: CARD_PADDING,
      shading: shade(colors.surface),
      borders: { top: line(colors.accent, 18) },
      children: [
        textParagraph(label, "CardLabel"),
        textParagraph(value, "CardValue", { size }),
        ...(change
          ? [textParagraph(change, "CardLabel", { bold: true, color: verdict ? verdicts[verdict] : colors.muted })]
          : []),
      ],
    }),
  );
  return Array.from({ length: rows }).flatMap((_, row) => {
    const cells = cards
      .slice(row * perRow, (row + 1) * perRow)
      .flatMap((card) => [{ children: [] }, card])
      .slice(1);
    const widths = cells.map((_, index) => (index % 2 ? GUTTER : width));
    return grid(widths, [{ cells, cantSplit: true }], frame);
  });
}

export function timelineParts({ items }: BlockOf<"timeline">, frame: Frame): Part[] {
  if (items.length === 0) return [];
  const { colors } = frame.report.theme;
  const margins = { top: 70, bottom: 70, left: 220, right: 220 };
  const left = Math.min(greatest(items.map(({ when }) => textWidth(when))) * 260 + 400, roomOf(frame) * 0.35);
  const rows = items.map(({ when, title, text }) => {
    const date = new Paragraph({ style: "BoxTitle", alignment: "right", children: textRuns(when) });
    const words = [
      textParagraph(title, "BoxTitle", { color: colors.heading }),
      ...(text ? [textParagraph(text, "BoxText", { color: colors.muted })] : []),
    ];
    const cells: Cell[] = [
      { margins: { ...margins, left: 0 }, children: [date] },
      { margins, borders: { left: line(colors.accent, 18) }, children: words },
    ];
    return { cells, cantSplit: true };
  });
  return grid([left, roomOf(frame) - left], rows, frame);
}

export function columnParts({ columns }: Columns, frame: Frame): Part[] {
  if (columns.length === 0) return [];
  const width = roomOf(frame) / columns.length;
  const share = (2 * GUTTER) / columns.length;
  const cells = columns.map((blocks, index): Cell => {
    const margins = {
      top: 0,
      bottom: 0,
      left: Math.round(share * index),
      right: Math.round(share * (columns.length - 1 - index)),
    };
    return { margins, children: frame.flow(blocks, within(frame, width - margins.left - margins.right - 30)) };
  });
  return grid(
    columns.map(() => width),
    [{ cells }],
    frame,
  );
}
