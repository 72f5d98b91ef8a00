import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ChatRequest, ScriptedReply } from "@keelson/testkit";
import { readDocument, toText } from "@keelson/tools-docs";
import type { Scenario } from "./scenario.js";

const SALES = `Date,Region,Product,Units,Revenue
2026-07-03,Seoul,Desk,42,12600
2026-07-09,Busan,Chair,65,7800
2026-07-17,Tokyo,Lamp,120,5400
2026-07-28,Singapore,Desk,18,5400
2026-08-04,Seoul,Chair,88,10560
2026-08-12,Busan,Lamp,74,3330
2026-08-19,Tokyo,Desk,31,9300
2026-08-27,Singapore,Chair,52,6240
2026-09-02,Seoul,Lamp,150,6750
2026-09-11,Busan,Desk,24,7200
2026-09-18,Tokyo,Chair,79,9480
2026-09-25,Seoul,Desk,37,11100
`;

const [WORKBOOK, REPORT] = ["sales.xlsx", "report.docx"];

const pivot = {
  path: "sales.csv",
  group_by: ["Region"],
  aggregate: ["Units", "Revenue"].map((column) => ({ op: "sum", column })),
  sort: "-sum(Revenue)",
};

interface Figures {
  region: string;
  units: number;
  revenue: number;
}

/** The script knows no figures. Like a model, it reads them from the table that data_pivot gave, whose last row sums up. */
function figuresIn({ messages }: ChatRequest): { regions: Figures[]; all?: Figures } {
  const table = String(messages.find(({ role }) => role === "tool")?.content);
  const rows = [...table.matchAll(/^\|([^|]+)\| *(\d+) *\| *(\d+) *\|$/gm)].map(([, region = "", units, revenue]) => ({
    region: region.trim(),
    units: Number(units),
    revenue: Number(revenue),
  }));
  return { regions: rows.slice(0, -1), all: rows.at(-1) };
}

const whole = (number: number): string => number.toLocaleString("en-US");

function workbook(regions: Figures[]): Record<string, unknown> {
  const rows = regions.map(({ region, units, revenue }, index) => {
    const share = `C${index + 2}/SUM(C$2:C$${regions.length + 1})`;
    return [region, units, revenue, { formula: share, format: "0.0%" }];
  });
  const sheet = {
    name: "By region",
    rows: [["Region", "Units", "Revenue", "Share"], ...rows],
    columns: [{}, {}, { format: "$#,##0" }, { summary: "sum" }],
    summary: "sum",
    charts: [{ kind: "bar", title: "Revenue by region", columns: ["Region", "Revenue"] }],
  };
  return { path: WORKBOOK, sheets: [sheet] };
}

function report(regions: Figures[], all: Figures, best: Figures): Record<string, unknown> {
  const markdown = `## Summary

${best.region} led the quarter, with **$${whole(best.revenue)}** of $${whole(all.revenue)} in revenue.

::: kpi
Revenue | $${whole(all.revenue)}
Units sold | ${whole(all.units)}
Best region | ${best.region}
:::

## By region

::: chart bar Revenue by region ($)
${regions.map(({ region, revenue }) => `${region},${revenue}`).join("\n")}
:::

| Region | Units | Revenue |
|---|---|---|
${regions.map(({ region, units, revenue }) => `| ${region} | ${whole(units)} | $${whole(revenue)} |`).join("\n")}
`;
  return { path: REPORT, title: "Sales in the third quarter", markdown };
}

function reply(request: ChatRequest, step: number): ScriptedReply {
  if (step === 0) return { calls: [{ name: "data_pivot", input: pivot }] };
  const { regions, all } = figuresIn(request);
  const [best] = regions;
  if (!all || !best) return "I could not total sales.csv, so I made nothing.";
  if (step === 1) return { calls: [{ name: "excel_create", input: workbook(regions) }] };
  if (step === 2) return { calls: [{ name: "docx_create", input: report(regions, all, best) }] };
  if (step === 3) return { calls: [{ name: "document_review", input: { path: REPORT } }] };
  return `Revenue was $${whole(all.revenue)}, led by ${best.region}. The figures are in ${WORKBOOK}, and the report is ${REPORT}.`;
}

/** The revenue of each region and of all, added up without any of the tools. */
function trueTotals(): number[] {
  const totals = new Map<string, number>();
  for (const line of SALES.trim().split("\n").slice(1)) {
    const [, region = "", , , revenue] = line.split(",");
    for (const key of [region, "all"]) totals.set(key, (totals.get(key) ?? 0) + Number(revenue));
  }
  return [...totals.values()];
}

export const salesReport: Scenario = {
  title: "Turn a sales CSV into a workbook and a report",
  folder: "sales",
  files: { "sales.csv": SALES },
  prompt: `From sales.csv, make ${WORKBOOK} and ${REPORT}. Both show the exact revenue of each region, the total and a chart.`,
  mode: "cowork",
  script: reply,
  async verify(folder) {
    for (const name of [WORKBOOK, REPORT]) {
      const path = join(folder, name);
      if (!existsSync(path)) return { passed: false, text: `There is no ${name}.` };
      const text = toText(await readDocument(readFileSync(path))).replaceAll(",", "");
      const missing = trueTotals().find((total) => !new RegExp(`\\b${total}\\b`).test(text));
      if (missing) return { passed: false, text: `${name} lacks the total ${whole(missing)}.` };
    }
    return { passed: true, text: "Both files open, and their totals match the CSV." };
  },
};
