import type { EditOptions } from "../../edit/editor.js";
import type { DocumentEdit } from "../../edit/forms.js";
import { readDocument } from "../../formats/read-document.js";
import { editDocument } from "../../library.js";
import { toMarkdown } from "../../render/markdown.js";
import { rawDocx } from "../../testing/parts.fixture.js";

export const run = (text: string, format = ""): string =>
  `<w:r>${format && `<w:rPr>${format}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...content: string[]): string =>
  `<w:p>${content.map((part) => (part.startsWith("<") ? part : run(part))).join("")}</w:p>`;
export const style = (id: string): string => `<w:pPr><w:pStyle w:val="${id}"/></w:pPr>`;
const mark = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
export const field = (instruction: string, result: string): string =>
  `${mark("begin")}<w:r><w:instrText xml:space="preserve"> ${instruction} </w:instrText></w:r>${mark("separate")}${run(result)}${mark("end")}`;
export const bookmark = (id: number, name: string, content: string): string =>
  `<w:bookmarkStart w:id="${id}" w:name="${name}"/>${content}<w:bookmarkEnd w:id="${id}"/>`;
export const cell = (text: string, properties = ""): string =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${text.startsWith("<") ? text : text ? paragraph(text) : "<w:p/>"}</w:tc>`;
export const row = (...cells: string[]): string =>
  `<w:tr>${cells.map((one) => (one.startsWith("<w:tc>") ? one : cell(one))).join("")}</w:tr>`;
export const table = (columns: number, ...rows: string[]): string =>
  `<w:tbl><w:tblPr/><w:tblGrid>${'<w:gridCol w:w="2000"/>'.repeat(columns)}</w:tblGrid>${rows.join("")}</w:tbl>`;

const numbered = (level: number): string =>
  `<w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr>`;
const FONT = '<w:rFonts w:ascii="Georgia" w:hAnsi="Georgia"/>';
const lead = (term: string, text: string): string => run(`${term} `, `${FONT}<w:b/>`) + run(text, FONT);
const level = (index: number, format: string, text: string): string =>
  `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const named = (id: string, name: string): string =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;

/** The ids of its styles are those of Korean Word, which differ from their names. */
export const PARTS = {
  header: paragraph("Draft of the contract"),
  styles: named("a", "Normal") + named("1", "heading 1") + named("a3", "Quote"),
  numbering: `<w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerLetter", "(%2)")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
  footnotes: `<w:footnote w:id="1">${paragraph("Business days only.")}</w:footnote>`,
};

export const CONTRACT = rawDocx(
  [
    paragraph(style("1"), "Agreement"),
    paragraph(numbered(0), lead("Term.", "It lasts 12 mon"), '<w:proofErr w:type="spellStart"/>', run("ths.", FONT)),
    paragraph(numbered(0), bookmark(1, "_Ref1", lead("Payment.", "Pay in 30 days, or in 130 days with a fee."))),
    paragraph(numbered(1), "By transfer."),
    paragraph(numbered(0), lead("Exclusivity.", "No other supplier."), '<w:r><w:footnoteReference w:id="1"/></w:r>'),
    paragraph(numbered(0), lead("Ending.", "Subject to clause "), field("REF _Ref1 \\r \\h", "2"), " above."),
    paragraph("Write to ", field('HYPERLINK "mailto:legal@old.example"', "legal@old.example")),
    paragraph(style("1"), "Schedule"),
    table(3, row("Service", "Fee", "Owner"), row("Hosting", "$1,000", ""), row("Support", "$1,000", "")),
    paragraph("Signed in Seoul."),
    '<w:sectPr><w:headerReference w:type="default" r:id="rId1"/></w:sectPr>',
  ].join(""),
  PARTS,
);

export const markdownIn = async (data: Uint8Array, ids = false): Promise<string> =>
  toMarkdown(await readDocument(data, { ids }));

/** How a file reads after some edits. */
export const edited = async (file: Uint8Array, edits: DocumentEdit[], options?: EditOptions): Promise<string> =>
  markdownIn((await editDocument(file, edits, options)).data);

/** A PNG of one pixel. */
export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
