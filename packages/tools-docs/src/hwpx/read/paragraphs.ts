import type { Block, Note } from "../../model/block.js";
import type { Inline } from "../../model/inline.js";
import { EMBEDDED_OBJECT } from "../../ooxml/drawing/graphics.js";
import { bounded, child, children, descendants, type XmlElement } from "../../ooxml/xml.js";
import { idLabel, withRowId } from "../../read/id-labels.js";
import { type FlatBlock, nestLists } from "../../read/lists.js";
import { type Format, formatted, isBlank } from "../../read/runs.js";
import { checkedTable, MAX_SPAN, spanning } from "../../read/table-size.js";
import type { Head } from "./head.js";
import { withStandardSymbols } from "./symbols.js";

/** What reading a document's paragraphs needs, and gathers. */
export interface Reading {
  head: Head;
  outlineId?: string;
  charts: Map<string | undefined, Block>;
  notes: Note[];
  warnings: Set<string>;
}

/** A paragraph being read. A table or a text box in it ends one line and starts the next. */
interface Line {
  reading: Reading;
  parts: (Inline[] | Block)[];
  /** Links and tracked changes begin and end with marks, in any run. */
  open: Format;
}

const CHARACTERS = new Map(Object.entries({ tab: "\t", lineBreak: "\n", fwSpace: " ", nbSpace: " ", hyphen: "-" }));
const CHANGES = new Map<string, Format["change"]>([
  ["insertBegin", "inserted"],
  ["deleteBegin", "deleted"],
  ["insertEnd", undefined],
  ["deleteEnd", undefined],
]);
const NOTES = new Map<string, Note["kind"]>([
  ["footNote", "footnote"],
  ["endNote", "endnote"],
  ["header", "header"],
  ["footer", "footer"],
  ["hiddenComment", "comment"],
]);

export function readParagraphs(container: XmlElement | undefined, reading: Reading): Block[] {
  const nodes = children(container, "p");
  const isAlone = container?.name === "subList" && nodes.length === 1;
  return nestLists(nodes.flatMap((node) => readParagraph(node, reading, isAlone)));
}

function readParagraph(node: XmlElement, reading: Reading, isAlone: boolean): FlatBlock[] {
  const line: Line = { reading, parts: [idLabel(node, isAlone)], open: {} };
  for (const run of children(node, "run")) for (const part of run.children) visit(part, reading.head.format(run), line);
  const place = reading.head.place(node, reading.outlineId);
  const parts = line.parts.filter((part) => !Array.isArray(part) || !isBlank(part));
  const first = parts.find(Array.isArray);
  return parts.map((content): FlatBlock => {
    if (!Array.isArray(content)) return content;
    if (!place || content !== first) return { type: "paragraph", content };
    const { level, isHeading } = place;
    const marker = place.marker && withStandardSymbols(place.marker);
    if (isHeading)
      return { type: "heading", level: Math.min(level + 1, 6), ...(marker && { number: marker }), content };
    return { type: "item", level, marker, blocks: [{ type: "paragraph", content }] };
  });
}

function addInline({ parts }: Line, inline: Inline): void {
  const last = parts.at(-1);
  if (Array.isArray(last)) last.push(inline);
  else parts.push([inline]);
}

