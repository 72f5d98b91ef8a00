// Makes and edits a workbook, and makes a deck, at two sizes, to show that time grows no faster than they do. Build first.
import { createPptx, createXlsx, editDocument, type SheetInput } from "../dist/index.js";

const FACTOR = 4;

function ledger(rows: number): SheetInput[] {
  const row = (_: unknown, at: number) => [`주문 ${at}`, at, { formula: `B${at + 2}*$B$2` }];
  return [{ name: "Ledger", rows: [["Order", "Units", "Cost"], ...Array.from({ length: rows }, row)], summary: "sum" }];
}

/** Each prepares a job of a given size. */
const JOBS: [name: string, size: number, prepare: (size: number) => Promise<() => Promise<unknown>>][] = [
  ["Workbook rows made", 5000, async (rows) => () => createXlsx(ledger(rows))],
  [
    "Workbook rows recomputed",
    5000,
    async (rows) => {
      const { data } = await createXlsx(ledger(rows));
      return () => editDocument(data, [{ cell: "B2", value: 7 }]);
    },
  ],
  [
    "Slides made",
    50,
    async (slides) => () => createPptx("## 실적\n\n- 매출이 늘었습니다\n- Margins held\n\n".repeat(slides)),
  ],
];

const figures = [];
for (const [name, size, prepare] of JOBS) {
  const time = async (count: number): Promise<number> => {
    const job = await prepare(count);
    const before = process.cpuUsage();
    await job();
    return process.cpuUsage(before).user / 1000;
  };
  await time(size / 5);
  const [small, large] = [await time(size), await time(size * FACTOR)];
  figures.push({
    job: name,
    size,
    "CPU time, ms": Math.round(small),
    [`× for ${FACTOR} times the size`]: (large / small).toFixed(1),
  });
}
console.table(figures);
