import { Bookmark, type IParagraphOptions, Paragraph } from "docx";
import { hasData } from "../../chart/drawable.js";
import type { Block, BlockOf, Note, Sheet, Slide } from "../../model/block.js";
import { heading, paragraph } from "../../model/build.js";
import { cellText, cellValue, inlineText } from "../../model/inspect.js";
import { chartLabel, noteLabel } from "../../render/labels.js";
import { slugOf } from "../../report/report.js";
import { boxParts, columnParts, kpiParts, timelineParts } from "./boxes.js";
import { chartRun } from "./chart.js";
import { type Frame, line, type Part } from "./frame.js";
import { listParts } from "./lists.js";
import { imageRuns, runsOf, textParagraph, textRuns } from "./runs.js";
import { tableParts } from "./table.js";

export function flow(blocks: readonly Block[], frame: Frame): Part[] {
  return blocks.flatMap((block, index) => {
    // A break that is part of the next paragraph can never leave an empty page.
    if (block.type === "page_break" && takesBreak(blocks[index + 1] ?? paragraph(""))) return [];
    return oneBlock(block, frame, blocks[index - 1]?.type === "page_break" || undefined);
  });
}

const takesBreak = ({ type }: Block): boolean => type === "heading" || type === "paragraph";

function oneBlock(block: Block, frame: Frame, pageBreakBefore: true | undefined): Part[] {
  const placed = (options: IParagraphOptions): Paragraph =>
    new Paragraph({ indent: frame.indent ? { left: frame.indent } : undefined, keepNext: frame.keepNext, ...options });
  switch (block.type) {
    case "heading":
      return [headingParagraph(block, frame, pageBreakBefore)];
    case "paragraph": {
      const alignment = block.align ?? frame.align;
      return [placed({ style: frame.style, alignment, pageBreakBefore, children: runsOf(block.content, frame) })];
    }
    case "list":
      return listParts(block, frame);
    case "table":
      return tableParts(block, frame);
    case "code":
      return [placed({ style: "SourceCode", children: textRuns(block.text) })];
    case "quote":
      return flow(block.blocks, { ...frame, style: "Quote" });
    case "callout":
    case "highlight":
      return boxParts(block, frame);
    case "kpis":
      return kpiParts(block, frame);
    case "timeline":
      return timelineParts(block, frame);
    case "columns":
      return columnParts(block, frame);
    case "divider":
      return [
        placed({
          style: "AfterTable",
          spacing: { after: 240 },
          border: { bottom: line(frame.report.theme.colors.border, 6) },
        }),
      ];
    case "page_break":
      return [new Paragraph({ style: "AfterTable", pageBreakBefore: true })];
    case "image": {
      const picture = placed({ style: "Figure", keepNext: Boolean(block.caption), children: imageRuns(block, frame) });
      return block.caption ? [picture, textParagraph(block.caption, "Caption")] : [picture];
    }
    case "chart":
      return [
        placed({ style: "Figure", children: hasData(block) ? [chartRun(block, frame)] : textRuns(chartLabel(block)) }),
      ];
    case "note":
      return noteParts(block, frame);
    case "page":
      return flow(block.blocks, frame);
    case "slide":
      return slideParts(block, frame);
    case "sheet":
      return flow(sheetBlocks(block), frame);
  }
}

function headingParagraph(block: BlockOf<"heading">, frame: Frame, pageBreakBefore: true | undefined): Paragraph {
  const runs = [...(block.number ? textRuns(`${block.number} `) : []), ...runsOf(block.content, frame)];
  const id = frame.anchors.get(slugOf(inlineText(block.content)));
  const children = id && !frame.shared.marked.has(id) ? [new Bookmark({ id, children: runs })] : runs;
  if (id) frame.shared.marked.add(id);
  return new Paragraph({ style: `Heading${block.level}`, pageBreakBefore, children });
}

/** A note that is cited has become a footnote. Any other stays where it stands, in small type. */
function noteParts(note: Note, frame: Frame): Part[] {
  if (frame.notes.get(note.label ?? "") === note) return [];
  return [
    textParagraph(noteLabel(note), "Remark", { bold: true }),
    ...flow(note.blocks, { ...frame, style: "Remark" }),
  ];
}

function slideParts({ title, subtitle, blocks, notes }: Slide, frame: Frame): Part[] {
  const head = [...(title ? [heading(1, title)] : []), ...(subtitle ? [paragraph(subtitle)] : [])];
  return [...flow([...head, ...blocks], frame), ...(notes ? [textParagraph(notes, "Remark")] : [])];
}

function sheetBlocks({ name, bare, rows, blocks }: Sheet): Block[] {
  const cells = rows.map((row) =>
    Array.from(row.cells, (cell) => ({
      blocks: [paragraph(cellText(cell))],
      align: typeof cellValue(cell) === "number" ? ("right" as const) : undefined,
    })),
  );
  return [...(bare ? [] : [heading(1, name)]), { type: "table", header: true, rows: cells }, ...blocks];
}
