// The paragraphs, lists and tables that every kind of OpenDocument file shares.
import type { Block, List, Note, TableCell } from "../model/block.js";
import type { Inline } from "../model/inline.js";
import { bounded, child, children, descendants, type XmlElement } from "../ooxml/xml.js";
import { numeral } from "../read/numerals.js";
import { type Format, formatted, isBlank } from "../read/runs.js";
import { checkedTable, MAX_SPAN, spanning } from "../read/table-size.js";
import type { Styles } from "./styles.js";

/** What reading needs, and gathers. */
export interface Reading {
  styles: Styles;
  notes: Note[];
  /** The tracked changes, by id. */
  changes: Map<string | undefined, XmlElement | undefined>;
  /** How far the headings, and each list style, have counted. */
  counts: Map<string | undefined, number[]>;
  isInserted?: boolean;
}

const NUMERALS = new Map(
  Object.entries({
    a: "lowerLetter",
    A: "upperLetter",
    i: "lowerRoman",
    I: "upperRoman",
    가: "ganada",
    "①": "decimalEnclosedCircle",
  }),
);
const UNSEEN = [
  "tracked-changes",
  "notes",
  "forms",
  "title",
  "desc",
  "note-citation",
  "image",
  "annotation",
  "index-title-template",
];
const MAX_SPACES = 20;

export function readBlocks(
  container: XmlElement | undefined,
  reading: Reading,
  outer: Format = {},
  list?: { name?: string; level: number },
): Block[] {
  return (container?.children ?? []).flatMap((node): Block[] => {
    const { name, attributes } = node;
    if (name === "p" || name === "h") return readParagraph(node, reading, outer);
    if (name === "list")
      return readList(node, reading, attributes["style-name"] ?? list?.name ?? "", list ? list.level + 1 : 0);
    if (name === "table") return [readTable(node, reading)];
    if (name === "annotation") addNote(node, node, "comment", reading);
    if (name === "image" && container?.children[0] === node) return [{ type: "image", alt: descriptionOf(container) }];
    if (UNSEEN.includes(name)) return [];
    return readBlocks(node, reading, attributes.display === "none" ? { ...outer, hidden: true } : outer, list);
  });
}

const descriptionOf = (frame: XmlElement): string => (child(frame, "desc") ?? child(frame, "title"))?.text ?? "";

function readParagraph(node: XmlElement, reading: Reading, outer: Format): Block[] {
  const level = bounded(node.attributes["outline-level"], 1, 10);
  // A heading's weight comes with its level, and needs no mark.
  const own = {
    ...outer,
    ...reading.styles.format(node.attributes["style-name"]),
    ...(node.name === "h" && { bold: false, italic: false }),
  };
  const floating: Block[] = [];
  const content = inlinesOf(node, own, reading, floating);
  if (isBlank(content)) return floating;
  if (node.name === "p") return [{ type: "paragraph", content }, ...floating];
  return [
    { type: "heading", level: Math.min(level, 6), number: count(undefined, level - 1, reading), content },
    ...floating,
  ];
}

