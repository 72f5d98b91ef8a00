import { describe, expect, it } from "vitest";
import { createDocx, editDocument } from "../../library.js";
import { changedParts, partNames, rawDocx } from "../../testing/parts.fixture.js";
import { desk, partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";
import {
  bookmark,
  CONTRACT,
  edited,
  field,
  markdownIn,
  PARTS,
  PIXEL,
  paragraph,
  run,
  style,
} from "./contract.fixture.js";

describe("addresses", () => {
  it("lists ids when words are ambiguous, and an id outlasts other edits", async () => {
    const error = await editDocument(CONTRACT, [{ op: "delete", at: "$1,000" }]).catch(({ message }) => message);
    const [, id] = /(#\w{5}) the row "Support/.exec(error);
    expect(await markdownIn(CONTRACT, true)).toContain(`{row ${id}} Support`);
    const { data } = await editDocument(CONTRACT, [{ op: "delete", at: "Hosting" }]);
    const edits = [
      { op: "set", at: `${id} > Fee`, value: "$5" },
      { op: "set", at: `${id} > 3`, value: "Kim" },
    ];
    const result = await editDocument(data, edits);
    expect(result.changes).toEqual([expect.stringMatching(/^\| \{row #\w{5}\} Support \| \$5 \| Kim \|$/)]);
    expect(await markdownIn(result.data, true)).toContain(result.changes[0]);
    await expect(editDocument(result.data, [{ op: "delete", at: id }])).rejects.toThrow(/nothing has the id/);
    expect(await partText(result.data)).not.toContain("keelson");
  });

  it("takes words as they were read, with stars and a number", async () => {
    expect(await edited(CONTRACT, [{ op: "delete", at: "1. **Term.** It lasts" }])).toMatch(/1\. \*\*Payment/);
  });
});

describe("insert", () => {
  it("numbers a clause like its neighbours, in their font, and references follow", async () => {
    const { data, changes } = await editDocument(CONTRACT, [
      { op: "insert", after: "Term", markdown: "**Audit.** Once a year." },
    ]);
    expect(await markdownIn(data)).toMatch(/2\. \*\*Audit\.\*\* Once.*3\. \*\*Payment.*clause 3 above/s);
    expect(await partText(data)).toMatch(/Georgia"\/><\/w:rPr><w:t xml:space="preserve"> Once a year/);
    expect(changes).toEqual([expect.stringMatching(/^2\. \{#\w+\} \*\*Audit/), expect.stringContaining("clause 3")]);
    expect(changedParts(CONTRACT, data)).toEqual(["word/document.xml"]);
  });

  it("puts a clause after the items of the one before, and nests its own", async () => {
    const text = await edited(CONTRACT, [{ op: "insert", after: "Payment", markdown: "3. Tax.\n   1. VAT is extra." }]);
    expect(text).toMatch(/\(a\) By transfer\.\n3\. Tax\.\n +- \(a\) VAT is extra\.\n4\. \*\*Excl/);
  });

  it("types the number where the neighbours do", async () => {
    const file = rawDocx(paragraph("1. One") + paragraph("2. Two"));
    const { data } = await editDocument(file, [{ op: "insert", after: "Two", markdown: "3. Three" }]);
    expect(await partText(data)).not.toContain("numPr");
    expect(await markdownIn(data)).toContain("3\\. Three");
  });

  it("adds headings, lists, tables, links, footnotes and pictures to a valid file", async () => {
    const markdown = `# Annex\n\nSee [it](https://example.com/a)[^n].\n\n## Part\n\n- one\n  - two\n\n|A|B|\n|-|-|\n|1|2|\n\n![Dot](data:image/png;base64,${PIXEL})\n\n[^n]: A note.`;
    const { data } = await editDocument(CONTRACT, [{ op: "insert", after: "end", markdown }]);
    expect(await markdownIn(data)).toMatch(
      /# Annex\n\nSee \[it\]\(https:\/\/example.com\/a\)\[\^2\].*A note.*## Part\n\n- one\n {2}- two.*\| 1 \| 2 \|.*!\[Dot\]/s,
    );
    expect(await ooxmlProblems(data, "docx")).toEqual([]);
    const without = await editDocument(data, [{ op: "delete", at: "section: Annex" }]);
    expect(await markdownIn(without.data)).toBe(await markdownIn(CONTRACT));
    expect(partNames(without.data, /media/)).toEqual([]);
    expect(await partText(without.data, "word/_rels/document.xml.rels")).not.toContain("example.com");
  });
});

describe("delete and move", () => {
  it("takes a clause's footnote with it", async () => {
    const { data } = await editDocument(CONTRACT, [{ op: "delete", at: "Exclusivity" }]);
    expect(await markdownIn(data)).toMatch(/3\. \*\*Ending/);
    expect(await partText(data, "word/footnotes.xml")).not.toContain("Business");
  });

  it("refuses to strand a reference, and leaves the file as it was", async () => {
    const { call, bytes } = await desk({ "a.docx": CONTRACT });
    const edits = [{ op: "delete", at: "Payment" }];
    expect((await call("document_edit", { path: "a.docx", edits })).text).toMatch(
      /cross-reference to text that was deleted/,
    );
    expect(await bytes("a.docx")).toEqual(Buffer.from(CONTRACT));
    expect(await edited(CONTRACT, [...edits, { find: "Subject to clause 2 above.", replace: "At will." }])).toContain(
      "**Ending.** At will.",
    );
  });

  it("moves a clause with its items", async () => {
    const text = await edited(CONTRACT, [{ op: "move", at: "section: Payment", before: "Term" }]);
    expect(text).toMatch(/1\. \*\*Payment.*transfer\.\n2\. \*\*Term.*clause 1 above/s);
  });

  it("keeps a section break", async () => {
    const file = rawDocx(
      paragraph('<w:pPr><w:sectPr><w:pgSz w:w="9000"/></w:sectPr></w:pPr>', "Last") + paragraph("Next"),
    );
    expect(await partText((await editDocument(file, [{ op: "delete", at: "Last" }])).data)).toContain('w:w="9000"');
  });

  it("counts captions again, and the references to them", async () => {
    const caption = (id, number, title) =>
      paragraph(
        bookmark(
          id,
          `_Ref${id}`,
          `<w:r><w:t xml:space="preserve">Figure </w:t></w:r>${field("SEQ Figure \\* ARABIC", number)}`,
        ),
        ` ${title}`,
      );
    const file = rawDocx(
      caption(1, "1", "Cats") + caption(2, "2", "Dogs") + paragraph("See ", field("REF _Ref2 \\h", "Figure 2")),
    );
    expect(await edited(file, [{ op: "delete", at: "Cats" }])).toBe("Figure 1 Dogs\n\nSee Figure 1\n");
  });

  it("keeps the contents in step with the headings", async () => {
    const { data: before } = await createDocx("# Alpha\n\na1\n\n# Beta\n\nb1\n\n# Gamma\n\nc1", {
      title: "T",
      toc: true,
      numbered: true,
    });
    const edits = [
      { op: "delete", at: "section: Alpha" },
      { op: "insert", after: "Beta", markdown: "# Delta\n\nd1" },
    ];
    const { data } = await editDocument(before, edits);
    expect(await markdownIn(data)).toMatch(
      /Contents\s+1\sBeta\t\d\s+2\sDelta\t\d\s+3\sGamma\t\d\s+# 1 Beta\s+b1\s+# 2 Delta/,
    );
    expect(await ooxmlProblems(data, "docx")).toEqual([]);
  });
});

it("brings the contents up to date when tracked changes to headings are settled", async () => {
  const { data: before } = await createDocx("# Alpha\n\na1\n\n# Beta\n\nb1", { title: "T", toc: true });
  const { data } = await editDocument(before, [{ op: "set", at: "Beta", value: "Zeta" }], { trackChanges: true });
  expect(await edited(data, [{ op: "accept" }])).toMatch(/Zeta\t.*# Zeta/s);
  expect(await edited(data, [{ op: "reject" }])).toBe(await markdownIn(before));
});

it("adds a clause beside clauses in a heading style, and text under a heading", async () => {
  const numbered = '<w:pPr><w:pStyle w:val="1"/><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>';
  const file = rawDocx(["Fees are due.", "Scope", "Law"].map((text) => paragraph(numbered, text)).join(""), PARTS);
  expect(await edited(file, [{ op: "insert", after: "Fees", markdown: "So is tax." }])).toContain("# 2. So is tax.");
  expect(await edited(file, [{ op: "insert", before: "Law", markdown: "All of it." }])).toContain(
    "Scope\n\nAll of it.",
  );
});

describe("text", () => {
  it.each([
    ["30 days", "45 days", "Pay in 45 days, or in 130 days"],
    ["legal@old.example", "law@new.example", "[law@new.example](mailto:law@new.example)"],
    ["to clause 2 above", "to section 2 below", "Subject to section 2 below."],
    ["Term. It lasts 12 months.", "", "1. **Payment"],
  ])("replaces %s", async (find, replace, expected) => {
    expect(await edited(CONTRACT, [{ find, replace }])).toContain(expected);
  });

  it.each(["1,000", "4.1", "12"])("does not find %s inside another number", async (find) => {
    const file = rawDocx(paragraph("21,000 and 1,000,000 in 4.1.2, 4.15 and 0.12"));
    await expect(editDocument(file, [{ find, replace: "x" }])).rejects.toThrow(/not found/);
  });

  it("turns a field that is typed over into text, unless that is its new value", async () => {
    const retype = { find: "clause 2", replace: "clause 3" };
    expect(await partText((await editDocument(CONTRACT, [retype])).data)).not.toContain("REF _Ref1");
    const both = await editDocument(CONTRACT, [{ op: "insert", before: "Term", markdown: "New." }, retype]);
    expect([await partText(both.data), both.warnings]).toEqual([expect.stringContaining("REF _Ref1"), []]);
  });

  it("leaves page numbers alone", async () => {
    const file = rawDocx(paragraph("Part 1, page ", field("PAGE", "1")));
    expect((await editDocument(file, [{ find: "1", replace: "2" }])).summary).toBe("1 replacement");
  });

  it("sets a paragraph, and what stays keeps its format and its fields", async () => {
    const { data } = await editDocument(CONTRACT, [
      { op: "set", at: "Ending", value: "4. **Ending.** Always subject to clause 2 and the law." },
    ]);
    expect(await markdownIn(data)).toContain("4. **Ending.** Always subject to clause 2 and the law.");
    expect(await partText(data)).toContain("REF _Ref1");
  });

  it("restyles by the names that Word shows, and formats words", async () => {
    const edits = [
      { op: "format", at: "Signed", style: "Heading 2" },
      { op: "format", at: "Write to", style: "quote" },
      { op: "format", at: "Term", words: "12 months", italic: true },
      { op: "format", at: "transfer", level: 1 },
    ];
    expect(await edited(CONTRACT, edits)).toMatch(/\*12 months\*\..*3\. By transfer.*> Write to.*## Signed/s);
    await expect(editDocument(CONTRACT, [{ op: "format", at: "Signed", style: "Fancy" }])).rejects.toThrow(
      /It has: Normal, heading 1/,
    );
  });
});

it("creates a document on a template, with its styles and its header", async () => {
  const template = rawDocx(
    `${paragraph(style("1"), "Sample")}<w:sectPr><w:headerReference w:type="default" r:id="rId1"/></w:sectPr>`,
    PARTS,
  );
  const { data } = await createDocx("# One\n\nText[^a]\n\n1. a\n\n::: chart bar\nx,1\n:::\n\n[^a]: Note", {
    template,
    title: "T",
    cover: true,
    toc: true,
    numbered: true,
  });
  const text = await markdownIn(data);
  expect(text).toMatch(/Draft of the contract.*# 1 One\n\nText\[\^1\]\n\n1\. a.*\| x \| 1 \|/s);
  expect(text).not.toContain("Sample");
  expect(await partText(data)).toContain('<w:pStyle w:val="1"/>');
  expect(await ooxmlProblems(data, "docx")).toEqual([]);
});

describe("a section that is no heading", () => {
  const title = (text) => paragraph(run(text, "<w:b/>"));
  const ARTICLES = rawDocx(
    title("제1조 (목적)") +
      paragraph("가") +
      title("제2조 (해지)") +
      paragraph("1. 나") +
      paragraph("제1조에 따른다.") +
      title("제2장 보칙") +
      title("제3조 (관할)") +
      paragraph("다") +
      paragraph("서명"),
  );

  it("runs up to the next title of its rank, and is refused if there is none", async () => {
    expect((await edited(ARTICLES, [{ op: "delete", at: "section: 제2조" }])).replace(/[*\n]+/g, " ")).toBe(
      " 제1조 (목적) 가 제2장 보칙 제3조 (관할) 다 서명 ",
    );
    await expect(editDocument(ARTICLES, [{ op: "delete", at: "section: 제3조" }])).rejects.toThrow(
      /nothing shows where/,
    );
  });

  it("is added with a title like the titles, and text like the text", async () => {
    const text = await edited(ARTICLES, [{ op: "insert", before: "제3조", markdown: "제4조 (비밀)\n\n지킨다." }]);
    expect(text).toContain("**제4조 (비밀)**\n\n지킨다.\n");
    expect(await edited(ARTICLES, [{ op: "delete", at: "section: 제1조" }])).toMatch(/^\*\*제2조/);
  });

  it("takes the plain text under a numbered title", async () => {
    const numbered = (text) => paragraph('<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>', text);
    const file = rawDocx(numbered("Fees") + paragraph("Pay.") + numbered("Law") + paragraph("Korea."), PARTS);
    expect(await edited(file, [{ op: "delete", at: "section: Fees" }])).toMatch(/contract\n\n1\. Law\n\nKorea\.\n$/);
  });
});

it("numbers a new picture's caption like the others", async () => {
  const picture = (caption) => `![a](data:image/png;base64,${PIXEL} "${caption}")`;
  const body =
    paragraph("Intro") +
    paragraph("<w:r><w:pict/></w:r>") +
    paragraph(style("c"), "Figure ", field("SEQ Figure", "1"), ": Cats");
  const file = rawDocx(body, {
    styles: '<w:style w:type="paragraph" w:styleId="c"><w:name w:val="caption"/></w:style>',
  });
  expect(await edited(file, [{ op: "insert", after: "Intro", markdown: picture("Figure 9. Dogs") }])).toMatch(
    /Figure 1: Dogs\s+Figure 2: Cats/,
  );
});

it("indents an item of Word's own bullet style", async () => {
  const list = (id) =>
    `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>`;
  const named = (id, name) =>
    `<w:style w:type="paragraph" w:styleId="b${id}"><w:name w:val="${name}"/><w:pPr><w:numPr><w:numId w:val="${id}"/></w:numPr></w:pPr></w:style>`;
  const numbering =
    list(1) + list(2) + [1, 2].map((id) => `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`).join("");
  const file = rawDocx(paragraph(style("b1"), "Alpha") + paragraph(style("b1"), "Beta"), {
    numbering,
    styles: named(1, "List Bullet") + named(2, "List Bullet 2"),
  });
  const indent = { op: "format", at: "Beta", level: 2 };
  expect(await edited(file, [indent])).toBe("- Alpha\n  - Beta\n");
  expect(await edited(file, [indent, { ...indent, level: 1 }])).toBe("- Alpha\n- Beta\n");
});
