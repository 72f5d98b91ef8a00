// Needs LibreOffice, and Python with venv.
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { ask, installPython, madeBy, savedByLibreOffice } from "../../testing/programs.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";
import { afterCalls, randomCalls, withoutResults } from "./random-edits.fixture.js";
import { books, cellsOf, edited } from "./workbook.fixture.js";

const ROWS = `[["Rope", 2, 15], ["Tar", 3, 7], ["Oak", 1, 90], ["Nail", 40, 1]]`;
const SUMMARY = `["=SUM(Sales[Amount])", "=SUMIFS(Ledger!B:B,Ledger!A:A,\\"Rope\\")", "=SUMPRODUCT(Ledger!B2:B5,Ledger!C2:C5)",
  "=INDEX(Ledger!A2:A5,MATCH(MAX(Ledger!D2:D5),Ledger!D2:D5,0))", "=AVERAGE(Costs)", "=VLOOKUP(\\"Oak\\",Sales[],3,0)"]`;

const BY_OPENPYXL = `
from openpyxl.worksheet import table, datavalidation
from openpyxl.formatting.rule import CellIsRule
made = openpyxl.Workbook()
ledger, orders, summary = made.active, made.create_sheet("Orders"), made.create_sheet("Sum up")
ledger.title = "Ledger"
for s in (ledger, orders): s.append(["Item", "Qty", "Price", "Amount"])
for r, row in enumerate(${ROWS}, 2):
  ledger.append(row + [f"=B{r}*C{r}"])
  orders.append(row + ["=Sales[[#This Row],[Qty]]*Sales[[#This Row],[Price]]"])
ledger.append(["Total", "=SUM(B2:B5)", None, "=SUM(D2:D5)"])
orders.add_table(table.Table(displayName="Sales", ref="A1:D5"))
for formula in ${SUMMARY}: summary.append([formula])
made.defined_names["Costs"] = openpyxl.workbook.defined_name.DefinedName("Costs", attr_text="Ledger!$D$2:$D$5")
ledger.conditional_formatting.add("D2:D5", CellIsRule(operator="greaterThan", formula=["$B2"]))
ledger.add_data_validation(datavalidation.DataValidation(type="whole", formula1="0", formula2="99", sqref="B2:B5"))
ledger["B3"].comment = openpyxl.comments.Comment("Check", "Kim")
ledger.freeze_panes, ledger.print_area, ledger.auto_filter.ref = "B2", "A1:D6", "A1:D5"
chart = openpyxl.chart.BarChart()
chart.add_data(openpyxl.chart.Reference(ledger, 2, 1, 4, 5), titles_from_data=True)
chart.set_categories(openpyxl.chart.Reference(ledger, 1, 2, 1, 5))
summary.add_chart(chart, "D2")`;

const BY_XLSXWRITER = `
made = xlsxwriter.Workbook(file)
ledger, orders, summary = [made.add_worksheet(name) for name in ("Ledger", "Orders", "Sum up")]
ledger.write_row(0, 0, ["Item", "Qty", "Price", "Amount"])
for r, row in enumerate(${ROWS}, 2): ledger.write_row(r - 1, 0, row + [f"=B{r}*C{r}"])
ledger.add_sparkline("F2", {"range": "B2:B5"})
ledger.conditional_format("D2:D5", {"type": "data_bar", "data_bar_2010": True})
amount = {"header": "Amount", "formula": "=Sales[@[Qty]]*Sales[@[Price]]", "total_function": "=SUBTOTAL(109,Sales[Amount])"}
columns = [{"header": "Item", "total_string": "Total"}, {"header": "Qty"}, {"header": "Price"}, amount]
orders.add_table("A1:D6", {"name": "Sales", "data": ${ROWS}, "total_row": True, "columns": columns})
summary.write_column(0, 0, ${SUMMARY})
summary.write_array_formula("C1:C2", "{=LARGE(Ledger!B2:B5*Ledger!C2:C5,{1;2})}")
made.define_name("Costs", "=Ledger!$D$2:$D$5")`;