export function inlinesOf(parent: XmlElement, format: Format, reading: Reading, floating: Block[]): Inline[] {
  const run = (text: string): Inline[] =>
    text
      ? [formatted(text, { ...format, change: format.change ?? (reading.isInserted ? "inserted" : undefined) })]
      : [];
  const inside = (node: XmlElement): Inline[] => {
    const { name, attributes } = node;
    const change = reading.changes.get(attributes["change-id"]);
    if (name === "s") return run(" ".repeat(bounded(attributes.c, 1, MAX_SPACES)));
    if (name === "tab" || name === "line-break") return run(name === "tab" ? "\t" : "\n");
    if (name === "ruby-text") return run(`(${node.text})`);
    if (name === "note" || name === "annotation") {
      const kind = name === "annotation" ? "comment" : attributes["note-class"] === "endnote" ? "endnote" : "footnote";
      return [{ type: "note_ref", label: addNote(node, child(node, "note-body") ?? node, kind, reading) }];
    }
    if (name === "change") {
      reading.changes.delete(attributes["change-id"]);
      const paragraphs = (change?.children ?? []).filter((inner) => inner.name !== "change-info");
      return paragraphs.flatMap((inner) => inlinesOf(inner, { change: "deleted" }, reading, floating));
    }
    if (name.startsWith("change-")) reading.isInserted = name === "change-start" && change?.name === "insertion";
    if (attributes["anchor-type"] || name === "frame") {
      floating.push(...readBlocks(node, reading));
      return [];
    }
    return inlinesOf(
      node,
      {
        ...format,
        ...reading.styles.format(attributes["style-name"]),
        ...(attributes.href && { href: attributes.href }),
      },
      reading,
      floating,
    );
  };
  const collapsed = (text: string): Inline[] => run(text.replace(/[ \t\r\n]+/g, " "));
  return [...collapsed(parent.text), ...parent.children.flatMap((node) => [...inside(node), ...collapsed(node.tail)])];
}

/** It returns the note's label. */
function addNote(node: XmlElement, body: XmlElement, kind: Note["kind"], reading: Reading): string {
  const label = `${kind === "footnote" ? "" : kind.charAt(0)}${reading.notes.length + 1}`;
  const note: Note = { type: "note", kind, label, author: child(node, "creator")?.text, blocks: [] };
  reading.notes.push(note);
  note.blocks = readBlocks(body, reading);
  return label;
}

/** The next marker of a list style, or with no name of the headings. A bullet has none. */
function count(name: string | undefined, level: number, { styles, counts }: Reading): string | undefined {
  const attributesAt = (at: number): XmlElement["attributes"] => styles.listLevel(name, at)?.attributes ?? {};
  const own = attributesAt(level);
  const startOf = (at: number): number => bounded(attributesAt(at)["start-value"], 1, 32_767);
  const numbers = (counts.get(name) ?? []).slice(0, level + 1);
  numbers[level] = (numbers[level] ?? startOf(level) - 1) + 1;
  counts.set(name, numbers);
  if (!own["num-format"]) return undefined;
  const shown = Array.from(numbers, (number, at) =>
    numeral(number ?? startOf(at), NUMERALS.get(attributesAt(at)["num-format"]?.charAt(0) ?? "")),
  );
  return `${own["num-prefix"] ?? ""}${shown.slice(-bounded(own["display-levels"], 1, 10)).join(".")}${own["num-suffix"] ?? ""}`;
}

function readList(node: XmlElement, reading: Reading, name: string, level: number): Block[] {
  const continues = node.attributes["continue-numbering"] === "true" || node.attributes["continue-list"];
  if (level === 0 && !continues) reading.counts.delete(name);
  const items = node.children.map((item) => {
    const marker =
      item.name === "list-item" && item.children[0]?.name === "p" ? count(name, level, reading) : undefined;
    return { marker, blocks: readBlocks(item, reading, {}, { name, level }) };
  });
  // Numbered headings, and lists that start at a deeper level, are wrapped in items with no text of their own.
  if (items.every(({ blocks }) => blocks[0]?.type !== "paragraph")) return items.flatMap(({ blocks }) => blocks);
  return [{ type: "list", ordered: items.some(({ marker }) => marker), items } satisfies List];
}

function readTable(table: XmlElement, reading: Reading): Block {
  const rows = descendants(table, "table-row").map((row) =>
    children(row, "table-cell").map((cell): TableCell => {
      const span = (name: string): number => bounded(cell.attributes[`number-${name}`], 1, MAX_SPAN);
      return spanning(
        readBlocks(cell, reading),
        span("columns-spanned") + span("columns-repeated") - 1,
        span("rows-spanned"),
      );
    }),
  );
  return checkedTable(rows);
}
