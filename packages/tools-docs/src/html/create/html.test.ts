import { Parser } from "htmlparser2";
import { expect, it } from "vitest";
import { createHtml, readDocument, toMarkdown } from "../../index.js";
import { KOREAN_REPORT } from "../../testing/report.fixture.js";

const page = async (markdown, options) => Buffer.from((await createHtml(markdown, options)).data).toString();

function elementsOf(html) {
  const elements = [];
  new Parser({ onopentag: (name, attributes) => elements.push({ name, ...attributes }) }).end(html);
  return elements;
}

it("links each entry of the contents to its own numbered heading", async () => {
  const html = await page("# T\n\n## Same\n\n### Sub\n\n## Same\n\n## Same 1", {
    toc: true,
    numbered: true,
    cover: true,
  });
  const elements = elementsOf(html);
  const ids = elements.flatMap(({ id }) => id ?? []);
  expect(new Set(ids).size).toBe(4);
  expect(elements.flatMap(({ href }) => href?.slice(1) ?? [])).toEqual(ids);
  expect(html.split("<main>")[1].match(/(?<=heading-number">)[\d.]+/g)).toEqual(["1", "1.1", "2", "3"]);
  expect(html).toContain('<header class="front cover"><h1>T</h1>');
});

it("keeps users' text as text, and loads nothing", async () => {
  const text = '</style></title></svg><script>"</script><img src=x onerror=y>';
  const markdown = `---\nauthor: ${text}\nlanguage: ${text}\n---\n# ${text}\n\n![a](https://example.invalid/a.png)\n\n::: chart bar ${text}\nx|${text}\n${text}|1\n:::\n::: kpi\n${text}|${text}\n:::`;
  const elements = elementsOf(await page(markdown, { title: text, header: text, footer: `${text}{page}`, toc: true }));
  expect(
    elements.filter(({ name, src, onerror }) => src || onerror || ["script", "link", "img"].includes(name)),
  ).toEqual([]);
  expect(elements.filter(({ name }) => name === "svg")).toHaveLength(1);
});

it("reads back, with the figures of its charts", async () => {
  const { data } = await createHtml(KOREAN_REPORT);
  const text = toMarkdown(await readDocument(data, { name: "a.html" }));
  for (const part of ["# 2026년 3분기 경영 실적 보고서", "| 해외 | 980 | 1270 |", "48.2억 원", "도움말"])
    expect(text).toContain(part);
  expect(Buffer.from(data).toString()).toContain('<html lang="ko-KR">');
});
