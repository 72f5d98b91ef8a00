import { describe, expect, it } from "vitest";
import { createDocx, readDocument, renderTemplate, toMarkdown } from "../index.js";
import { desk, partText } from "../testing/tools.fixture.js";
import { ooxmlProblems } from "../testing/validate.fixture.js";

describe("a text template", () => {
  it("fills names, loops and conditions, and never a value's own tags", async () => {
    const data = { to: { name: "A & {{b}}" }, items: [1, 0], none: [], blank: null };
    expect(await renderTemplate("{{ to.name }}:{{#items}} {{.}}{{/items}}{{^none}}!{{/none}}{{blank}}", data)).toBe(
      "A & {{b}}: 1 0!",
    );
  });

  it.each([
    ["html", "<p>{{{v}}}</p>", "<p>=&lt;&quot;,</p>"],
    ["json", '"{{v}}"', '"=<\\","'],
    ["csv", "a,{{v}}\nx {{v}},b\n", `\ufeffa,"'=<"","\r\n"x =<"",",b\r\n`],
  ])("keeps a value text in %s", async (format, template, expected) => {
    expect(await renderTemplate(template, { v: '=<",' }, { format })).toBe(expected);
  });

  it.each([
    ["{{a}} {{이름}} {{constructor}}", /no value for: a, 이름, constructor/],
    ["{{list}}", /Loop over it/],
    ["{{#list}}", /template: Unclosed section "list"/],
    [`${"{{#list}}".repeat(30)}${"{{/list}}".repeat(30)}`, /repeat over/],
  ])("refuses case %#", async (template, message) => {
    await expect(renderTemplate(template, { list: [1, 2] })).rejects.toThrow(message);
  });
});

describe("a Word template", () => {
  const templateOf = async (markdown) => (await createDocx(markdown, { header: "For {{name}}" })).data;

  it("fills tags that runs divide, and repeats rows and paragraphs", async () => {
    const template = await templateOf(
      [
        "Dear **{{na**me}}, {{#vip}}valued {{/vip}}{{^vip}}new {{/vip}}friend",
        "| Item | Sum |\n|-|-|\n| {{#rows}}{{item}} | {{sum}}{{/rows}} |",
        "{{#notes}}\n\n- {{.}}\n\n{{/notes}}",
        "| Gone |\n|-|\n| {{#vip}} |\n| secret |\n| {{/vip}} |",
      ].join("\n\n"),
    );
    const rows = [
      { item: "a\nb", sum: 1 },
      { item: "</w:t>\u0001", sum: 0 },
    ];
    const data = await renderTemplate(template, { name: "김 & Co", vip: false, rows, notes: ["x", "y"] });
    const text = toMarkdown(await readDocument(data));
    for (const part of ["Dear **김 & Co**, new friend", "| a<br>b | 1 |\n| \\</w:t> | 0 |", "- x\n- y", "For 김 & Co"])
      expect(text).toContain(part);
    expect(text).not.toMatch(/secret|\{\{/);
    expect(await ooxmlProblems(data, "docx")).toEqual([]);
    expect(await partText(data, "word/styles.xml")).toBe(await partText(template, "word/styles.xml"));
  });

  it("fills a chart's title", async () => {
    const template = await templateOf("::: chart bar Orders in {{month}}\na,1\n:::");
    const data = await renderTemplate(template, { name: "김", month: "3월 & 4월" });
    expect(toMarkdown(await readDocument(data))).toContain("Orders in 3월 & 4월");
    expect(await ooxmlProblems(data, "docx")).toEqual([]);
  });

  it("names a loop that is not closed", async () => {
    await expect(renderTemplate(await templateOf("{{#a}} x"), {})).rejects.toThrow("{{#a}} is never closed");
  });
});

it("template_render reads a CP949 file, and will not overwrite it", async () => {
  const template = Buffer.concat([
    Buffer.from("bec8b3e7c7cfbcbcbfe42c20b0a8bbe7c7d5b4cfb4d92e20", "hex"),
    Buffer.from("{{name}}\r\n"),
  ]);
  const { call, text } = await desk({ "t.txt": template });
  await call("template_render", { template: "t.txt", path: "out.txt", data: { name: "민수" } });
  expect(await text("out.txt")).toBe("안녕하세요, 감사합니다. 민수\r\n");
  expect((await call("template_render", { template: "t.txt", path: "./t.txt", data: {} })).text).toMatch(
    /template itself/,
  );
});
