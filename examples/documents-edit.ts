import { createDocx, editDocument } from "@keelson/tools-docs";

const contract = await createDocx("1. **Payment.** It is due within 30 days.\n2. **Law.** Korean law governs.");
const revised = await editDocument(
  contract.data,
  [
    { find: "30 days", replace: "45 days" },
    { op: "insert", after: "Payment", markdown: "**Audit.** Once a year." },
    { op: "comment", at: "Korean law", text: "Should this be Singapore?" },
  ],
  { trackChanges: true, author: "Legal" },
);
console.log(revised.summary); // 1 replacement, 1 paragraph inserted, 1 comment added
console.log(revised.changes); // the three clauses as they now read, numbered 1 to 3