beforeAll(installPython);

it.each([
  ["in Excel's manner", books],
  ["by openpyxl", () => madeBy(BY_OPENPYXL)],
  ["by XlsxWriter", () => madeBy(BY_XLSXWRITER, "made.close()")],
  ["by LibreOffice", () => savedByLibreOffice("xlsx", madeBy(BY_OPENPYXL))[0]],
])("LibreOffice computes the same values after random edits of a workbook written %s", async (_, make) => {
  const file = await make();
  const results = [];
  for (const calls of fc.sample(randomCalls(["Ledger", "Orders"]), { seed: 18, numRuns: 25 })) {
    results.push(await afterCalls((await edited(file, { cell: "B2", value: 5 })).data, calls));
  }
  const values = async (data) => Object.entries(await cellsOf(data)).filter(([address]) => !address.startsWith("="));
  for (const [at, computed] of savedByLibreOffice("xlsx", ...results.map(withoutResults)).entries()) {
    expect(Object.fromEntries(await values(results[at]))).toEqual(Object.fromEntries(await values(computed)));
  }
  const kinds = async (data) => new Set((await ooxmlProblems(data, "xlsx")).map((problem) => problem.split(": ")[1]));
  const known = await kinds(file);
  for (const data of results.slice(0, 3))
    expect([...(await kinds(data))].filter((kind) => !known.has(kind))).toEqual([]);
});

it("a pivot table's source takes in a new row, and it is refreshed on opening", async () => {
  const row = (...cells) =>
    `<table:table-row>${cells.map((cell) => `<table:table-cell office:value-type="${typeof cell === "number" ? `float" office:value="${cell}` : "string"}"><text:p>${cell}</text:p></table:table-cell>`).join("")}</table:table-row>`;
  const field = (name, how) => `<table:data-pilot-field table:source-field-name="${name}" ${how}/>`;
  const prefixes = ["office", "table", "text"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const flat = `<?xml version="1.0"?><office:document ${prefixes.join(" ")} office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
    <office:body><office:spreadsheet>
      <table:table table:name="Data">${row("Dept", "Cost")}${row("a", 1)}${row("b", 2)}</table:table><table:table table:name="Pivot"/>
      <table:data-pilot-tables><table:data-pilot-table table:name="ByDept" table:target-range-address="Pivot.A1:Pivot.B4" table:show-filter-button="false">
        <table:source-cell-range table:cell-range-address="Data.A1:Data.B3"/>
        ${field("Dept", 'table:orientation="row"')}${field("Cost", 'table:orientation="data" table:function="sum"')}
      </table:data-pilot-table></table:data-pilot-tables>
    </office:spreadsheet></office:body></office:document>`;
  const [file] = savedByLibreOffice("xlsx", Buffer.from(flat));
  const { data, part, warnings, cells } = await edited(
    file,
    { op: "set", at: "Data!E1", value: { formula: "Pivot!B2" } },
    { op: "insert", after: "Data!3:3", rows: [["a", 700]] },
    { op: "rename", at: "Data", name: "Costs" },
  );
  expect(part("pivotCache/pivotCacheDefinition1")).toMatch(/refreshOnLoad="1".*ref="A1:B4" sheet="Costs"/s);
  expect([warnings[0], cells["Costs!E1"]]).toEqual([expect.stringContaining("old figures"), undefined]);
  expect(ask("len(openpyxl.load_workbook(file)['Pivot']._pivots)", data)).toBe(1);
  expect(Object.values(await cellsOf(savedByLibreOffice("xlsx", data)[0]))).toContain("703");
  await expect(edited(file, { op: "delete", at: "Data!A:A" })).rejects.toThrow("would lose it");
  await expect(edited(file, { op: "set", at: "Pivot!B2", value: 1 })).rejects.toThrow("a refresh would overwrite");
});
