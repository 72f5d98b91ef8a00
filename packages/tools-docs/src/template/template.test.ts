import { describe, expect, it } from "vitest";
import { field, paragraph } from "../docx/edit/contract.fixture.js";
import { createDocx, createPptx, createXlsx, readDocument, renderTemplate, toMarkdown } from "../index.js";
import { rawDocx } from "../testing/parts.fixture.js";
import { shownIn, slidesRead, valuesIn } from "../testing/read-back.fixture.js";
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

it("fills merge fields by name, and names those that have no value", async () => {
  const letter = rawDocx(paragraph("Dear ", field("MERGEFIELD First_Name", "«First_Name»")));
  expect(toMarkdown(await readDocument(await renderTemplate(letter, { "First name": "Ada" })))).toBe("Dear Ada\n");
  await expect(renderTemplate(letter, {})).rejects.toThrow("no value for: First_Name");
});

describe("a workbook template", () => {
  const rows = [
    ["Invoice for {{client}}"],
    ["Item", "Qty", "Price", "Amount"],
    ["{{#items}}{{name}}", "{{qty}}", "{{price}}{{/items}}", { formula: "B3*C3" }],
    ["Total", null, null, { formula: "SUM(D3)" }],
  ];
  const invoice = async (items) =>
    renderTemplate((await createXlsx([{ name: "It's", header: false, rows }])).data, { client: "=A&B", items });

  it("repeats a row with its formula, keeps numbers numbers, and extends the sum", async () => {
    const data = await invoice([1, 2, 3].map((qty) => ({ name: `=${qty}`, qty, price: 10 })));
    expect(await valuesIn(data)).toEqual([
      ["Invoice for =A&B"],
      rows[1],
      ["=1", 1, 10, 10],
      ["=2", 2, 10, 20],
      ["=3", 3, 10, 30],
      ["Total", null, null, 60],
    ]);
    expect(await partText(data, "xl/sharedStrings.xml")).not.toContain("{{");
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
  });

  it("leaves a blank row for an empty list", async () => {
    expect((await shownIn(await invoice([]))).at(-1)).toEqual(["Total", "", "", "0"]);
  });
});

it("fills a deck, and repeats bullets, rows and slides", async () => {
  const markdown =
    "## For {{client}}\n\n- {{#points}}\n- {{.}}\n- {{/points}}\n\n## {{#teams}}{{name}}\n\n|A|B|\n|-|-|\n|{{#people}}{{.}}|x{{/people}}|\n\nEnd{{/teams}}\n\nNotes: On {{name}}";
  const teams = [
    { name: "Red", people: ["Kim", "Lee"] },
    { name: "Blue", people: [] },
  ];
  const data = await renderTemplate((await createPptx(markdown)).data, {
    client: "A & B",
    points: ["p", "q\nr"],
    teams,
  });
  expect((await slidesRead(data)).map(({ title, notes }) => [title, notes])).toEqual([
    ["For A & B", undefined],
    ["Red", "On Red"],
    ["Blue", "On Blue"],
  ]);
  expect(toMarkdown(await readDocument(data))).toMatch(/- p\n- q\s+r\n.*\| Kim \| x \|\n\| Lee \| x \|/s);
  expect(await ooxmlProblems(data, "pptx")).toEqual([]);
});

describe("one file for each row", () => {
  const PEOPLE = "Pay in March\n\nNo.;Name;Pay\n007;../Kim;1.200,50\n008;이 영희;800,00\n;Total;2.000,50\n";

  it("shows values as the table does, gives a workbook numbers, and skips the total", async () => {
    const slip = (await createXlsx([{ name: "S", header: false, rows: [["{{No.}}", "{{Pay}}", { formula: "B1*2" }]] }]))
      .data;
    const { call, text, bytes } = await desk({
      "t.txt": "{{No.}} {{Pay}} {{month}}",
      "t.xlsx": slip,
      "people.csv": PEOPLE,
    });
    const result = await call("template_render", {
      template: "t.txt",
      rows: "people.csv",
      path: "out/{{Name}}.txt",
      data: { month: "March" },
    });
    expect(result.details?.created).toEqual(["out/_Kim.txt", "out/이 영희.txt"]);
    expect(await text("out/_Kim.txt")).toBe("007 1.200,50 March");
    expect((await call("template_render", { template: "t.xlsx", rows: "people.csv", path: "{{No.}}" })).text).toMatch(
      /^Made 2 files/,
    );
    expect(await valuesIn(await bytes("007.xlsx"))).toEqual([["007", 1200.5, 2401]]);
  });

  it("takes FALSE, 0 and a blank as false, in any spelling of a heading, and refuses Yes and No", async () => {
    const rows = "NAME,VIP,Owes,Late,Tel\nAda,TRUE,5,Yes,x-1\nBob,false,0,No,x-2\nCy,,,No,\n";
    const files = {
      "t.txt": "{{#vip}}V{{/vip}}{{^Owes}}paid{{/Owes}}{{#Tel}} {{Tel}}{{/Tel}}{{^Tel}}!{{/Tel}}",
      "u.txt": "{{#Late}}Pay!{{/Late}}",
      "r.csv": rows,
    };
    const { call, text } = await desk(files);
    await call("template_render", { template: "t.txt", rows: "r.csv", path: "{{Name}}" });
    expect(await Promise.all(["Ada", "Bob", "Cy"].map(text))).toEqual(["V x-1", "paid x-2", "paid!"]);
    expect((await call("template_render", { template: "u.txt", rows: "r.csv", path: "u{{Name}}" })).text).toMatch(
      /holds yes and no/,
    );
  });

  it("writes nothing if two rows would share a file", async () => {
    const { call, text } = await desk({ "t.txt": "{{Name}}", "people.csv": PEOPLE });
    expect((await call("template_render", { template: "t.txt", rows: "people.csv", path: "a.txt" })).text).toMatch(
      /rows 4 and 5 would both/,
    );
    await expect(text("a.txt")).rejects.toThrow();
  });
});
