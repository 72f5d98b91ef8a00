import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { createXlsx, documentReader, documentTools } from "@keelson/tools-docs";
import { diskWorkspace } from "@keelson/tools-fs";
import { utilityTools } from "@keelson/tools-util";
import { expect, onTestFinished, test } from "vitest";

/** What data_pivot and sql each say to the same question about one file: a figure, or an error. */
async function sums(name, content, { where, ...more } = {}) {
  const root = mkdtempSync(join(tmpdir(), "keelson-tables-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFileSync(join(root, name), content);
  const tools = [...documentTools(), ...utilityTools({ documents: documentReader() })];
  const agent = createAgent({ model: scriptedModel([]), workspace: diskWorkspace(root), tools });
  const filter = where ? [{ column: where[0], op: where[1], value: where[2] }] : [];
  const condition = where ? `WHERE "${where[0]}" ${where[1]} '${where[2]}'` : "";
  const results = [
    await agent.callTool("data_pivot", { path: name, filter, aggregate: [{ op: "sum", column: "Amount" }], ...more }),
    await agent.callTool("sql", { path: name, query: `SELECT sum(Amount) FROM t ${condition}`, ...more }),
  ];
  return results.map((result) => {
    const figures = textOf(result)
      .split("\n")
      .filter((line) => line && !line.startsWith("["));
    return result.isError ? textOf(result) : Number(figures.at(-1).replaceAll("|", ""));
  });
}

const csv = (lines) => lines.replaceAll(" / ", "\n");

test.each([
  ["a total in German", "Region;Amount / Nord;100 / Süd;200 / West;50 / Gesamt;350", 350],
  ["a firm named Total", "Firm,Amount / Shell,120 / BP,95 / Total,80", 295],
  ["a total that is asked for", "Item,Amount / Tea,123 / Rice,456 / Gross,579", 579, ["Item", "=", "Gross"]],
  ["accounting figures", 'k,Amount / N,"($1,200.00)" / S,$ 250.00 / W,$ -   ', -950],
  ["a unit beside each figure", 'k,Amount / N,"1,200 kg" / S,30 kg', 1230],
  ["unevenly typed amounts", "k,Amount / N,1.10 / S,1.1 / W,10.5", 12.7],
  ["a long id", "Id,Amount / 1234567890123456789,10 / 1234567890123456788,25", 10, ["Id", "=", "1234567890123456789"]],
  ["a leading zero", "Id,Amount / 007,10 / 7,25", 10, ["Id", "=", "007"]],
  ["a clause number", "Id,Amount / 1.1,10 / 1.10,25", 25, ["Id", "=", "1.10"]],
  ["a telephone number", "Id,Amount / +4915112345678,10 / 4915112345678,25", 10, ["Id", "=", "+4915112345678"]],
  ["date serials", "Day,Amount / 45306,10 / 45342,25", 25, ["Day", ">=", "2024-02-01"]],
  ["short Korean dates", "Day,Amount / 24.01.15,10 / 24.02.20,25", 25, ["Day", ">=", "2024-02-01"]],
  ["a row of units", "k,Amount / ,(kEUR) / N,10 / S,25", 35],
  ["group names above the header", "Where,,What / k,j,Amount / N,a,10 / S,b,25", 35],
  ["a second table below", "k,Amount / N,10 / S,25 /  / Staff / Name,Age / Kim,40 / Lee,50", 35],
  ["a second table with no title", "k,Amount / N,10 / S,25 /  / Name,Age / Kim,40 / Lee,50", 35],
  ["a report in pages", "Sales / k,Amount / N,10 /  / Sales / k,Amount / S,25", 35],
  ["stray text that is filtered out", 'k,Amount / N,"1,200" / S,25 / W,pending', 1225, ["Amount", "!=", "pending"]],
  ["several scales", "k,Amount / N,$850K / S,$1.2M / W,$900", 2_050_000, ["Amount", ">", "1000"]],
  ["Korean scales", 'k,Amount / N,1억 2000만원 / S,120만원 / W,"35,000원"', 121_235_000],
  ["a Japanese loss", 'k,Amount / N,"5,000" / S,"▲1,200"', 3800],
  ["rises and falls", "k,Amount / N,▲50 / S,▼20 / W,7", 37],
  [
    "times on a period's last day",
    "Day,Amount / 2024-01-31 18:00,10 / 2024-02-01 09:00,25",
    10,
    ["Day", "<=", "2024-01-31"],
  ],
  ["a label for each group", "k,j,Amount / N,a,10 / ,b,25 / S,a,4 / ,b,9", 35, ["k", "=", "N"]],
  ["one of several currencies", "k,Amount / N,$100 / S,€250 / N,USD 5", 105, ["k", "=", "N"]],
  ["one currency of a column", "k,Amount,Currency / N,100,USD / S,250,EUR", 250, ["Currency", "=", "EUR"]],
])("both read %s alike", async (_kind, lines, sum, where?) => {
  expect(await sums("t.csv", csv(lines), { where })).toEqual([sum, sum]);
});

test.each([
  ["stray text", "k,Amount / N,10 / S,25 / W,about 5", /Row 4 has "about 5"/],
  ["several currencies", "k,Amount / N,$100 / S,€250 / W,¥5000", /mixes currencies/],
  ["a column of currencies", "k,Amount,Currency / N,100,USD / S,250,EUR", /USD in row 2, EUR in row 3/],
  ["a currency before a quantity", "k,Cur,Qty,Amount / N,USD,2,100 / S,KRW,3,59000", /mixes currencies/],
  ["several units", "k,Amount / N,900 g / S,1.2 kg", /mixes currencies or units/],
  ["a comma without quotes", "k,Amount / N,900 / S,1,200 / W,30", /Row 3 has 3 cells/],
  ["a row that may be a total", "k,Amount / North,100 / South,200 / Other,300", /skip_rows: \[4\].*keep_rows: \[4\]/],
  ["two tables that are alike", "Spring / k,Amount / N,10 /  / Autumn / k,Amount / N,25", /Spring.*Autumn/s],
])("both refuse to add up %s", async (_kind, lines, cause) => {
  expect(await sums("t.csv", csv(lines))).toEqual([expect.stringMatching(cause), expect.stringMatching(cause)]);
});

test("both refuse to compare figures in two units", async () => {
  const refusal = expect.stringMatching(/mixes currencies or units/);
  expect(await sums("t.csv", csv("k,Amount,Load / N,1,3 kg / S,5,500 g"), { where: ["Load", ">", "4"] })).toEqual([
    refusal,
    refusal,
  ]);
});

test.each([
  ["[h]:mm", [8.5 / 24, 26 / 24], 34.5],
  ["0%", [0.1, 0.25], 0.35],
])("both add up a workbook's cells in %s alike", async (format, values, sum) => {
  const { data } = await createXlsx([
    { name: "S", rows: [["k", "Amount"], ...values.map((value) => ["x", { value, format }])] },
  ]);
  expect(await sums("t.xlsx", data)).toEqual([sum, sum]);
});

test("both offer the name that was meant", async () => {
  const offer = expect.stringContaining("Did you mean 회의록-3월.csv?");
  expect(await sums("회의록-3월.csv", "a", { path: "회의록 - 3 월.csv" })).toEqual([offer, offer]);
});

test("both keep the digits of a big integer in JSON", async () => {
  const json = '[{"Id":9007199254740993,"Amount":10},{"Id":9007199254740992,"Amount":25}]';
  expect(await sums("t.json", json, { where: ["Id", "=", "9007199254740993"] })).toEqual([10, 10]);
});

test("both know a workbook's total by its formula, and open a hidden sheet only when it is named", async () => {
  const header = ["Region", "Amount"];
  const { data } = await createXlsx([
    { name: "Old", hidden: true, rows: [header, ["North", 7]] },
    { name: "New", rows: [header, ["North", 100], ["South", 200], ["Other", { formula: "SUM(B2:B3)" }]] },
  ]);
  expect(await sums("t.xlsx", data)).toEqual([300, 300]);
  expect(await sums("t.xlsx", data, { sheet: "Old" })).toEqual([7, 7]);
});
