import { createPptx } from "@keelson/tools-docs";

const markdown = `# Third quarter
Results and plans

## Asia grew fastest

- Partners doubled their sales
- Two tenders slipped to November

::: chart bar Revenue
Asia,1270
Europe,1395
:::

Notes: Thank the partner team.
`;

const deck = await createPptx(markdown, { theme: "dark" });
console.log(deck.summary); // 2 slides

// Any PPTX or POTX file can be the template.
const next = await createPptx("## Goals\n\n- Open in Osaka", {
  template: deck.data,
  copySlides: [{ slide: 1, at: 1, edits: [{ find: "Third", replace: "Fourth" }] }],
});
console.log(next.summary); // 2 slides
