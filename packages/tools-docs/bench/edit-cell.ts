// Sets one cell of 100,000 rows with Keelson and with openpyxl, each in a process of its own. Build first. Needs Python.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installPython, PYTHON } from "../src/testing/programs.fixture.js";

const ROWS = 100_000;

/** Ten columns, of which the last is a figure or a formula, and a second sheet that sums them up. */
const WRITE = `
import sys, xlsxwriter
book = xlsxwriter.Workbook(sys.argv[1])
orders, summary = book.add_worksheet("Orders"), book.add_worksheet("Summary")
orders.write_row(0, 0, list("ABCDEFGHIJ"))
for r in range(1, ${ROWS} + 1):
  orders.write_row(r, 0, [r, f"지점 {r % 50}", 1, r % 90 + 1, 2.5, f"주문 {r}", 3, 4, 5])
  if sys.argv[2] == "figures": orders.write(r, 9, (r % 90 + 1) * 2.5)
  else: orders.write_formula(r, 9, f"=D{r + 1}*E{r + 1}", None, (r % 90 + 1) * 2.5 if sys.argv[2] == "formulas" else "")
summary.write_formula(0, 0, "=SUM(Orders!D:D)", None, 1)
summary.write_formula(1, 0, '=SUMIF(Orders!B:B,"지점 1",Orders!J:J)', None, 1)
book.close()`;

const WITH_OPENPYXL = `
import json, openpyxl, resource, sys, time
book = openpyxl.load_workbook(sys.argv[1])
book["Orders"]["D2"] = 5
book.save(sys.argv[1] + ".out")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1024 ** 2 if sys.platform == "darwin" else 1024)
print(json.dumps({"seconds": time.process_time(), "peakMB": peak}))`;

const WITH_KEELSON = `
import { readFileSync, writeFileSync } from "node:fs";
import { editDocument } from "${new URL("../dist/index.js", import.meta.url)}";
const { data } = await editDocument(readFileSync(process.argv[1]), [{ cell: "D2", value: 5 }]);
writeFileSync(process.argv[1] + ".out", data);
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log(JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, peakMB: maxRSS / 1024 }));`;

const measure = (program: string, ...args: string[]): { seconds: number; peakMB: number } =>
  JSON.parse(execFileSync(program, args, { encoding: "utf8" }));

installPython();
const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
try {
  const figures = ["figures", "formulas", "formulas without results"].map((lastColumn) => {
    const path = join(folder, "orders.xlsx");
    execFileSync(PYTHON, ["-c", WRITE, path, lastColumn]);
    const ours = measure(process.execPath, "--input-type=module", "-e", WITH_KEELSON, path);
    const theirs = measure(PYTHON, "-c", WITH_OPENPYXL, path);
    return {
      "last column": lastColumn,
      "CPU time, s": ours.seconds.toFixed(1),
      "peak memory, MB": Math.round(ours.peakMB),
      "with openpyxl, s": theirs.seconds.toFixed(1),
      "with openpyxl, MB": Math.round(theirs.peakMB),
      "time ÷ openpyxl's": (ours.seconds / theirs.seconds).toFixed(2),
    };
  });
  console.table(figures);
} finally {
  rmSync(folder, { recursive: true });
}
