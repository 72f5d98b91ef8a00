import { expect, it } from "vitest";
import { editDocument } from "../../library.js";
import { rawDocx } from "../../testing/parts.fixture.js";
import { partText } from "../../testing/tools.fixture.js";
import { CONTRACT, cell, edited, paragraph, row, run, table } from "./contract.fixture.js";

const rowsAfter = async (file, ...edits) => (await edited(file, edits)).split("\n").filter((line) => /^\| /.test(line));

const MERGED = rawDocx(
  table(
    3,
    row("Team", "Item", "Cost"),
    row(cell("Sales", '<w:vMerge w:val="restart"/>'), "Travel", "1"),
    row(cell("", "<w:vMerge/>"), "Events", "2"),
    row(cell("Total", '<w:gridSpan w:val="2"/>'), "3"),
  ) + paragraph("End"),
);

it.each([
  [{ op: "set", at: "Support > Fee", value: "$2" }, ["| Hosting | $1,000 | |", "| Support | $2 | |"]],
  [{ op: "set", at: "table 1 row 2 column 3", value: "Kim" }, ["| Hosting | $1,000 | Kim |", "| Support | $1,000 | |"]],
  [{ op: "set", at: "Hosting", rows: [["Web", 0, "Lee"]] }, ["| Web | 0 | Lee |", "| Support | $1,000 | |"]],
  [{ op: "move", at: "Support", before: "Hosting" }, ["| Support | $1,000 | |", "| Hosting | $1,000 | |"]],
  [{ op: "delete", at: "column: Fee" }, ["| Hosting | |", "| Support | |"]],
  [{ op: "move", at: "column: Service", after: "Fee" }, ["| $1,000 | Hosting | |", "| $1,000 | Support | |"]],
  [
    {
      op: "insert",
      before: "column: Fee",
      columns: [
        ["A", 1],
        ["B", 2],
      ],
    },
    ["| Hosting | 1 | 2 | $1,000 | |", "| Support | | | $1,000 | |"],
  ],
  [
    { op: "insert", after: "Hosting", markdown: "| Mail | $3 |" },
    ["| Hosting | $1,000 | |", "| Mail | $3 | |", "| Support | $1,000 | |"],
  ],
])("does %j", async (edit, rows) => {
  expect((await rowsAfter(CONTRACT, edit)).slice(1)).toEqual(rows);
});

it.each([
  [
    { op: "insert", after: "Travel", rows: [["", "Ads", 5]] },
    ["| Sales | Travel | 1 |", "| ↑ | Ads | 5 |", "| ↑ | Events | 2 |", "| Total | ← | 3 |"],
  ],
  [
    { op: "insert", before: "Total", rows: [["Ops", "Rent", 5]] },
    ["| Sales | Travel | 1 |", "| ↑ | Events | 2 |", "| Ops | Rent | 5 |", "| Total | ← | 3 |"],
  ],
  [{ op: "delete", at: "Travel" }, ["| Sales | Events | 2 |", "| Total | ← | 3 |"]],
  [{ op: "delete", at: "column: Item" }, ["| Sales | 1 |", "| ↑ | 2 |", "| Total | 3 |"]],
  [
    { op: "set", at: "Total", rows: [["Sum", "←", 9]] },
    ["| Sales | Travel | 1 |", "| ↑ | Events | 2 |", "| Sum | ← | 9 |"],
  ],
])("keeps merged cells whole in %j", async (edit, rows) => {
  expect((await rowsAfter(MERGED, edit)).slice(1)).toEqual(rows);
});

it.each([
  [{ op: "set", at: "Hosting", value: "x" }, /names the row .* Name one cell/],
  [{ op: "insert", after: "Hosting", rows: [[1, 2, 3, 4]] }, /has 3 cells/],
  [{ op: "insert", after: "Hosting", markdown: "Text" }, /middle of a table/],
  [{ op: "set", at: "Hosting > Price", value: 1 }, /no column is headed "Price"/],
])("refuses %j", async (edit, message) => {
  await expect(editDocument(CONTRACT, [edit])).rejects.toThrow(message);
});

it("formats a new row like the body, and not like the header or the total", async () => {
  const bold = (text) => paragraph(run(text, "<w:b/>"));
  const file = rawDocx(
    table(2, row(bold("Item"), bold("Cost")), row(paragraph(run("a", "<w:i/>")), "1"), row(bold("Total"), bold("1"))),
  );
  const edits = [
    { op: "insert", after: "Item", rows: [["b", 2]] },
    { op: "insert", before: "Total", rows: [["c", 3]] },
  ];
  expect((await rowsAfter(file, ...edits)).slice(1, 4)).toEqual(["| *b* | 2 |", "| *a* | 1 |", "| *c* | 3 |"]);
});

it("fills the blank after a form's label, and a table within a table", async () => {
  const inner = table(2, row("전화", "")) + paragraph();
  const file = rawDocx(table(4, row("성명", "", "소속", ""), row("연락처", cell(inner, '<w:gridSpan w:val="3"/>'))));
  const edits = Object.entries({ 성명: "홍길동", 소속: "영업", 전화: "02-123" }).map(([at, value]) => ({
    op: "set",
    at,
    value,
  }));
  expect(await rowsAfter(file, ...edits)).toEqual([
    "| 성명 | 홍길동 | 소속 | 영업 |",
    expect.stringContaining("<td>전화<td>02-123"),
  ]);
});

it("removes a table with its last row", async () => {
  const file = rawDocx(paragraph("a") + table(1, row("only")) + paragraph("b"));
  expect(await partText((await editDocument(file, [{ op: "delete", at: "only" }])).data)).not.toContain("tbl");
});

it.each([[["Mail", "Kim"]], [["Mail", "$3", "Kim"]]])("gives the row %j a share in a tracked column", async (line) => {
  const edits = [
    { op: "delete", at: "column: Fee" },
    { op: "insert", after: "Hosting", rows: [line] },
    { op: "move", at: "Hosting", after: "Support" },
  ];
  const { data } = await editDocument(CONTRACT, edits, { trackChanges: true });
  expect(await rowsAfter(data, { op: "accept" })).toEqual([
    "| Service | Owner |",
    "| Mail | Kim |",
    "| Support | |",
    "| Hosting | |",
  ]);
  expect(await rowsAfter(data, { op: "reject" })).toEqual([
    "| Service | Fee | Owner |",
    "| Hosting | $1,000 | |",
    "| Support | $1,000 | |",
  ]);
});

it("compares a table cell by cell, though it has gained a column", async () => {
  const edits = [
    { op: "insert", after: "column: Service", columns: [["Qty", 1, 2]] },
    { op: "set", at: "Support > Fee", value: "$1,200" },
  ];
  const rows = await rowsAfter(CONTRACT, { op: "compare", with: (await editDocument(CONTRACT, edits)).data });
  expect(rows[2]).toBe("| Support | <ins>2</ins> | $<del>1,000</del><ins>1,200</ins> | |");
});
