// Reads one workbook of 200,000 rows with Keelson and with exceljs, each in a process of its own. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROWS = 200_000;
const FIRST_ROWS = 100;
const ROUNDS = 3;
const REGIONS = ["서울", "부산", "대구", "인천", "광주"];

/** Every row has Korean of its own, so that a character cut between two chunks would show. */
const remark = (row: number): string => `${REGIONS[row % REGIONS.length]} 지점의 ${row}번째 주문, 똠얌꿍 포함`;

/** Takes a row's number and its remark, and tells whether to go on. */
type Visit = (row: number, text: unknown) => boolean;

const READERS: Record<string, () => Promise<(path: string, visit: Visit) => Promise<void>>> = {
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

interface Measured {
  seconds: number;
  peakMB: number;
  rows: number;
  garbled: number;
}

async function measure(name: string, path: string, wanted: number): Promise<Measured> {
  const read = await READERS[name]?.();
  const counts = { rows: 0, garbled: 0 };
  const start = performance.now();
  await read?.(path, (row, text) => {
    if (text !== remark(row)) counts.garbled++;
    return ++counts.rows < wanted;
  });
  const seconds = Math.round(performance.now() - start) / 1000;
  return { seconds, peakMB: Math.round(process.resourceUsage().maxRSS / 1024), ...counts };
}

async function writeWorkbook(filename: string): Promise<void> {
  const { WorkbookWriter } = (await import("exceljs")).default.stream.xlsx;
  const book = new WorkbookWriter({ filename, useSharedStrings: true, useStyles: true });
  const sheet = book.addWorksheet("주문");
  const formats = [undefined, undefined, undefined, "yyyy-mm-dd", undefined, "#,##0", "0.0%"];
  sheet.columns = formats.map((numFmt) => ({ style: { numFmt } }));
  for (let row = 1; row <= ROWS; row++) {
    const day = new Date(Date.UTC(2024, 0, 1 + (row % 730)));
    sheet
      .addRow([row, REGIONS[row % REGIONS.length], remark(row), day, row % 37, row * 13, (row % 1000) / 1000])
      .commit();
  }
  await book.commit();
}

const inChild = (...args: string[]): string =>
  execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), ...args], { encoding: "utf8" });

function compare(path: string): void {
  // A child starts with its parent's peak memory, so the parent must stay small.
  inChild("write", path);
  const run = (name: string, rows: number): Measured => JSON.parse(inChild(name, path, String(rows)));
  const cases = [...Object.keys(READERS).map((name) => [name, ROWS] as const), ["Keelson", FIRST_ROWS] as const];
  const rounds = Array.from({ length: ROUNDS }, () => cases.map(([name, rows]) => ({ name, ...run(name, rows) })));
  const medians = cases.flatMap(
    (_, at) => rounds.flatMap((round) => round[at] ?? []).sort((a, b) => a.seconds - b.seconds)[1] ?? [],
  );
  const whole = medians[0]?.seconds ?? Number.NaN;
  console.table(
    medians.map(({ name, rows, seconds, peakMB, garbled }) => ({
      reader: name,
      rows,
      seconds: seconds.toFixed(2),
      "time ÷ Keelson": (seconds / whole).toFixed(2),
      "peak memory, MB": peakMB,
      "rows garbled": garbled,
    })),
  );
}

const [task, path = "", rows] = process.argv.slice(2);
if (task === "write") await writeWorkbook(path);
else if (task) console.log(JSON.stringify(await measure(task, path, Number(rows))));
else {
  const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  try {
    compare(join(folder, "orders.xlsx"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
