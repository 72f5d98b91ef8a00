import { errorMessage } from "@keelson/core";
import { isMissing, parseFigure } from "@keelson/tables";
import type { Token } from "markdown-it";
import type { Block, ListItem, Table, TableCell } from "../model/block.js";
import { inlineText } from "../model/inspect.js";
import { chart, kpis, timeline } from "./data-blocks.js";
import { plainText, toInlines, toneOf, type Warn } from "./inline.js";
import { markdown } from "./syntax.js";

/** A token with those that stand between it and its closing token. */
export interface Node {
  token: Token;
  children: Node[];
}

export const toBlocks = (nodes: readonly Node[], warn: Warn): Block[] => nodes.flatMap((node) => toBlock(node, warn));

function toBlock(node: Node, warn: Warn): Block | Block[] {
  const { token, children } = node;
  switch (token.type) {
    case "heading_open":
      return { type: "heading", level: Number(token.tag.slice(1)), content: toInlines(children[0]?.token, warn) };
    case "paragraph_open":
      return paragraph(children[0]?.token, warn);
    case "bullet_list_open":
    case "ordered_list_open": {
      const start = token.attrGet("start");
      const items = children.map((item) => listItem(item, warn));
      return { type: "list", ordered: token.tag === "ol", ...(start !== null && { start: Number(start) }), items };
    }
    case "blockquote_open":
      return quote(children, warn);
    case "table_open":
      return table(node, warn);
    case "fence": {
      const language = token.info.trim().split(/\s/)[0];
      return dataBlock(token, warn) ?? { type: "code", text: token.content.trimEnd(), ...(language && { language }) };
    }
    case "container_open":
      return dataBlock(token, warn) ?? container(node, warn);
    case "footnote_reference_open":
      return { type: "note", kind: "footnote", label: token.meta.label, blocks: toBlocks(children, warn) };
    case "hr":
      return { type: "divider" };
    case "page_break":
      return { type: "page_break" };
    default:
      return [];
  }
}

/** A paragraph of nothing but images gives each a block of its own. */
function paragraph(token: Token | undefined, warn: Warn): Block[] {
  const content = toInlines(token, warn);
  const shown = content.filter((inline) => inline.type !== "text" || inline.text.trim());
  return shown.every((inline) => inline.type === "image") ? shown : [{ type: "paragraph", content }];
}

/** Takes a mark off the start of the first paragraph. */
function takeMark(nodes: readonly Node[], mark: RegExp): RegExpExecArray | undefined {
  const inline = nodes[0]?.token.type === "paragraph_open" ? nodes[0].children[0]?.token : undefined;
  const match = inline && mark.exec(inline.content);
  if (!match) return undefined;
  inline.content = inline.content.slice(match[0].length);
  inline.children = markdown.parseInline(inline.content, inline.meta)[0]?.children ?? [];
  return match;
}

function listItem({ children }: Node, warn: Warn): ListItem {
  const box = takeMark(children, /^\[([ xX])\]\s+/)?.[1];
  return { ...(box && { checked: box !== " " }), blocks: toBlocks(children, warn) };
}

function quote(children: readonly Node[], warn: Warn): Block {
  const [, word, title = ""] = takeMark(children, /^\[!(\w+)\](.*)\n?/) ?? [];
  const blocks = toBlocks(children, warn);
  return word
    ? { type: "callout", tone: toneOf(word) ?? "info", ...titled(title, warn), blocks }
    : { type: "quote", blocks };
}

function titled(info: string, warn: Warn): { title?: string } {
  const title = plainText(info.trim().replace(/^(?:title=)?["[](.*)["\]]$/, "$1"), warn);
  return title ? { title } : {};
}

function table({ children }: Node, warn: Warn): Table {
  const rows = children
    .flatMap((part) => part.children)
    .map((row) =>
      row.children.map(({ token, children: [inline] }): TableCell => {
        const align = (["left", "center", "right"] as const).find((side) => token.attrGet("style")?.endsWith(side));
        const content = toInlines(inline?.token, warn);
        return { ...(align && { align }), blocks: content.length > 0 ? [{ type: "paragraph", content }] : [] };
      }),
    );
  alignFigures(rows);
  return { type: "table", header: true, rows };
}

/** A column of figures lines up on the right, unless the author chose. The first column holds labels, such as years. */
function alignFigures(rows: readonly TableCell[][]): void {
  const textOf = (cell: TableCell | undefined): string =>
    cell?.blocks[0]?.type === "paragraph" ? inlineText(cell.blocks[0].content) : "";
  for (let column = 1; column < (rows[0]?.length ?? 0); column++) {
    const texts = rows.slice(1).map((row) => textOf(row[column]));
    if (texts.every(isMissing) || !texts.every((text) => isMissing(text) || parseFigure(text))) continue;
    for (const cell of rows.flatMap((row) => row[column] ?? [])) cell.align ??= "right";
  }
}

function nameAndInfo(token: Token): [name: string, info: string] {
  const [, name = "", info = ""] = /^([\w-]*)[\s:]*(.*)$/.exec(token.info.trim()) ?? [];
  return [name.toLowerCase(), info];
}

/** These hold data rather than prose, so a code fence serves as well as `:::`. */
function dataBlock(token: Token, warn: Warn): Block | undefined {
  const [name, info] = nameAndInfo(token);
  try {
    if (name === "chart") return chart(info, token.content, warn);
    if (name === "kpi" || name === "kpis") return kpis(token.content, warn);
    return name === "timeline" ? timeline(token.content, warn) : undefined;
  } catch (cause) {
    throw new Error(`markdown, the ${name} at line ${(token.map?.[0] ?? 0) + 1}: ${errorMessage(cause)}`, { cause });
  }
}

function container({ token, children }: Node, warn: Warn): Block | Block[] {
  const [name, info] = nameAndInfo(token);
  if (name === "columns") return columns(children, warn);
  const blocks = toBlocks(children, warn);
  if (name === "column") return blocks;
  if (name === "notes") return { type: "note", kind: "comment", blocks };
  if (name === "callout") {
    const [, first = "", rest = ""] = /^(\w*)(.*)$/.exec(info) ?? [];
    return { type: "callout", tone: toneOf(first) ?? "info", ...titled(toneOf(first) ? rest : info, warn), blocks };
  }
  const tone = toneOf(name);
  if (tone) return { type: "callout", tone, ...titled(info, warn), blocks };
  if (name !== "highlight") {
    warn(
      `":::${name}" became a highlight. Known: info, tip, warning, danger, highlight, kpi, timeline, columns, chart.`,
    );
  }
  return { type: "highlight", ...titled(info, warn), blocks };
}

/** Columns are parted by `|||` or `---`, or each is a `::: column`. */
function columns(children: readonly Node[], warn: Warn): Block {
  const groups: Node[][] = [[]];
  for (const node of children) {
    if (node.token.type === "column_break" || node.token.type === "hr") groups.push([]);
    else if (node.token.type === "container_open" && nameAndInfo(node.token)[0] === "column") groups.push([node], []);
    else groups.at(-1)?.push(node);
  }
  return { type: "columns", columns: groups.filter((group) => group.length > 0).map((group) => toBlocks(group, warn)) };
}
