import { pivot, readDocument, toMarkdown } from "@keelson/tools-docs";

// Any file's bytes will do, as from readFile("report.docx").
const data = Buffer.from("Sales in March\n\nRegion;Amount\n서울;1.200,50\n부산;800\n서울;99,50\n");
const document = await readDocument(data, { name: "sales.csv" });
console.log(toMarkdown(document));

const { rows } = await pivot(document, { groupBy: ["Region"], aggregate: [{ op: "sum", column: "Amount" }] });
console.log(rows); // [["부산", 800], ["서울", 1300]]
