import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readDocument } from "../../formats/read-document.js";
import { editDocument } from "../../library.js";
import { cellText } from "../../model/inspect.js";
import { SCHEMAS, xml } from "../../ooxml/markup.js";
import { rawXlsx } from "../../testing/parts.fixture.js";
import { addressOf } from "../formula/bounds.js";

/** Text that starts with `=` is a formula, and one that starts with `<` is a cell's own XML. */
type Cell = string | number | null;

export interface SheetSpec {
  rows: Cell[][];
  /** The XML after the rows. */
  after?: string;
  table?: { name: string; ref: string; hasTotal?: boolean };
}

const OFFICE = `${SCHEMAS}/officeDocument/2006/relationships`;

function cellXml(cell: Cell, r: string): string {
  if (cell === null) return "";
  if (typeof cell === "number") return `<c r="${r}"><v>${cell}</v></c>`;
  if (cell.startsWith("<")) return `<c r="${r}">${cell}</c>`;
  if (cell.startsWith("=")) return xml`<c r="${r}"><f>${cell.slice(1)}</f></c>`.markup;
  return xml`<c r="${r}" t="inlineStr"><is><t>${cell}</t></is></c>`.markup;
}

function sheetXml({ rows, after = "", table }: SheetSpec): string {
  const data = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, addressOf(row, at))).join("")}</row>`,
  );
  const tables = table ? `<tableParts count="1"><tablePart xmlns:r="${OFFICE}" r:id="rId1"/></tableParts>` : "";
  return `<sheetData>${data.join("")}</sheetData>${after}${tables}`;
}

/** A workbook as a library writes it, without results. A table's header is the sheet's first row. */
export function workbook(sheets: Record<string, SheetSpec | Cell[][]>, names: Record<string, string> = {}): Uint8Array {
  const specs = Object.entries(sheets).map(([name, spec]): [string, SheetSpec] => [
    name,
    Array.isArray(spec) ? { rows: spec } : spec,
  ]);
  const defined = Object.entries(names).map(
    ([name, text]) =>
      xml`<definedName name="${name}"${name.startsWith("_xlnm") && xml` localSheetId="0"`}>${text}</definedName>`
        .markup,
  );
  const parts = unzipSync(
    rawXlsx(Object.fromEntries(specs.map(([name, spec]) => [name, sheetXml(spec)])), { names: defined.join("") }),
  );
  for (const [index, [, { rows, table }]] of specs.entries()) {
    if (!table) continue;
    const [id, header = []] = [index + 1, rows[0]];
    const content = xml`<table xmlns="${SCHEMAS}/spreadsheetml/2006/main" id="${id}" name="${table.name}"${" "}
      displayName="${table.name}" ref="${table.ref}" totalsRowCount="${table.hasTotal ? 1 : 0}">
      <tableColumns count="${header.length}">${header.map((name, at) => xml`<tableColumn id="${at + 1}" name="${name ?? ""}"/>`)}</tableColumns>
    </table>`;
    const link = `<Relationship Id="rId1" Type="${OFFICE}/table" Target="../tables/table${id}.xml"/>`;
    const type = `<Override PartName="/xl/tables/table${id}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.table+xml"/>`;
    parts[`xl/tables/table${id}.xml`] = strToU8(content.markup);
    parts[`xl/worksheets/_rels/sheet${id}.xml.rels`] = strToU8(
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${link}</Relationships>`,
    );
    parts["[Content_Types].xml"] = strToU8(
      strFromU8(parts["[Content_Types].xml"] as Uint8Array).replace("</Types>", `${type}$&`),
    );
  }
  return zipSync(parts);
}

