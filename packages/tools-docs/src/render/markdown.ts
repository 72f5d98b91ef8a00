import type { Block, List, Note, Sheet, Table } from "../model/block.js";
import type { Document } from "../model/document.js";
import { type Slot, tableGrid } from "../model/inspect.js";
import { capitalised, chartLabel, chartRows, itemMarker, noteLabel, sheetRemarks, slideLabel } from "./labels.js";
import {
  escapeLineStarts,
  escapeText,
  fenceFor,
  inlineMarkdown,
  noteName,
  tableHead,
  tableRow,
} from "./markdown-inline.js";
import { gridRenderer } from "./markdown-sheet.js";

/** A document as compact GitHub-flavoured Markdown. */
export function toMarkdown({ title, subtitle, blocks }: Document): string {
  const front = paragraphs([title && `# ${line(title)}`, subtitle && prose(subtitle)]);
  return `${(front + blocks.map(markdownRenderer()).join("")).trim()}\n`;
}

/** Renders a document block by block, as it is read. Each result starts with the line ends that join it on. */
export function markdownRenderer(): (block: Block) => string {
  const grid = gridRenderer();
  const spaced = (text: string): string => (text ? `\n\n${text}` : "");
  return (block) => (block.type === "sheet" ? grid(block) + spaced(overGrid(block)) : spaced(oneBlock(block)));
}

const paragraphs = (texts: readonly (string | undefined)[]): string => texts.filter(Boolean).join("\n\n");
const flow = (blocks: readonly Block[]): string => paragraphs(blocks.map(oneBlock));
const line = (text: string): string => escapeText(text.replace(/\s+/g, " ").trim());
const prose = (text: string): string => escapeLineStarts(escapeText(text));
const bold = (text: string | undefined): string => (text ? `**${line(text)}**` : "");
const quoted = (text: string): string => text.replace(/^/gm, "> ");
const indented = (text: string, width: number): string => text.replace(/\n(?=.)/g, `\n${" ".repeat(width)}`);
const overGrid = (sheet: Sheet): string => paragraphs([...sheetRemarks(sheet).map(line), flow(sheet.blocks)]);

function oneBlock(block: Block): string {
  switch (block.type) {
    case "heading": {
      const text = inlineMarkdown(block.content).replace(/\s+/g, " ");
      return `${"#".repeat(block.level)} ${block.number ? `${line(block.number)} ` : ""}${text}`;
    }
    case "paragraph":
      return escapeLineStarts(inlineMarkdown(block.content));
    case "list":
      return block.items.map((_, index) => listItem(block, index)).join("\n");
    case "table":
      return paragraphs([bold(block.caption), table(block)]);
    case "code": {
      const fence = fenceFor(block.text, 3);
      return `${fence}${block.language?.replace(/[\s`]/g, "") ?? ""}\n${block.text}\n${fence}`;
    }
    case "quote":
      return quoted(flow(block.blocks));
    case "callout":
      return quoted(paragraphs([bold(block.title ?? capitalised(block.tone)), flow(block.blocks)]));
    case "highlight":
      return quoted(paragraphs([bold(block.title), flow(block.blocks)]));
    case "divider":
    case "page_break":
      return "---";
    case "image":
      return paragraphs([inlineMarkdown([block]), block.caption && prose(block.caption)]);
    case "kpis":
      return block.items
        .map(({ label, value, change }) => `- ${line(label)}: ${bold(value)}${change ? ` (${line(change)})` : ""}`)
        .join("\n");
    case "timeline":
      return block.items
        .map(({ when, title, text }) => `- ${bold(when)} ${line(title)}${text ? `: ${line(text)}` : ""}`)
        .join("\n");
    case "columns":
      return flow(block.columns.flat());
    case "chart":
      return paragraphs([line(chartLabel(block)), pipeTable(chartRows(block).map((row) => row.map(line)))]);
    case "note":
      return note(block);
    case "page":
      return paragraphs([`<!-- Page ${block.number} -->`, flow(block.blocks)]);
    case "slide":
      return paragraphs([
        `## ${line(slideLabel(block))}`,
        block.subtitle && prose(block.subtitle),
        flow(block.blocks),
        block.notes && quoted(`Notes: ${prose(block.notes)}`),
      ]);
    case "sheet":
      return markdownRenderer()(block).trim();
  }
}

function listItem(list: List, index: number): string {
  const { blocks = [], checked } = list.items[index] ?? {};
  const marker = itemMarker(list, index);
  // Markdown counts only in digits. Any other label follows a bullet, so that the nesting holds.
  const [bullet, label] = /^(-|\d{1,9}[.)])$/.test(marker) ? [marker, ""] : ["-", `${line(marker)} `];
  const box = checked === undefined ? "" : checked ? "[x] " : "[ ] ";
  const body = blocks.map((block, at) => (at === 0 ? "" : block.type === "list" ? "\n" : "\n\n") + oneBlock(block));
  return `${bullet} ${box}${label}${indented(body.join(""), bullet.length + 1)}`;
}

function note(block: Note): string {
  const body = flow(block.blocks);
  if (block.label && (block.kind === "footnote" || block.kind === "endnote")) {
    return `[^${noteName(block.label)}]: ${indented(body, 4)}`;
  }
  return quoted(`${line(noteLabel(block))}:${/^[|#-]/.test(body) ? "\n" : " "}${body}`);
}

function table(block: Table): string {
  return pipeTable(tableGrid(block).map((row) => row.map(slotMarkdown)));
}

/** Markdown has no merged cells, so an arrow points to where the cell begins. */
function slotMarkdown(slot: Slot | undefined): string {
  if (!slot) return "";
  if (slot.fromAbove || slot.fromLeft) return slot.fromAbove ? "↑" : "←";
  return insideCell(slot.cell.blocks);
}

function insideCell(blocks: readonly Block[]): string {
  const shown = blocks.map((block) => {
    if (block.type === "paragraph" || (block.type === "heading" && !block.number)) return inlineMarkdown(block.content);
    return block.type === "table" ? nestedTable(block) : oneBlock(block);
  });
  return shown.filter(Boolean).join("\n");
}

function nestedTable({ rows }: Table): string {
  const span = (name: string, count = 1): string => (count > 1 ? ` ${name}=${count}` : "");
  const cells = rows.map((row) =>
    row.map((cell) => `<td${span("colspan", cell.colSpan)}${span("rowspan", cell.rowSpan)}>${insideCell(cell.blocks)}`),
  );
  return `<table>${cells.map((row) => `<tr>${row.join("")}`).join("")}</table>`;
}

function pipeTable(rows: readonly string[][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) return "";
  const head = Array.from({ length: width }, (_, column) => rows[0]?.[column] ?? "");
  return [tableHead(head), ...rows.slice(1).map(tableRow)].join("\n");
}
