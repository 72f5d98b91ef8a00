import { describe, expect, it } from "vitest";
import { createDocx, planDocument, readDocument, reviewDocument, toMarkdown } from "../index.js";
import { writeDeck } from "../pptx/create/deck.js";
import { ENGLISH_REPORT, KOREAN_REPORT } from "../testing/report.fixture.js";
import { desk } from "../testing/tools.fixture.js";

describe("a draft", () => {
  it("keeps the plan's order, whatever order it is written in", async () => {
    const { call, bytes } = await desk();
    const path = "r.docx";
    const write = (section, markdown) => call("document_assemble", { path, section, markdown });
    await call("document_plan", { kind: "report", title: 'Q3: "final"', path });
    await write("3. results", "# Results\n\nUp.\n\n# Asia\n\n```\n# no heading\n```");
    await write("Summary", "Wrong.");
    await write("Issues", "");
    await write("Annex", "More.");
    const progress = await write("Summary", "Right.");
    expect(progress.text).toContain("- [x] Summary\n- [ ] Background\n- [x] Results\n- [ ] Next steps\n- [x] Annex");
    expect((await call("document_plan", { kind: "manual", path })).text).toContain("was kept");

    expect((await call("document_assemble", { path })).text).toContain('"Background" was never written');
    const text = toMarkdown(await readDocument(await bytes(path)));
    expect(text).toMatch(
      /^# Q3: "final"\n+# Summary\n+Right.\n+# Results\n+Up.\n+## Asia\n.*no heading.*# Annex\n+More./s,
    );
  });

  it.each(["docx", "html", "pptx", "md"])("of the first release becomes a .%s file", async (extension) => {
    const path = `r.${extension}`;
    const { call } = await desk({
      [`${path}.draft`]:
        '<!-- keelson draft 1 -->\n---\ntitle: "보고"\n---\n\n# 요약\n\n- 늘었다\n\n# 배경\n\n<!-- Why. -->\n',
    });
    await call("document_assemble", { path });
    const { text } = await call("document_read", { path });
    expect(text).toMatch(/보고.*요약.*늘었다/s);
    expect(text).not.toContain("배경");
  });

  it("names its version, and is left alone if that is a later one", async () => {
    const later = "<!-- keelson draft 2 -->\r\n# A\r\n";
    const { call, text } = await desk({ "later.docx.draft": later });
    await call("document_plan", { kind: "report", title: "T", path: "r.docx" });
    await call("document_assemble", { path: "r.docx", section: "Summary", markdown: "TBD" });
    expect(await text("r.docx.draft")).toMatch(/^<!-- keelson draft 1 -->\n---\ntitle: "T"\n---\n\n# Summary\n/);
    expect((await call("document_review", { path: "r.docx.draft" })).text).toMatch(
      /:\n- "Summary": TBD.*\n- "Background"/,
    );

    const refused = await call("document_assemble", { path: "later.docx", section: "A", markdown: "x" });
    expect(refused.text).toContain("version 2");
    expect(await text("later.docx.draft")).toBe(later);
  });

  it("keeps apart the footnotes of sections that were numbered alike", async () => {
    const { call } = await desk();
    for (const section of ["A", "B"])
      await call("document_assemble", { path: "r.docx", section, markdown: `x[^1]\n\n[^1]: Source ${section}` });
    await call("document_assemble", { path: "r.docx" });
    expect((await call("document_read", { path: "r.docx" })).text).toMatch(/Source A.*Source B/s);
  });

  it.each([
    [{ section: "A", markdown: "::: info\nopen" }, /never closed/],
    [{ section: "A", markdown: "```\nopen" }, /never closed/],
    [{ markdown: "x" }, /^section:/],
    [{ section: "A" }, /^markdown:/],
    [{}, /No section/],
  ])("refuses %j", async (input, message) => {
    expect((await (await desk()).call("document_assemble", { path: "r.docx", ...input })).text).toMatch(message);
  });
});

it("plans in the language of the title", () => {
  expect(planDocument("minutes", "주간 회의").at(-1).heading).toBe("후속 조치");
  expect(planDocument("minutes").at(-1).heading).toBe("Action items");
});

describe("a review", () => {
  const flawed =
    "# Title\n\n## Empty\n\n## Costs\n\nTBD for {{client}}, `{{code}}` and ○○○\n\n#### Deep\n\n| a |\n|-|\n| [Insert sum] |";

  it("finds the same in Markdown and in Word", async () => {
    const findings = await reviewDocument(flawed);
    expect(findings.map(({ kind, where }) => `${kind} ${where}`)).toEqual([
      ...Array(3).fill('placeholder "Costs"'),
      'placeholder "Deep"',
      'empty_section "Empty"',
      'heading_order "Deep"',
    ]);
    expect(await reviewDocument((await createDocx(flawed.replace("`{{code}}`", ""))).data)).toEqual(findings);
  });

  it.each([ENGLISH_REPORT, KOREAN_REPORT])("finds nothing in finished report %#", async (markdown) => {
    const { call } = await desk({
      "r.md": markdown,
      "r.docx": (await createDocx(markdown, { cover: true, toc: true })).data,
    });
    for (const path of ["r.md", "r.docx"])
      expect((await call("document_review", { path })).text).toMatch(/^No problems/);
  });

  it("finds a slide that an edit has overfilled", async () => {
    const { data } = await writeDeck("## One\n\n- short\n- list");
    expect(await reviewDocument(data)).toEqual([]);
    const { call, bytes } = await desk({ "d.pptx": data });
    await call("document_edit", {
      path: "d.pptx",
      edits: [{ find: "short", replace: "many more words ".repeat(200) }],
    });
    expect(await reviewDocument(await bytes("d.pptx"))).toMatchObject([{ kind: "overflow", where: "Slide 1" }]);
  });
});
