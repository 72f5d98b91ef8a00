import type { Block, List, ListItem } from "../../model/block.js";
import { heading } from "../../model/build.js";
import type { Inline } from "../../model/inline.js";
import { walkBlocks } from "../../model/inspect.js";
import { bounded, child, children, descendants, type XmlElement } from "../../ooxml/xml.js";
import { numeral } from "../../read/numerals.js";
import { type Format, formatted, isBlank } from "../../read/runs.js";
import { checkedTable, MAX_SPAN, spanning } from "../../read/table-size.js";
import { parseHtml } from "./html-tree.js";

const names = (list: string): Set<string> => new Set(list.split(" "));
const UNSEEN = names("title script style template iframe object datalist annotation rp");
const CONTAINERS = names(
  "p div section article header footer main nav aside address figure figcaption dl dt dd details summary form fieldset legend center caption body li tr td th",
);
const FORMATS = new Map<string, Format>([
  ...["b", "strong"].map((name): [string, Format] => [name, { bold: true }]),
  ...["i", "em"].map((name): [string, Format] => [name, { italic: true }]),
  ...["s", "strike", "del"].map((name): [string, Format] => [name, { strike: true }]),
  ...["code", "kbd", "samp"].map((name): [string, Format] => [name, { code: true }]),
  ["u", { underline: true }],
  ["mark", { highlight: true }],
  ["sub", { script: "sub" }],
  ["sup", { script: "super" }],
]);
const NUMERALS = new Map(Object.entries({ a: "lowerLetter", A: "upperLetter", i: "lowerRoman", I: "upperRoman" }));

export function readHtml(html: string): Block[] {
  const root = parseHtml(html);
  const blocks = flowOf(root, {});
  const title = descendants(root, "title", "svg")
    .find(({ name }) => name === "title")
    ?.text.replace(/\s+/g, " ")
    .trim();
  const hasOwnTitle = [...walkBlocks(blocks)].some((block) => block.type === "heading" && block.level === 1);
  return title && !hasOwnTitle ? [heading(1, title), ...blocks] : blocks;
}

/** What an element holds. Text between its blocks becomes paragraphs. */
function flowOf(container: XmlElement, outer: Format): Block[] {
  const blocks: Block[] = [];
  let content: Inline[] = [];
  const endParagraph = (): void => {
    const last = content.at(-1);
    if (last?.type === "text") last.text = last.text.trimEnd();
    if (!isBlank(content)) blocks.push({ type: "paragraph", content });
    content = [];
  };
  const addText = (raw: string, format: Format): void => {
    const last = content.at(-1);
    const isAfterSpace = !last || (last.type === "text" && /[ \n]$/.test(last.text));
    const text = raw.replace(/\s+/g, " ").replace(/^ /, isAfterSpace ? "" : " ");
    if (text) content.push(formatted(text, format));
  };
  const visit = (parent: XmlElement, format: Format): void => {
    addText(parent.text, format);
    for (const node of parent.children) {
      const own = { ...format, ...styleOf(node) };
      const made = blocksFor(node, own);
      const inline = inlineFor(node);
      if (made) {
        endParagraph();
        for (const block of made) blocks.push(block);
      } else if (inline) content.push(inline);
      else if (!UNSEEN.has(node.name)) {
        visit(node, { ...own, ...FORMATS.get(node.name), ...(node.name === "a" && { href: node.attributes.href }) });
      }
      addText(node.tail, format);
    }
  };
  visit(container, outer);
  endParagraph();
  return blocks;
}

/** What an element's own attributes do to the meaning of its text. Style sheets are not applied. */
function styleOf({ attributes }: XmlElement): Format {
  const { style = "" } = attributes;
  const position = /vertical-align: *(super|sub)/i.exec(style)?.[1]?.toLowerCase() as Format["script"];
  return {
    ...(("hidden" in attributes || /display: *none|visibility: *hidden/i.test(style)) && { hidden: true }),
    ...(/line-through/i.test(style) && { strike: true }),
    ...(position && { script: position }),
  };
}

