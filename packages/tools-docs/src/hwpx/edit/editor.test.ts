import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { edited, markdownIn } from "../../docx/edit/contract.fixture.js";
import { editDocument } from "../../library.js";
import { changedParts } from "../../testing/parts.fixture.js";
import { partText } from "../../testing/tools.fixture.js";

const run = (text, format = 0) => `<hp:run charPrIDRef="${format}">${text && `<hp:t>${text}</hp:t>`}</hp:run>`;
const paragraph = (...runs) => `<hp:p>${runs.join("")}<hp:linesegarray><hp:lineseg/></hp:linesegarray></hp:p>`;
const cell = (text, column, rowSpan = 1) =>
  `<hp:tc><hp:subList>${paragraph(run(text, 3))}</hp:subList><hp:cellAddr colAddr="${column}"/><hp:cellSpan colSpan="1" rowSpan="${rowSpan}"/></hp:tc>`;
const control = (inside) => `<hp:run charPrIDRef="0"><hp:ctrl>${inside}</hp:ctrl></hp:run>`;

const rows = [
  [cell("구분", 0), cell("항목", 1), cell("내용", 2)],
  [cell("신청인", 0, 2), cell("성명", 1), cell("", 2)],
  [cell("주소", 1), cell("", 2)],
];
const section = [
  paragraph(run("기한은 3"), run("0일,<hp:tab/>연장은 130일", 1)),
  paragraph(`<hp:run><hp:tbl>${rows.map((cells) => `<hp:tr>${cells.join("")}</hp:tr>`).join("")}</hp:tbl></hp:run>`),
  paragraph(
    run("작성일: "),
    control('<hp:fieldBegin type="CLICK_HERE" name="날짜" dirty="0"/>'),
    run("입력", 7),
    control("<hp:fieldEnd/>"),
  ),
];
const FORM = zipSync({
  mimetype: [strToU8("application/hwp+zip"), { level: 0 }],
  "Contents/section0.xml": strToU8(`<hs:sec xmlns:hs="urn:s" xmlns:hp="urn:p">${section.join("")}</hs:sec>`),
  "Preview/PrvText.txt": strToU8("기한은 30일"),
});

it("replaces across runs, has the paragraph laid out again, and keeps the rest", async () => {
  const { data, changes } = await editDocument(FORM, [{ find: "30일", replace: "45일 & <말일>" }]);
  expect(changes).toEqual(["기한은 45일 & <말일>,\t연장은 130일"]);
  expect((await partText(data, "Contents/section0.xml")).match(/<hp:linesegarray>/g)).toHaveLength(10);
  expect(changedParts(FORM, data)).toEqual(["Contents/section0.xml", "Preview/PrvText.txt"]);
  expect([Object.keys(unzipSync(data))[0], Buffer.from(data).toString("latin1", 38, 57)]).toEqual([
    "mimetype",
    "application/hwp+zip",
  ]);
});

it("fills cells by their labels, headings and ids, in the cell's own format", async () => {
  const [, id] = /\{row (#\w+)\} 구분/.exec(await markdownIn(FORM, true));
  const edits = [
    { op: "set", at: "성명", value: "홍길동" },
    { op: "set", at: "주소 > 내용", value: "서울\n종로" },
    { op: "set", at: `${id} > 1`, value: "분류" },
  ];
  const { data } = await editDocument(FORM, edits);
  expect(await markdownIn(data)).toMatch(
    /\| 분류 \|.*\| 신청인 \| 성명 \| 홍길동 \|\n\| ↑ \| 주소 \| 서울<br>종로 \|/s,
  );
  expect(await partText(data, "Contents/section0.xml")).toContain(run("홍길동", 3));
});

it.each(["날짜", "작성일"])("fills a click-here field at %s", async (at) => {
  const { data } = await editDocument(FORM, [{ op: "set", at, value: "3월 1일" }]);
  expect(await markdownIn(data)).toContain("작성일: 3월 1일");
  expect(await partText(data, "Contents/section0.xml")).toMatch(/dirty="1".*charPrIDRef="0"><hp:t>3월 1일/);
});

it("says what it can do", async () => {
  await expect(edited(FORM, [{ op: "delete", at: "성명" }])).rejects.toThrow(/does not apply.*HWPX file are/s);
});
