import { strToU8, zipSync } from "fflate";
import { readDocument } from "../formats/read-document.js";
import type { ReadOptions } from "../read/source.js";
import { toMarkdown } from "../render/markdown.js";

type Parts = Record<string, string>;

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

export const zip = (parts: Parts, level: 0 | 6 = 6): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
    level,
    mtime: "2024-01-01",
  });

/** A relationships part, from entries such as `"chart charts/a.xml"` by id. */
export function rels(links: Parts): string {
  const entries = Object.entries(links).map(([id, link]) => {
    const [type, target = ""] = link.split(" ");
    const mode = target.includes(":") ? ' TargetMode="External"' : "";
    return `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"${mode}/>`;
  });
  return `<Relationships>${entries.join("")}</Relationships>`;
}

export const markdownOf = async (data: Uint8Array | string, options?: ReadOptions): Promise<string> =>
  toMarkdown(await readDocument(typeof data === "string" ? Buffer.from(data) : data, options)).trim();

export const run = (text: string, properties = ""): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
export const para = (content: string, properties = ""): string =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;

/** Each of `linked` is the inside of a part, by the type of its relationship, which is also its id. */
export function docxParts(body: string, linked: Parts = {}): Parts {
  const links = Object.fromEntries(Object.keys(linked).map((type) => [type, `${type} ${type}.xml`]));
  return {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": rels({ main: "officeDocument word/document.xml" }),
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": rels({ ...links, site: "hyperlink https://example.com/a" }),
    ...Object.fromEntries(Object.entries(linked).map(([type, xml]) => [`word/${type}.xml`, `<root>${xml}</root>`])),
  };
}

interface Workbook {
  /** The inside of each worksheet, by name. */
  sheets: Parts;
  strings?: string;
  /** The number format of each style from 1, as a built-in id or a code. */
  formats?: (number | string)[];
  properties?: string;
  hidden?: string;
}

export function xlsxParts({ sheets, strings = "", formats = [], properties = "", hidden }: Workbook): Parts {
  const names = Object.keys(sheets);
  const tabs = names.map(
    (name, at) => `<sheet name="${name}" r:id="s${at}"${name === hidden ? ' state="veryHidden"' : ""}/>`,
  );
  const codes = formats.map((code, at) =>
    typeof code === "string" ? `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>` : "",
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === "string" ? 200 + at : code}"/>`);
  return {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": rels({ main: "officeDocument xl/workbook.xml" }),
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": rels({
      ...Object.fromEntries(names.map((_, at) => [`s${at}`, `worksheet /xl/sheet${at}.xml`])),
      strings: "sharedStrings strings.xml",
      styles: "styles styles.xml",
      people: "person people.xml",
    }),
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs><xf/>${styles.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/sheet${at}.xml`, `<worksheet>${sheets[name]}</worksheet>`])),
  };
}

/** Rows of numbers and inline text. */
export function sheetData(rows: (string | number)[][]): string {
  const cell = (value: string | number): string =>
    typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData>`;
}

export const shape = (text: string, placeholder = ""): string =>
  `<p:sp><p:nvSpPr><p:nvPr>${placeholder && `<p:ph type="${placeholder}"/>`}</p:nvPr></p:nvSpPr><p:txBody>${text.startsWith("<") ? text : line(text)}</p:txBody></p:sp>`;
export const line = (text: string, properties = ""): string => `<a:p>${properties}<a:r><a:t>${text}</a:t></a:r></a:p>`;

/** The parts are named in the opposite order to the slides, so the first slide of two is `ppt/slide2.xml`. */
export function pptxParts(...slides: string[]): Parts {
  const names = slides.map((_, at) => `slide${slides.length - at}.xml`);
  return {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": rels({ main: "officeDocument ppt/presentation.xml" }),
    "ppt/presentation.xml": `<p:presentation><p:sldIdLst>${names.map((name) => `<p:sldId id="1" r:id="${name}"/>`).join("")}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": rels(Object.fromEntries(names.map((name) => [name, `slide ${name}`]))),
    ...Object.fromEntries(
      names.map((name, at) => [`ppt/${name}`, `<p:sld><p:cSld><p:spTree>${slides[at]}</p:spTree></p:cSld></p:sld>`]),
    ),
  };
}

const points = (...values: (string | number)[]): string =>
  values.map((value, at) => `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`).join("");

export const CHART = `<c:chartSpace><c:chart><c:title><c:tx><c:rich>${line("매출")}</c:rich></c:tx></c:title><c:plotArea><c:barChart>
<c:ser><c:tx>${points("2024")}</c:tx><c:cat>${points("Q1", "Q2")}</c:cat><c:val>${points(10, "4.4000000000000004")}</c:val></c:ser>
</c:barChart></c:plotArea></c:chart></c:chartSpace>`;
export const CHART_MARKDOWN = "Bar chart: 매출\n\n| | 2024 |\n|-|-|\n| Q1 | 10 |\n| Q2 | 4.4 |";

/** Text at a distance from the left and from the top. */
export type Placed = [text: string, x: number, y: number, size?: number];

/** A PDF of Letter pages. Korean is set in a font that is not embedded, and so it needs a predefined character map. */
export function pdf(
  pages: Placed[][],
  { bookmarks = [] as [string, number][], trailer = "", annotations = "" } = {},
): Uint8Array {
  const show = ([text, x, y, size = 10]: Placed): string => {
    const isKorean = /[가-힣]/.test(text);
    const hex = (isKorean ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "latin1")).toString("hex");
    return `BT /${isKorean ? "K" : "F"} ${size} Tf ${x} ${792 - y} Td <${hex}> Tj ET`;
  };
  const pageId = (index: number): number => 6 + 2 * index;
  const markId = (index: number): number => pageId(pages.length) + index;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R/Outlines 3 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${pageId(at)} 0 R`).join(" ")}]>>`,
    bookmarks.length > 0 ? `<</First ${markId(0)} 0 R>>` : "<<>>",
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    "<</Type/Font/Subtype/Type0/BaseFont/HYSMyeongJo-Medium/Encoding/UniKS-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/HYSMyeongJo-Medium/FontDescriptor<</Type/FontDescriptor/FontName/HYSMyeongJo-Medium/Flags 6>>/CIDSystemInfo<</Registry(Adobe)/Ordering(Korea1)/Supplement 1>>>>]>>",
    ...pages.flatMap((texts, at) => {
      const content = texts.map(show).join("\n");
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 4 0 R/K 5 0 R>>>>/Annots[${annotations}]/Contents ${pageId(at) + 1} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
    ...bookmarks.map(([title, page], at) => {
      const next = at + 1 < bookmarks.length ? `/Next ${markId(at + 1)} 0 R` : "";
      return `<</Title(${title})/Dest[${pageId(page - 1)} 0 R/Fit]${next}>>`;
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, at) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}