function inlineFor(node: XmlElement): Inline | undefined {
  const { name, attributes } = node;
  if (name === "select") return formatted(`${chosenIn(node)} `, {});
  if (name === "rt") return formatted(`(${rawText(node).trim()})`, {});
  if (name === "br") return formatted("\n", {});
  if (name === "img") return attributes.alt === "" ? undefined : { type: "image", alt: attributes.alt ?? "" };
  if (name !== "input" || attributes.type === "hidden" || attributes.type === "password") return undefined;
  const isBox = attributes.type === "checkbox" || attributes.type === "radio";
  return formatted(`${isBox ? ("checked" in attributes ? "☒" : "☐") : (attributes.value ?? "")} `, {});
}

/** What a drop-down list shows. */
function chosenIn(select: XmlElement): string {
  const options = descendants(select, "option");
  const chosen = options.filter(({ attributes }) => "selected" in attributes);
  return (chosen.length > 0 ? chosen : options.slice(0, 1)).map(({ text }) => text.trim()).join(", ");
}

/** Undefined for an element that is part of a line. */
function blocksFor(node: XmlElement, format: Format): Block[] | undefined {
  const { name } = node;
  if (CONTAINERS.has(name)) return flowOf(node, format);
  if (/^h[1-6]$/.test(name)) {
    const [first, ...rest] = flowOf(node, format);
    if (first?.type !== "paragraph") return [first ?? [], rest].flat();
    return [{ type: "heading", level: Number(name.charAt(1)), content: first.content }, ...rest];
  }
  if (name === "ul" || name === "ol") return [listOf(node, format)];
  if (name === "table") return tableOf(node, format);
  if (name === "blockquote") return [{ type: "quote", blocks: flowOf(node, format) }];
  if (name === "pre") return [{ type: "code", text: rawText(node).replace(/^\n/, "").trimEnd() }];
  return name === "hr" ? [{ type: "divider" }] : undefined;
}

const rawText = (node: XmlElement): string =>
  (node.name === "br" ? "\n" : node.text) + node.children.map((inner) => rawText(inner) + inner.tail).join("");

function listOf(list: XmlElement, format: Format): List {
  const ordered = list.name === "ol";
  const step = "reversed" in list.attributes ? -1 : 1;
  const first = list.attributes.start ?? String(step > 0 ? 1 : children(list, "li").length);
  let count = bounded(first, 0, 1e9) - step;
  const items: ListItem[] = [];
  for (const node of list.children) {
    const blocks = flowOf({ ...list, text: items.length > 0 ? "" : list.text, children: [node] }, format);
    const last = items.at(-1);
    // Editors put a nested list beside its item, not inside it.
    if (node.name !== "li" && last) last.blocks = last.blocks.concat(blocks);
    else if (node.name === "li" || blocks.length > 0) {
      count = node.attributes.value ? bounded(node.attributes.value, 0, 1e9) : count + step;
      items.push(
        ordered ? { marker: `${numeral(count, NUMERALS.get(list.attributes.type ?? ""))}.`, blocks } : { blocks },
      );
    }
  }
  return { type: "list", ordered, items };
}

function tableOf(table: XmlElement, format: Format): Block[] {
  // Older pages put the foot before the body, as HTML 4 asked.
  const footLast = table.children.toSorted((a, b) => Number(a.name === "tfoot") - Number(b.name === "tfoot"));
  const rows = descendants({ ...table, children: footLast }, "tr").map((row) =>
    descendants(row, "td", "th").map((cell) => {
      const { colspan, rowspan } = cell.attributes;
      return spanning(
        flowOf(cell, { ...format, ...styleOf(row), ...styleOf(cell) }),
        bounded(colspan, 1, MAX_SPAN),
        bounded(rowspan, 1, MAX_SPAN),
      );
    }),
  );
  const caption = child(table, "caption");
  if (rows.length === 0) return flowOf(table, format);
  return [...(caption ? flowOf(caption, format) : []), checkedTable(rows)];
}
