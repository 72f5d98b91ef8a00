import { expect, it } from "vitest";
import { desk } from "../testing/tools.fixture.js";
import { documentTools } from "./document-tools.js";

it("writes CSV that Excel reads as UTF-8, in which no cell is a formula", async () => {
  const { call, text } = await desk();
  await call("csv_create", { path: "a.csv", rows: [["이름", "=1+1", "@x"], [-5, 'a,"b"\nc', null], ["{icon:star}"]] });
  expect(await text("a.csv")).toBe(`\ufeff이름,'=1+1,'@x\r\n-5,"a,""b""\nc",\r\n⭐,,\r\n`);
});

it("says whether a file is new", async () => {
  const { call, text } = await desk();
  const create = () => call("markdown_create", { path: "Plan v1.2", markdown: "# Hi {icon:wave}" });
  expect(await create()).toMatchObject({
    text: "Created Plan v1.2.md (1 kB).",
    details: { created: ["Plan v1.2.md"] },
  });
  expect((await create()).details.created).toBeUndefined();
  expect(await text("Plan v1.2.md")).toBe("# Hi 👋\n");
});

it("declares the images that it will read", async () => {
  const tool = documentTools().find(({ name }) => name === "html_create");
  const markdown = "![a](a.png) ![b](https://example.invalid/b.png)\n\n| x |\n|-|\n| ![c](../c.png) |";
  expect(await tool.access({ path: "r", markdown })).toEqual({ reads: ["a.png", "../c.png"], writes: ["r.html"] });
});

it.each(["docx_create", "html_create"])("%s does not count an image that it left out", async (name) => {
  const { call } = await desk();
  const { text } = await call(name, { path: "a", markdown: '# Hi\n\n![x](https://example.invalid/a.png "Caption")' });
  expect(text).toContain("was left out");
  expect(text).not.toContain("1 image");
});

it("reads back a footer's page numbers as they were asked for", async () => {
  const { call } = await desk();
  await call("docx_create", { path: "a.docx", markdown: "Hi", footer: "Page {page} of {pages}" });
  expect((await call("document_read", { path: "a.docx" })).text).toContain("Page footer: Page {page} of {pages}");
});

it("keeps each schema small, and free of the patterns that llama.cpp refuses", () => {
  for (const { name, description, inputSchema } of documentTools()) {
    const definition = description + JSON.stringify(inputSchema);
    expect(definition.length, name).toBeLessThan(1600);
    expect(definition, name).not.toMatch(/"pattern":"(?!\^[^"]*\$")/);
  }
});

it("takes and checks the fields that a model is not shown", async () => {
  const tool = documentTools().find(({ name }) => name === "excel_create");
  const input = (width) => ({
    path: "a",
    sheets: [{ name: "S", rows: [[{ value: 1, align: "left" }]], columns: [{ width }] }],
  });
  expect(JSON.stringify(tool.inputSchema)).not.toContain("width");
  expect(await tool.parse(input(20))).toEqual(input(20));
  await expect(tool.parse(input(-1))).rejects.toThrow("sheets[0].columns[0].width");
});
