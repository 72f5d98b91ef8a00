import type { Block } from "../../model/block.js";
import type { Inline } from "../../model/inline.js";
import { descriptionOf, EMBEDDED_OBJECT, GRAPHIC_REFERENCES } from "../../ooxml/drawing/graphics.js";
import { latexOf } from "../../ooxml/drawing/math.js";
import { child, descendants, setting, type XmlElement } from "../../ooxml/xml.js";
import { type Format, formatted } from "../../read/runs.js";
import { checkBox, followField, linkIn } from "./fields.js";
import type { NoteKind, Story } from "./story.js";
import { inherited, isSet } from "./styles.js";
import { symbolText } from "./symbols.js";

/** What a paragraph holds: its line, and the text boxes, charts and diagrams that are anchored in it. */
interface Line {
  story: Story;
  content: Inline[];
  floating: Block[];
}

const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
const REFERENCES = new Map<string, NoteKind>([
  ["footnoteReference", "footnote"],
  ["endnoteReference", "endnote"],
  ["commentReference", "comment"],
]);

export function readInlines(paragraph: XmlElement, story: Story, format: Format): Omit<Line, "story"> {
  const line: Line = { story, content: [], floating: [] };
  for (const node of paragraph.children) visit(node, format, line);
  return line;
}

function visit(node: XmlElement, format: Format, line: Line): void {
  const { story, content } = line;
  const { name, attributes } = node;
  const field = story.fields.at(-1);
  const inside = (more?: Format): void => {
    for (const inner of node.children) visit(inner, { ...format, ...more }, line);
  };
  const add = (text: string): void => {
    if (text) content.push(formatted(text, { ...format, href: format.href ?? linkIn(field?.instruction) }));
  };

  if (name === "t" || name === "delText") {
    if (field?.showsResult === false) return;
    if (field) field.hasResult = true;
    add(node.text);
  } else if (name === "r") {
    inside(runFormat(node, story));
  } else if (name === "ins" || name === "moveTo") inside({ change: "inserted" });
  else if (name === "del" || name === "moveFrom") inside({ change: "deleted" });
  else if (name === "hyperlink") inside({ href: linkOf(node, story) });
  else if (name === "fldSimple") inside({ href: linkIn(attributes.instr) ?? format.href });
  else if (name === "fldChar") add(followField(node, story.fields));
  else if (name === "instrText" && field) field.instruction += node.text;
  else if (name === "sym" || name === "symEx") add(symbolText(attributes.font, attributes.char));
  else if (name === "oMath") addEquation(node, format, content);
  else if (name === "drawing" || name === "pict" || name === "object") addDrawing(node, format, line);
  else if (isCheckBox(node)) add(checkBox(isSet(child(node, "sdtPr", "checkbox", "checked"))));
  else if (CHARACTERS.has(name)) add(CHARACTERS.get(name) ?? "");
  else if (REFERENCES.has(name)) {
    const label = story.cite(REFERENCES.get(name) ?? "footnote", attributes.id);
    if (label) content.push({ type: "note_ref", label });
  } else if (name === "ruby") {
    for (const base of child(node, "rubyBase")?.children ?? []) visit(base, format, line);
    add(
      `(${descendants(child(node, "rt"), "t")
        .map(({ text }) => text)
        .join("")})`,
    );
  } else if (!name.endsWith("Pr")) inside();
}

/** A control that holds only its sign. Its own state counts, since the sign may be from any font. */
function isCheckBox(control: XmlElement): boolean {
  if (!child(control, "sdtPr", "checkbox")) return false;
  return descendants(control, "t").reduce((length, { text }) => length + text.length, 0) <= 1;
}

function runFormat(run: XmlElement, { styles }: Story): Format {
  const owners = [run, ...styles(setting(run, "rPr", "rStyle"))];
  const property = (name: string): XmlElement | undefined => inherited(owners, "rPr", name);
  const isDrawn = (name: string): boolean => (property(name)?.attributes.val ?? "none") !== "none";
  const position = property("vertAlign")?.attributes.val;
  return {
    bold: isSet(property("b")),
    italic: isSet(property("i")),
    strike: isSet(property("strike")) || isSet(property("dstrike")),
    hidden: isSet(property("vanish")),
    underline: isDrawn("u"),
    highlight: isDrawn("highlight"),
    script: position === "superscript" ? "super" : position === "subscript" ? "sub" : undefined,
  };
}

function linkOf({ attributes }: XmlElement, { links }: Story): string | undefined {
  const target = links.byId(attributes["r:id"])?.target;
  return target && attributes.anchor ? `${target}#${attributes.anchor}` : target;
}

function addEquation(equation: XmlElement, { change }: Format, content: Inline[]): void {
  const latex = latexOf(equation).trim();
  if (!latex) return;
  if (content.at(-1)?.type === "math") content.push(formatted(" ", {}));
  content.push(change === "deleted" ? formatted(latex, { change }) : { type: "math", latex });
}

function addDrawing(drawing: XmlElement, { change }: Format, { story, content, floating }: Line): void {
  let hasPicture = false;
  const parts = descendants(drawing, "txbxContent", "pic", "imagedata", "textpath", "OLEObject", ...GRAPHIC_REFERENCES);
  for (const part of parts) {
    if (part.name === "txbxContent") floating.push(...story.blocksIn(part));
    else if (part.name === "textpath") content.push(formatted(part.attributes.string ?? "", {}));
    else if (part.name === "OLEObject") story.warnings.add(EMBEDDED_OBJECT);
    else if (GRAPHIC_REFERENCES.includes(part.name)) floating.push(...story.graphics(part));
    else hasPicture = true;
  }
  const descriptions = descendants(drawing, "docPr", "cNvPr", "shape", "txbxContent").map(
    (named) => named.attributes.alt ?? descriptionOf(named),
  );
  const alt = [...new Set(descriptions)].filter(Boolean).join("; ");
  if (!hasPicture && !alt) return;
  content.push(change === "deleted" ? formatted(`(picture${alt && `: ${alt}`})`, { change }) : { type: "image", alt });
}
