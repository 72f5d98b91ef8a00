// One task of workbook.ts. It is JavaScript, since a TypeScript loader would add about 35 MB to each reader's peak.
import { readFileSync } from "node:fs";

const REGIONS = ["서울", "부산", "대구", "인천", "광주"];

/** Every row has Korean of its own, so that a character cut between two chunks would show. */
const remark = (/** @type {number} */ row) => `${REGIONS[row % REGIONS.length]} 지점의 ${row}번째 주문, 똠얌꿍 포함`;

/**
 * `visit` takes a row's number and its remark, and tells whether to go on.
 * @type {Record<string, () => Promise<(path: string, visit: (row: number, text: unknown) => boolean) => Promise<void>>>}
 */
const READERS = {
  async Keelson() {
    const { streamDocument } = await import("../dist/index.js");
    return async (path, visit) => {
      for await (const block of streamDocument(readFileSync(path))) {
        if (block.type === "sheet" && !block.rows.every(({ number, cells }) => visit(number, cells[2]))) return;
      }
    };
  },
  async exceljs() {
    const { Workbook } = (await import("exceljs")).default;
    return async (path, visit) => {
      const book = await new Workbook().xlsx.readFile(path);
      book.worksheets[0]?.eachRow((row, number) => visit(number, row.getCell(3).value));
    };
  },
  async "exceljs stream"() {
    const { WorkbookReader } = (await import("exceljs")).default.stream.xlsx;
    return async (path, visit) => {
      for await (const sheet of new WorkbookReader(path, { styles: "cache" })) {
        for await (const row of sheet) visit(row.number, row.getCell(3).value);
      }
    };
  },
};

/** @param {string} name @param {string} path @param {number} wanted */
async function measure(name, path, wanted) {
  const read = await READERS[name]?.();
  if (!read) throw new Error(`There is no reader named "${name}".`);
  const counts = { rows: 0, garbled: 0 };
  const start = performance.now();
  await read(path, (row, text) => {
    if (text !== remark(row)) counts.garbled++;
    return ++counts.rows < wanted;
  });
  const seconds = Math.round(performance.now() - start) / 1000;
  return { seconds, peakMB: Math.round(process.resourceUsage().maxRSS / 1024), ...counts };
}

/** @param {string} filename @param {number} rows */
async function writeWorkbook(filename, rows) {
  const { WorkbookWriter } = (await import("exceljs")).default.stream.xlsx;
  const book = new WorkbookWriter({ filename, useSharedStrings: true, useStyles: true });
  const sheet = book.addWorksheet("주문");
  const formats = [undefined, undefined, undefined, "yyyy-mm-dd", undefined, "#,##0", "0.0%"];
  sheet.columns = formats.map((numFmt) => ({ style: { numFmt } }));
  for (let row = 1; row <= rows; row++) {
    const day = new Date(Date.UTC(2024, 0, 1 + (row % 730)));
    sheet
      .addRow([row, REGIONS[row % REGIONS.length], remark(row), day, row % 37, row * 13, (row % 1000) / 1000])
      .commit();
  }
  await book.commit();
}

const [task = "", path = "", rows] = process.argv.slice(2);
if (task === "write") await writeWorkbook(path, Number(rows));
else console.log(JSON.stringify(await measure(task, path, Number(rows))));
