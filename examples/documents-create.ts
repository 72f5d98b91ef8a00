import { createDocx, renderTemplate, reviewDocument } from "@keelson/tools-docs";

const markdown = `# Sales in {{month}}

## Summary

::: kpi
- Revenue | $4.8M | +12%
- Customers | 1,284 | +96
:::

::: chart bar Revenue by region
| Region | Revenue |
| ------ | ------- |
| Seoul  | 1,840   |
| Busan  | 1,395   |
:::
`;

const report = await createDocx(markdown, { theme: "corporate", cover: true });
console.log(report.summary); // 1 heading, 1 chart
console.log(await reviewDocument(report.data)); // {{month}} is a leftover placeholder.

const filled = await renderTemplate(report.data, { month: "March" }); // the bytes of a .docx file
console.log(await reviewDocument(filled)); // []
