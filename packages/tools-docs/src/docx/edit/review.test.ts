import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { editDocument } from "../../library.js";
import { changedParts, rawDocx } from "../../testing/parts.fixture.js";
import { partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems, packageProblems } from "../../testing/validate.fixture.js";
import { CONTRACT, edited, markdownIn, paragraph, run } from "./contract.fixture.js";

const TRACKED = { trackChanges: true, author: "Lee" };
const apply = async (file, edits, options) => (await editDocument(file, edits, options)).data;

describe("comments", () => {
  it("are added, answered, resolved and deleted with their replies", async () => {
    const asked = await apply(CONTRACT, [{ op: "comment", at: "12 months", text: "Too short?" }], { author: "Kim" });
    expect(await partText(asked)).toMatch(/commentRangeStart[^>]*><w:r>(?:(?!<w:r>).)*>12 mon</);
    const answered = await apply(asked, [
      { op: "comment", at: "comment 1", text: "No." },
      { op: "accept", at: "c1" },
    ]);
    expect(await markdownIn(answered)).toMatch(/Kim.*Too short\?.*Keelson.*No\./s);
    expect(await partText(answered, "word/commentsExtended.xml")).toMatch(
      /paraId="(\w+)" w15:done="1".*paraIdParent="\1"/,
    );
    expect(await ooxmlProblems(answered, "docx")).toEqual([]);
    for (const at of ["comment 1", "Term"]) {
      const data = await apply(answered, [{ op: "delete", at }]);
      expect((await partText(data)) + (await partText(data, "word/comments.xml"))).not.toMatch(
        /commentRange|Too short|No\./,
      );
    }
  });
});

describe("tracked changes", () => {
  it("are settled at one place, which deleted words may name", async () => {
    const data = await apply(
      CONTRACT,
      [
        { op: "delete", at: "Signed" },
        { find: "12", replace: "24" },
      ],
      TRACKED,
    );
    const text = await edited(data, [{ op: "reject", at: "Signed in Seoul" }]);
    expect(text).toMatch(/<del>12<\/del><ins>24<\/ins>.*\nSigned in Seoul/s);
  });

  it("settles both ends of a move", async () => {
    const edit = { op: "move", at: "Exclusivity", before: "Term" };
    const text = await edited(await apply(CONTRACT, [edit], TRACKED), [{ op: "accept", at: "Agreement .. Term" }]);
    expect(text.match(/Exclusivity/g)).toHaveLength(1);
  });

  it("deletes an equation with its paragraph", async () => {
    const math =
      '<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:r><m:t>x</m:t></m:r></m:oMath>';
    const data = await apply(
      rawDocx(paragraph("Let ", math) + paragraph("End")),
      [{ op: "delete", at: "Let" }],
      TRACKED,
    );
    expect(await ooxmlProblems(data, "docx")).toEqual([]);
    expect([await edited(data, [{ op: "accept" }]), await edited(data, [{ op: "reject" }])]).toEqual([
      "End\n",
      "Let $x$\n\nEnd\n",
    ]);
  });

  it("joins two paragraphs whose break is deleted", async () => {
    const file = rawDocx(
      paragraph('<w:pPr><w:rPr><w:del w:id="1" w:author="Kim"/></w:rPr></w:pPr>', run("One ")) + paragraph("two"),
    );
    expect(await edited(file, [{ op: "accept" }])).toBe("One two\n");
  });
});

const place = fc.constantFrom(
  "Term",
  "Payment",
  "transfer",
  "Exclusivity",
  "Ending",
  "Write to",
  "Signed",
  "Schedule",
  "Hosting",
  "Support",
  "Support > Fee",
  "column: Owner",
  "fresh",
  "end",
);
const words = fc.constantFrom("fresh words", "새 문장 & <b>", "30 days", "a\nb");
const beside = (fields) => fc.oneof(fc.record({ ...fields, after: place }), fc.record({ ...fields, before: place }));
const op = fc.constant;
const anyEdit = fc.oneof(
  fc.record({
    find: fc.constantFrom("30 days", "clause 2", "$1,000", "months", "old.example", ". No other", "o"),
    replace: fc.oneof(words, op(""), op("new.example")),
  }),
  beside({
    op: op("insert"),
    markdown: fc.constantFrom("**Fresh.** fresh text", "- fresh\n  - inner", "## fresh", "|a|b|\n|-|-|\n|fresh|2|"),
  }),
  beside({ op: op("insert"), rows: op([["fresh", 1]]) }),
  beside({ op: op("insert"), columns: op([["Tax", 1]]) }),
  beside({ op: op("move"), at: place }),
  fc.record({ op: op("delete"), at: place }),
  fc.record({ op: op("set"), at: place, value: words }),
  fc.record({ op: op("format"), at: place, bold: fc.boolean(), align: op("center") }),
);

/** The edits that are not refused, one after another. A refusal always names its edit or its cause. */
async function possible(edits) {
  const kept = [];
  for (const edit of edits) {
    try {
      for (const options of [{}, TRACKED]) await editDocument(CONTRACT, [...kept, edit], options);
      kept.push(edit);
    } catch (error) {
      expect(error.message).toMatch(/^edits\[\d\]\.|cross-reference/);
    }
  }
  return kept;
}

it("after random edits, the file is valid, rejecting gives the old text, and accepting or comparing the new", async () => {
  const original = await markdownIn(CONTRACT);
  const files = [];
  const property = fc.asyncProperty(fc.array(anyEdit, { minLength: 1, maxLength: 4, size: "max" }), async (wanted) => {
    const edits = await possible(wanted);
    fc.pre(edits.length > 0);
    const [direct, tracked] = [await apply(CONTRACT, edits), await apply(CONTRACT, edits, TRACKED)];
    const settled = async (file, verb) =>
      (await partText(file)).includes("w:author") ? edited(file, [{ op: verb }]) : markdownIn(file);
    expect(await settled(tracked, "reject")).toBe(original);
    expect(await settled(tracked, "accept")).toBe(await markdownIn(direct));
    const compared = await apply(CONTRACT, [{ op: "compare", with: direct }]);
    expect(await settled(compared, "reject")).toBe(original);
    expect(await settled(compared, "accept")).toBe(await markdownIn(direct));
    expect(await packageProblems(direct)).toEqual([]);
    if (edits.every((edit) => edit.op !== "insert"))
      expect(changedParts(CONTRACT, direct).join()).not.toMatch(/styles|numbering/);
    files.push(direct, tracked, compared);
  });
  await fc.assert(property, {
    seed: 18,

    numRuns: 20,
  });
  for (const file of files.slice(0, 6)) expect(await ooxmlProblems(file, "docx")).toEqual([]);
}, 120_000);
