import { createDocx, createXlsx, editDocument, readDocument, toText } from "@keelson/tools-docs";

const contract = await createDocx("Payment is due within **30** days.");
const edits = [{ find: "within 30 days", replace: "within 45 days" }];
const revised = await editDocument(contract.data, edits, { trackChanges: true, author: "Legal" });
console.log(revised.summary); // 1 replacement

const budget = await createXlsx([{ name: "Budget", header: false, rows: [[100, { formula: "A1*12" }]] }]);
const raised = await editDocument(budget.data, [{ sheet: "Budget", cell: "A1", value: 150 }]);
console.log(toText(await readDocument(raised.data))); // 150 and 1,800
