import { hasData } from "../../chart/drawable.js";
import { chartSvg } from "../../chart/svg.js";
import type { Block, BlockOf } from "../../model/block.js";
import { textTable } from "../../model/build.js";
import { greatest } from "../../model/greatest.js";
import { inlineText, walkBlocks } from "../../model/inspect.js";
import { type HtmlOverride, htmlBody } from "../../render/html.js";
import { escapeHtml, inlineHtml, tag, textTag } from "../../render/html-inline.js";
import { chartRows } from "../../render/labels.js";
import { liftTitle, type Report, slugOf, wordsFor } from "../../report/report.js";
import { textWidth } from "../../theme/text-width.js";
import { styleSheet } from "./style.js";

/** In pixels. Charts are drawn for the room that they have, so that their text keeps its size. */
const TEXT_WIDTH = 700;
const MIN_CHART_WIDTH = 280;
const ROOMY_COLUMNS = 6;
const NUMBERED_LEVELS = 3;
const POLICY = "default-src 'none';img-src data:;style-src 'unsafe-inline'";

type Outline = Map<Block, { id: string; number?: string; level: number; text: string }>;

/** One page that loads nothing and runs nothing. */
export function reportHtml(source: Report): string {
  const report = { ...source, ...liftTitle(source, true) };
  const outline = outlineOf(report);
  const head = [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    tag("title", {}, escapeHtml(report.name || "Document")),
    tag("style", {}, styleSheet(report)),
  ];
  const body = [
    running(report.header),
    front(report),
    report.toc ? contents(report, outline) : "",
    tag("main", {}, htmlBody(report.blocks, drawer(report, outline, TEXT_WIDTH))),
    running(report.footer),
  ];
  const html = `\n${tag("head", {}, head.join("\n"))}\n${tag("body", {}, body.join("\n"))}\n`;
  return `<!doctype html>\n${tag("html", { lang: report.language }, html)}\n`;
}

/** A screen has no pages, so text that counts them shows only in print. */
const running = (text: string): string => (/\{pages?\}/.test(text) ? "" : textTag("p", "running", text));

function front({ title, subtitle, author, date, cover }: Report): string {
  const byline = [author, date].filter(Boolean).join(cover ? "\n" : " · ");
  const html = textTag("h1", undefined, title) + textTag("p", "subtitle", subtitle) + textTag("p", "byline", byline);
  return html && tag("header", { class: cover ? "front cover" : "front" }, html);
}

function outlineOf({ blocks, numbered }: Report): Outline {
  const outline: Outline = new Map();
  const uses = new Map<string, number>();
  let counts: number[] = [];
  for (const block of walkBlocks(blocks)) {
    if (block.type !== "heading") continue;
    const { level } = block;
    const text = inlineText(block.content);
    const slug = slugOf(text) || "section";
    let id = slug;
    while (uses.has(id)) {
      id = `${slug}-${uses.get(slug)}`;
      uses.set(slug, (uses.get(slug) ?? 0) + 1);
    }
    uses.set(id, 1);
    counts = Array.from({ length: level }, (_, at) => (at === level - 1 ? (counts[at] ?? 0) + 1 : (counts[at] ?? 1)));
    const number = numbered && level <= NUMBERED_LEVELS ? counts.join(".") : block.number;
    outline.set(block, { id, number, level, text });
  }
  return outline;
}

const numberHtml = (number: string | undefined): string =>
  number ? `${textTag("span", "heading-number", number)} ` : "";

function contents(report: Report, outline: Outline): string {
  const entries = [...outline.values()]
    .filter(({ level }) => level <= NUMBERED_LEVELS)
    .map(({ id, number, level, text }) =>
      tag("li", { class: `entry-${level}` }, tag("a", { href: `#${id}` }, numberHtml(number) + escapeHtml(text))),
    );
  const title = textTag("p", "toc-title", wordsFor(report).contents);
  return tag("nav", { class: "toc" }, title + tag("ol", {}, entries.join("\n")));
}

/** In rems: room for the longest figure, and enough that five or six cards make two even rows. */
function cardWidth({ items }: BlockOf<"kpis">): number {
  const longest = greatest(items.map(({ value }) => textWidth(value)));
  return Math.ceil(Math.max(longest * 1.8 + 2, items.length === 5 || items.length === 6 ? 13 : 9));
}

/** Draws the blocks that the plain renderer would leave plainer. */
function drawer(report: Report, outline: Outline, width: number): HtmlOverride {
  const heading = (block: BlockOf<"heading">): string => {
    const { id, number } = outline.get(block) ?? {};
    const name = `h${Math.min(block.level + (report.title ? 1 : 0), 6)}`;
    return tag(name, { id, class: `level-${block.level}` }, numberHtml(number) + inlineHtml(block.content));
  };
  const draw: HtmlOverride = (block) => {
    switch (block.type) {
      case "heading":
        return heading(block);
      case "table":
        return tag(
          "div",
          { class: (block.rows[0]?.length ?? 0) > ROOMY_COLUMNS ? "scroll dense" : "scroll" },
          htmlBody([block], (inner) => (inner === block ? undefined : draw(inner))),
        );
      case "kpis":
        return tag("div", { style: `--card:${cardWidth(block)}rem` }, htmlBody([block]));
      case "callout":
        return block.title ? undefined : htmlBody([{ ...block, title: wordsFor(report)[block.tone] }], draw);
      case "columns": {
        const narrower = drawer(report, outline, Math.max(width / block.columns.length - 10, MIN_CHART_WIDTH));
        const columns = block.columns.map((column) => tag("div", { class: "column" }, htmlBody(column, narrower)));
        return tag("div", { class: "columns" }, columns.join(""));
      }
      case "note": {
        if (block.kind !== "footnote" || !block.label) return undefined;
        const html = textTag("div", "note-label", block.label) + tag("div", {}, htmlBody(block.blocks, draw));
        return tag("aside", { class: "note", id: `note-${block.label}` }, html);
      }
      case "chart": {
        if (!hasData(block)) return undefined;
        // Screen readers, and whoever reads the file back, get the figures as a table.
        const data = tag("div", { class: "chart-data" }, htmlBody([textTable(chartRows(block))]));
        return tag("figure", { class: "chart" }, chartSvg(block, report.theme, Math.round(width)) + data);
      }
      default:
        return undefined;
    }
  };
  return draw;
}