/** Every cell of a file by its address, as it shows, and as `=formula` under the address with an `=` before it. */
export async function cellsOf(data: Uint8Array): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const block of (await readDocument(data, { formulas: true })).blocks) {
    for (const { number, cells } of block.type === "sheet" ? block.rows : []) {
      for (const [column, cell] of cells.entries()) {
        const address = `${block.type === "sheet" && block.name}!${addressOf(number - 1, column)}`;
        const { formula, ...value } = typeof cell === "object" && cell ? cell : { formula: undefined, value: cell };
        if (formula) found[`=${address}`] = formula;
        if (cellText(value)) found[address] = cellText(value);
      }
    }
  }
  return found;
}

/** Edits a file, and gives the result along with its cells and the text of its parts. */
export async function edited(file: Uint8Array, ...edits: Parameters<typeof editDocument>[1]) {
  const result = await editDocument(file, edits);
  const parts = unzipSync(result.data);
  const part = (name: string): string => strFromU8(parts[`xl/${name}.xml`] ?? new Uint8Array());
  return { ...result, part, cells: await cellsOf(result.data) };
}

/** A month's books with most of what can refer to a cell. */
export async function books(): Promise<Uint8Array> {
  const shared = '<f t="shared" si="0"/>';
  const rules = `<mergeCells count="1"><mergeCell ref="A8:C8"/></mergeCells>
    <conditionalFormatting sqref="B2:C5"><cfRule type="expression" priority="1"><formula>$C2&gt;$B2</formula></cfRule></conditionalFormatting>
    <dataValidations count="1"><dataValidation type="list" sqref="A2:A5"><formula1>Orders!$A$2:$A$4</formula1></dataValidation></dataValidations>
    <hyperlinks><hyperlink ref="A8" location="Orders!B3"/></hyperlinks>`;
  const amount = "=Sales[[#This Row],[Qty]]*Sales[[#This Row],[Price]]";
  const file = workbook(
    {
      Ledger: {
        after: rules,
        rows: [
          ["Item", "In", "Out", "Net", "Balance", "So far"],
          ["Rope", 100, 40, '<f t="shared" ref="D2:D5" si="0">B2-C2</f>', "=D2", "=SUM($B$2:B2)"],
          ["Tar", 200, 90, shared, "=E2+D3", "=SUM($B$2:B3)"],
          ["Oak", 310, 120, shared, "=E3+D4", "=SUM($B$2:B4)"],
          ["Rope", 450, 150, shared, "=E4+D5", "=SUM($B$2:B5)"],
          ["Total", "=SUM(B2:B5)", "=SUM(C2:C5)", "=SUM(D2:D5)"],
          [],
          ["Checked"],
        ],
      },
      Orders: {
        table: { name: "Sales", ref: "A1:D5", hasTotal: true },
        rows: [
          ["Item", "Qty", "Price", "Amount"],
          ["Rope", 2, 15, amount],
          ["Tar", 3, 7, amount],
          ["Oak", 1, 90, amount],
          ["Total", null, null, "=SUBTOTAL(109,Sales[Amount])"],
        ],
      },
      "요약 1": [
        ["Income", "=SUM(Income)"],
        ["Rope", '=SUMIF(Ledger!A2:A5,"Rope",Ledger!B2:B5)'],
        ["First half", "=SUM(Ledger!B2:B3)"],
        ["Orders", "=SUM(Sales[Amount])"],
        ["Tar's price", '=VLOOKUP("Tar",Orders!A2:D4,3,FALSE)'],
        ["Largest", '<f t="array" ref="B6">MAX(Ledger!B2:B5-Ledger!C2:C5)</f>'],
      ],
    },
    { Income: "Ledger!$B$2:$B$5" },
  );
  const { data } = await editDocument(file, [
    { op: "format", at: "Ledger!B2:F6", number_format: "#,##0" },
    { op: "format", at: "Ledger!A6:F6", bold: true },
    { op: "insert", chart: { kind: "bar", data: "Ledger!A1:C6" }, after: "Ledger!A10" },
    { op: "comment", at: "Ledger!B4", text: "Ask Kim" },
  ]);
  return data;
}