function visit(node: XmlElement, format: Format, line: Line): void {
  const { reading, parts, open } = line;
  const { name, attributes } = node;
  const add = (text: string): void => {
    if (text) addInline(line, formatted(withStandardSymbols(text), { ...format, ...open }));
  };
  const inside = (parent: XmlElement | undefined): void => {
    for (const inner of parent?.children ?? []) visit(inner, format, line);
  };
  const words = (element: string): string => child(node, element)?.text.replace(/\s+/g, " ").trim() ?? "";
  const noteKind = NOTES.get(name) ?? (attributes.type === "MEMO" ? "comment" : undefined);

  if (noteKind) addNote(node, noteKind, line);
  else if (name === "t") {
    add(node.text);
    for (const mark of node.children) {
      if (CHANGES.has(mark.name)) open.change = CHANGES.get(mark.name);
      add((CHARACTERS.get(mark.name) ?? "") + mark.tail);
    }
  } else if (name === "secPr") reading.outlineId = attributes.outlineShapeIDRef;
  else if (name === "fieldBegin" || name === "fieldEnd") open.href = linkOf(node);
  else if (name === "tbl")
    parts.push(...readParagraphs(child(node, "caption", "subList"), reading), readTable(node, reading));
  else if (name === "subList") parts.push(...readParagraphs(node, reading));
  else if (name === "pic") {
    addInline(line, { type: "image", alt: words("shapeComment") });
    inside(child(node, "caption"));
  } else if (name === "equation") {
    // Hangul's equation script is close to LaTeX, and is kept as written.
    addInline(line, { type: "math", latex: words("script") });
    inside(child(node, "caption"));
  } else if (name === "chart") parts.push(...[reading.charts.get(attributes.chartIDRef) ?? []].flat());
  else if (name === "ole") reading.warnings.add(EMBEDDED_OBJECT);
  else if (name === "switch") inside(node.children[0]);
  else {
    add(controlText(node) ?? "");
    inside(node);
  }
}

/** What a form control, an automatic number or a decorated word shows. */
function controlText({ name, attributes, text }: XmlElement): string | undefined {
  switch (name) {
    case "checkBtn":
    case "radioBtn":
      return `${attributes.value === "CHECKED" ? "☒" : "☐"} ${attributes.caption ?? ""} `;
    case "autoNum":
      return /^(TABLE|PICTURE|EQUATION)$/.test(attributes.numType ?? "") ? attributes.num : undefined;
    case "subText":
      return text && `(${text})`;
    case "btn":
      return attributes.caption;
    case "comboBox":
      return attributes.selectedValue;
    case "compose":
      return attributes.composeText;
    case "textart":
      return attributes.text;
    default:
      return name === "mainText" || name === "text" ? text : undefined;
  }
}

function addNote(node: XmlElement, kind: Note["kind"], line: Line): void {
  const { notes } = line.reading;
  const blocks = readParagraphs(child(node, "subList"), line.reading);
  if (blocks.length === 0) return;
  if (kind === "header" || kind === "footer") notes.push({ type: "note", kind, blocks });
  else {
    const count = notes.filter((note) => note.kind === kind).length + 1;
    const label = `${kind === "footnote" ? "" : kind.charAt(0)}${count}`;
    const author = parameter(node, "Author");
    notes.push({ type: "note", kind, label, ...(author && { author }), blocks });
    addInline(line, { type: "note_ref", label });
  }
}

function parameter(field: XmlElement, name: string): string | undefined {
  return descendants(child(field, "parameters"), "stringParam").find(({ attributes }) => attributes.name === name)
    ?.text;
}

/** The command is the address, with backslashes before its colons, and then options after a semicolon. */
function linkOf(field: XmlElement): string | undefined {
  if (field.attributes.type !== "HYPERLINK") return undefined;
  const command = parameter(field, "Command") ?? "";
  const address = /^(?:\\.|[^;|\\])*/.exec(command)?.[0].replace(/\\(.)/g, "$1") ?? "";
  if (address.startsWith("www.")) return `http://${address}`;
  return /^\w+:/.test(address) ? address : undefined;
}

function readTable(table: XmlElement, reading: Reading): Block {
  const rows = children(table, "tr").map((row) =>
    withRowId(
      row,
      children(row, "tc").map((cell) => {
        const { colSpan, rowSpan } = child(cell, "cellSpan")?.attributes ?? {};
        return spanning(
          readParagraphs(child(cell, "subList"), reading),
          bounded(colSpan, 1, MAX_SPAN),
          bounded(rowSpan, 1, MAX_SPAN),
        );
      }),
    ),
  );
  return checkedTable(rows);
}
