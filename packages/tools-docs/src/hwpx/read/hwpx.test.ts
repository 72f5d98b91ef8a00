import { expect, test } from "vitest";
import { markdownOf, zip } from "../../testing/files.fixture.js";

const para = (inside, shape = 0) =>
  `<hp:p paraPrIDRef="${shape}"><hp:run>${inside.startsWith("<") ? inside : `<hp:t>${inside}</hp:t>`}</hp:run></hp:p>`;
const list = (text) => `<hp:subList>${para(text)}</hp:subList>`;
const HEAD = `<hh:head><hh:numbering id="1"><hh:paraHead numFormat="DIGIT">^1.</hh:paraHead><hh:paraHead numFormat="HANGUL_SYLLABLE">^2.</hh:paraHead></hh:numbering>
  <hh:paraPr id="1"><hh:heading type="OUTLINE" level="0"/></hh:paraPr><hh:paraPr id="2"><hh:heading type="NUMBER" idRef="1" level="1"/></hh:paraPr></hh:head>`;
const hwpx = (sections, more = {}) =>
  zip({
    "Contents/header.xml": HEAD,
    ...Object.fromEntries(
      Object.entries(sections)
        .reverse()
        .map(([at, xml]) => [`Contents/section${at}.xml`, `<hs:sec>${xml}</hs:sec>`]),
    ),
    ...more,
  });

test("sections come in order, with numbered headings and lists", async () => {
  const first = para('<hp:secPr outlineShapeIDRef="1"/><hp:t>개요</hp:t>', 1) + para("배경", 2) + para("목적", 2);
  expect(await markdownOf(hwpx({ 0: first, 2: para("본문", 1), 10: para("끝") }))).toBe(
    "# 1. 개요\n\n- 가. 배경\n- 나. 목적\n\n# 2. 본문\n\n끝",
  );
});

test("tables, text boxes, notes and equations stand where they are, and field commands do not show", async () => {
  const cell = (text, span = 1) => `<hp:tc>${list(text)}<hp:cellSpan colSpan="${span}" rowSpan="1"/></hp:tc>`;
  const field =
    '<hp:ctrl><hp:fieldBegin type="CLICK_HERE"><hp:stringParam name="Command">Clickhere:set</hp:stringParam></hp:fieldBegin></hp:ctrl>';
  const body = [
    `${field}<hp:t>앞<hp:lineBreak/>줄</hp:t><hp:ctrl><hp:footNote>${list("각주")}</hp:footNote></hp:ctrl>`,
    `<hp:tbl><hp:tr>${cell("성적", 2)}</hp:tr><hp:tr>${cell("국어")}${cell("89")}</hp:tr></hp:tbl>`,
    `<hp:rect><hp:drawText>${list("글상자")}</hp:drawText><hp:shapeComment>사각형입니다.</hp:shapeComment></hp:rect>`,
    "<hp:equation><hp:script>1 over 2</hp:script></hp:equation>",
  ];
  expect((await markdownOf(hwpx({ 0: para(body.join("")) }))).split("\n\n")).toEqual([
    "앞\n줄[^1]",
    "| 성적 | ← |\n|-|-|\n| 국어 | 89 |",
    "글상자",
    "$1 over 2$",
    "[^1]: 각주",
  ]);
});

test("a file with a password says so", async () => {
  const file = hwpx(
    { 0: "" },
    { "META-INF/manifest.xml": "<m><odf:file-entry><odf:encryption-data/></odf:file-entry></m>" },
  );
  await expect(markdownOf(file)).rejects.toMatchObject({ kind: "locked" });
});

test("a memo has its author, and a master page is read with the headers, each once", async () => {
  const memo = `<hp:ctrl><hp:fieldBegin type="MEMO"><hp:parameters><hp:stringParam name="Author">김</hp:stringParam></hp:parameters>${list("확인")}</hp:fieldBegin></hp:ctrl>`;
  const header = para(`<hp:ctrl><hp:header>${list("머리")}</hp:header></hp:ctrl>`);
  const file = hwpx(
    { 0: header + para(`<hp:t>글</hp:t>${memo}`), 1: header },
    { "Contents/masterpage0.xml": `<masterPage>${list("바탕")}</masterPage>` },
  );
  expect(await markdownOf(file)).toBe(
    "> Page header: 머리\n\n> Page header: 바탕\n\n글[^c1]\n\n> Comment c1 by 김: 확인",
  );
});

test("a numbering's levels go by their own number, from their own start", async () => {
  const head = HEAD.replace(
    /<hh:paraHead.*<\/hh:paraHead>/,
    '<hh:paraHead level="2" start="3" numFormat="CIRCLED_LATIN_CAPTION">^2</hh:paraHead>',
  );
  expect(await markdownOf(hwpx({ 0: para("항목", 2) }, { "Contents/header.xml": head }))).toBe("- Ⓒ 항목");
});
