import { createXlsx } from "@keelson/tools-docs";

const { data, summary } = await createXlsx(
  [
    {
      name: "Sales",
      rows: [
        ["Region", "Units", "Price", "Revenue"],
        ["Seoul", 42, 300, { formula: "B2*C2" }],
        ["Busan", 65, 120, { formula: "B3*C3" }],
      ],
      columns: [{}, {}, { summary: "none" }, { format: "$#,##0" }],
      summary: "sum",
      charts: [{ kind: "bar", columns: ["Region", "Revenue"] }],
    },
  ],
  { theme: "corporate" },
);
console.log(summary); // Sales: 2 rows, 1 chart, Total | 107 | $20,400
console.log(data.length); // the bytes of an .xlsx file
