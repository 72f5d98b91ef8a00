import type { Block, List, ListItem, Table, TableCell } from "../model/block.js";
import { textTable } from "../model/build.js";
import { escapeHtml, imageHtml, inlineHtml, tag, textTag } from "./html-inline.js";
import { gridHtml } from "./html-sheet.js";
import { chartLabel, chartRows, noteLabel, sheetLabel, sheetRemarks } from "./labels.js";

/** Draws a block in another way, at any depth. It returns undefined to leave the block to the default. */
export type HtmlOverride = (block: Block) => string | undefined;

/** Blocks as HTML with class names and no styles. All text is escaped, and nothing in it loads or runs. */
export function htmlBody(blocks: readonly Block[], override?: HtmlOverride): string {
  const flow: Flow = (inner) => inner.map((block) => override?.(block) ?? oneBlock(block, flow)).join("\n");
  return flow(blocks);
}

type Flow = (blocks: readonly Block[]) => string;

const div = (className: string, ...html: string[]): string => tag("div", { class: className }, html.join(""));
const aligned = (align: string | undefined): string | undefined => align && `align-${align}`;

function oneBlock(block: Block, flow: Flow): string {
  switch (block.type) {
    case "heading": {
      const number = block.number ? `${textTag("span", "heading-number", block.number)} ` : "";
      return tag(`h${Number(block.level)}`, {}, number + inlineHtml(block.content));
    }
    case "paragraph":
      return tag("p", { class: aligned(block.align) }, inlineHtml(block.content));
    case "list":
      return list(block, flow);
    case "table":
      return table(block, flow);
    case "code": {
      const language = block.language && `language-${block.language}`;
      return tag("pre", { class: "code" }, tag("code", { class: language }, escapeHtml(block.text)));
    }
    case "quote":
      return tag("blockquote", {}, flow(block.blocks));
    case "callout":
      return div(`callout callout-${block.tone}`, textTag("p", "callout-title", block.title), flow(block.blocks));
    case "highlight":
      return div("highlight", textTag("p", "highlight-title", block.title), flow(block.blocks));
    case "divider":
      return "<hr>";
    case "page_break":
      return div("page-break");
    case "image":
      return tag("figure", { class: "image" }, imageHtml(block) + textTag("figcaption", undefined, block.caption));
    case "kpis": {
      const cards = block.items.map(({ label, value, change, verdict }) =>
        div(
          "kpi",
          textTag("div", "kpi-label", label),
          textTag("div", "kpi-value", value),
          textTag("div", verdict ? `kpi-change kpi-${verdict}` : "kpi-change", change),
        ),
      );
      return div("kpis", ...cards);
    }
    case "timeline": {
      const steps = block.items.map(
        ({ when, title, text }) =>
          textTag("div", "timeline-when", when) +
          textTag("div", "timeline-title", title) +
          textTag("div", "timeline-text", text),
      );
      return tag("ol", { class: "timeline" }, steps.map((step) => tag("li", {}, step)).join("\n"));
    }
    case "columns":
      return div("columns", ...block.columns.map((column) => div("column", flow(column))));
    case "chart": {
      const caption = textTag("figcaption", undefined, chartLabel(block));
      return tag("figure", { class: "chart" }, caption + table(textTable(chartRows(block)), flow));
    }
    case "note": {
      const attributes = { class: `note note-${block.kind}`, id: block.label && `note-${block.label}` };
      return tag("aside", attributes, textTag("div", "note-label", noteLabel(block)) + flow(block.blocks));
    }
    case "page":
      return tag("section", { class: "page", "data-number": block.number }, flow(block.blocks));
    case "slide": {
      const html = [
        textTag("h2", "slide-title", block.title),
        textTag("p", "slide-subtitle", block.subtitle),
        flow(block.blocks),
        textTag("aside", "note slide-notes", block.notes),
        block.hidden ? textTag("p", "remark", "Hidden slide") : "",
      ];
      return tag("section", { class: "slide", "data-number": block.number }, html.join(""));
    }
    case "sheet": {
      const name = block.bare ? "" : textTag("h2", "sheet-name", sheetLabel(block));
      const remarks = sheetRemarks({ ...block, merges: [] }).map((remark) => textTag("p", "remark", remark));
      return tag("section", { class: "sheet" }, name + gridHtml(block) + remarks.join("") + flow(block.blocks));
    }
  }
}

/** The first paragraph of an item or a cell needs no element of its own. */
function tight(blocks: readonly Block[], flow: Flow): string {
  const [first, ...rest] = blocks;
  return first?.type === "paragraph" ? inlineHtml(first.content) + flow(rest) : flow(blocks);
}

function list({ ordered, start, items }: List, flow: Flow): string {
  const item = ({ marker, checked, blocks }: ListItem): string => {
    const label = checked === undefined ? marker : checked ? "☑" : "☐";
    if (!label) return tag("li", {}, tight(blocks, flow));
    const attributes = { class: checked === undefined ? "marked" : "task", style: "list-style:none" };
    return tag("li", attributes, `${textTag("span", "marker", label)} ${tight(blocks, flow)}`);
  };
  return tag(ordered ? "ol" : "ul", { start: ordered ? start : undefined }, items.map(item).join("\n"));
}

function table({ rows, header, caption }: Table, flow: Flow): string {
  const row = (cells: TableCell[], index: number): string => {
    const html = cells.map(({ colSpan, rowSpan, align, blocks }) => {
      const attributes = { class: aligned(align), colspan: colSpan, rowspan: rowSpan };
      return tag(header && index === 0 ? "th" : "td", attributes, tight(blocks, flow));
    });
    return tag("tr", {}, html.join(""));
  };
  const lines = rows.map(row);
  // A cell cannot span from the head into the body.
  const hasHead = header && rows[0]?.every(({ rowSpan = 1 }) => rowSpan === 1);
  const head = hasHead ? tag("thead", {}, lines.shift() ?? "") : "";
  const html = textTag("caption", undefined, caption) + head + tag("tbody", {}, lines.join("\n"));
  return tag("table", { class: "table" }, html);
}
