import { strToU8, unzipSync, zipSync } from "fflate";
import { SCHEMAS } from "../ooxml/markup.js";

const OFFICE = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument";

/** The names of the parts that differ between two files, or that only one has. */
export function changedParts(before: Uint8Array, after: Uint8Array): string[] {
  const [old, fresh] = [unzipSync(before), unzipSync(after)];
  const names = new Set([...Object.keys(old), ...Object.keys(fresh)]);
  const same = (a?: Uint8Array, b?: Uint8Array): boolean => !!a && !!b && Buffer.from(a).equals(b);
  return [...names].filter((name) => !same(old[name], fresh[name])).sort();
}

export const partNames = (data: Uint8Array, pattern: RegExp): string[] =>
  Object.keys(unzipSync(data)).filter((name) => pattern.test(name));

/** A part that hangs from the main one. `type` names both its link and its content type. */
interface Linked {
  name: string;
  type: string;
  content: string;
}

function office(folder: string, family: string, main: Linked, linked: Linked[]): Uint8Array {
  const links = (targets: [string, string][]): string => {
    const all = targets.map(
      ([type, to], at) => `<Relationship Id="rId${at + 1}" Type="${OFFICE}/${type}" Target="${to}"/>`,
    );
    return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${all.join("")}</Relationships>`;
  };
  const types = [main, ...linked].map(
    ({ name, type }) => `<Override PartName="/${folder}/${name}" ContentType="${TYPE}.${family}.${type}+xml"/>`,
  );
  const rels = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">${rels}${types.join("")}</Types>`,
    "_rels/.rels": links([["officeDocument", `${folder}/${main.name}`]]),
    [`${folder}/_rels/${main.name}.rels`]: links(linked.map(({ type, name }) => [type, name])),
    ...Object.fromEntries([main, ...linked].map(({ name, content }) => [`${folder}/${name}`, content])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}

const WORD_PREFIXES = [
  `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`,
  `xmlns:r="${OFFICE}"`,
  'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"',
].join(" ");

/** A Word file with exactly this XML in its body. `parts` has that of others by their types, and they get rId1 and so on. */
export function rawDocx(body: string, parts: Record<string, string> = {}): Uint8Array {
  const content = `<w:document ${WORD_PREFIXES}><w:body>${body}</w:body></w:document>`;
  const linked = Object.entries(parts).map(([type, inside]) => {
    const root = { header: "hdr", footer: "ftr" }[type] ?? type;
    return { name: `${type}.xml`, type, content: `<w:${root} ${WORD_PREFIXES}>${inside}</w:${root}>` };
  });
  return office("word", "wordprocessingml", { name: "document.xml", type: "document.main", content }, linked);
}

/** A workbook with exactly this XML in its sheets. `names` is that of its defined names. */
export function rawXlsx(sheets: Record<string, string>, { names = "", chain = "" } = {}): Uint8Array {
  const namespace = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const tabs = Object.keys(sheets).map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`);
  const defined = names && `<definedNames>${names}</definedNames>`;
  const content = `<workbook ${namespace} xmlns:r="${OFFICE}"><sheets>${tabs.join("")}</sheets>${defined}</workbook>`;
  const linked = Object.values(sheets).map((inside, at) => ({
    name: `worksheets/sheet${at + 1}.xml`,
    type: "worksheet",
    content: `<worksheet ${namespace}>${inside}</worksheet>`,
  }));
  if (chain)
    linked.push({ name: "calcChain.xml", type: "calcChain", content: `<calcChain ${namespace}>${chain}</calcChain>` });
  return office("xl", "spreadsheetml", { name: "workbook.xml", type: "sheet.main", content }, linked);
}
