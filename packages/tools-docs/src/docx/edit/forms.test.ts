import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { editDocument } from "../../library.js";
import { rawDocx } from "../../testing/parts.fixture.js";
import { partText } from "../../testing/tools.fixture.js";
import { edited, field, markdownIn, paragraph, run } from "./contract.fixture.js";

const control = (options, content) =>
  `<w:sdt><w:sdtPr>${options}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
const PROMPT = run("Click here.", '<w:rStyle w:val="PlaceholderText"/><w:color w:val="808080"/>');
const BOUND = '<w:dataBinding w:xpath="/ns0:form[1]/ns0:client[1]" w:storeItemID="{1}"/>';
const BOX = control('<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>', run("☐"));
const OLD_BOX = `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:name w:val="Old"/><w:checkBox><w:sizeAuto/><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;

const parts = unzipSync(
  rawDocx(
    [
      paragraph("Name: ", control(`<w:alias w:val="Client"/><w:showingPlcHdr/>${BOUND}<w:text/>`, PROMPT)),
      paragraph("For ", control(`<w:showingPlcHdr/>${BOUND}<w:text/>`, PROMPT)),
      paragraph(BOX, " Email ", BOX, " Post"),
      paragraph(
        "Due: ",
        control('<w:showingPlcHdr/><w:date><w:dateFormat w:val="d MMMM yyyy"/><w:lid w:val="en-GB"/></w:date>', PROMPT),
      ),
      paragraph(
        "Plan: ",
        control(
          '<w:showingPlcHdr/><w:dropDownList><w:listItem w:displayText="Gold" w:value="g"/></w:dropDownList>',
          PROMPT,
        ),
      ),
      paragraph(
        "Dear ",
        field("MERGEFIELD First", "«First»"),
        ", ",
        `<w:fldSimple w:instr="MERGEFIELD City">${run("«City»")}</w:fldSimple>`,
      ),
      paragraph(OLD_BOX, " Member"),
      paragraph("□ 동의 □ 거부"),
    ].join(""),
    { customXml: "" },
  ),
);
const FORM = zipSync({ ...parts, "word/customXml.xml": strToU8('<form xmlns="urn:form"><client/></form>') });

it("fills a control, its data, and the other control that shows that data", async () => {
  const { data } = await editDocument(FORM, [{ op: "set", at: "client", value: "A & B" }]);
  expect(await markdownIn(data)).toMatch(/^Name: A & B\n\nFor A & B/);
  expect(await partText(data, "word/customXml.xml")).toContain("<client>A &amp; B</client>");
  expect((await partText(data)).split("Email")[0]).not.toMatch(/showingPlcHdr|PlaceholderText|808080/);
});

it("puts the data and the prompt back when a tracked entry is rejected", async () => {
  const tracked = await editDocument(FORM, [{ op: "set", at: "Name", value: "Ada" }], { trackChanges: true });
  const { data } = await editDocument(tracked.data, [{ op: "reject" }]);
  expect(await markdownIn(data)).toBe(await markdownIn(FORM));
  expect(await partText(data, "word/customXml.xml")).not.toContain("Ada");
});

it.each([
  ["Post", true, "☐ Email ☒ Post"],
  ["Email", true, "☒ Email ☐ Post"],
  ["Email", "true", "☒ Email ☐ Post"],
  ["Post", "☒", "☐ Email ☒ Post"],
  ["Member", true, "☒ Member"],
  ["거부", true, "□ 동의 ■ 거부"],
  ["Due", "2026-03-01", "Due: 1 March 2026"],
  ["Plan", "gold", "Plan: Gold"],
  ["First", "Ada", "Dear Ada, «City»"],
  ["«City»", "Seoul", "Dear «First», Seoul"],
])("sets %s", async (at, value, expected) => {
  expect(await edited(FORM, [{ op: "set", at, value }])).toContain(expected);
});

it("makes a merge field text, and ticks a box, by replacing too", async () => {
  const { data } = await editDocument(FORM, [
    { find: "«First»", replace: "Ada" },
    { find: "☐ Email", replace: "☒ Email" },
  ]);
  expect(await markdownIn(data)).toContain("☒ Email ☐ Post");
  expect(await partText(data)).not.toContain("MERGEFIELD First");
});

it("refuses what a list or a box does not offer", async () => {
  await expect(editDocument(FORM, [{ op: "set", at: "Plan", value: "Tin" }])).rejects.toThrow(/offers: Gold/);
  await expect(editDocument(FORM, [{ op: "set", at: "Post", value: "yes" }])).rejects.toThrow(/Give true or false/);
});

it.each([
  ['\\# "$#,##0.00"', 1234.5, "$1,234.50"],
  ["\\# #,##0원", "1200", "1,200원"],
  ['\\@ "d MMMM yyyy"', "2026-03-01", "1 March 2026"],
  ['\\@ "yyyy년 M월 d일 HH:mm"', "2026-03-01T09:05", "2026년 3월 1일 09:05"],
  ['\\* Upper \\b "Mr " \\* MERGEFORMAT', "kim", "Mr KIM"],
])("shows a merge field as %s says", async (switches, value, shown) => {
  expect(
    await edited(rawDocx(paragraph(field(`MERGEFIELD A ${switches}`, "«A»"))), [{ op: "set", at: "A", value }]),
  ).toBe(`${shown}\n`);
});

it.each([
  ["신청인:       (인)", "신청인", "신청인: Kim   (인)"],
  ["성  명 :", "성명", "성  명 : Kim"],
  ["Name: ______ Date: ______", "Date:", "Name: \\_\\_\\_\\_\\_\\_ Date: Kim"],
  ["담당 (    )", "담당", "담당 (Kim)"],
  ["Note:  this is text", "Note", "Kim"],
])("sets the blank in %s", async (line, at, expected) => {
  expect(await edited(rawDocx(paragraph(line)), [{ op: "set", at, value: "Kim" }])).toBe(`${expected}\n`);
});

it("names the nearest words when none match", async () => {
  await expect(editDocument(FORM, [{ find: "e-mail", replace: "" }])).rejects.toThrow('The nearest is "Email"');
});
