import { defineTool, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { call, steered } from "../steering.fixture.js";
import { classifyRequest } from "./classify.js";

describe("classifyRequest", () => {
  it.each([
    ["Fix the off-by-one in src/cart.js", "bugfix", "localized", true],
    ["Why does login crash? Fix it.", "bugfix", "topic", true],
    ["로그인할 때 오류가 나요. 고쳐줘", "bugfix", "topic", true],
    ["Add a dark theme", "feature", "topic", true],
    ["Write a function that saves rows as xlsx", "feature", "topic", true],
    ["cart.js에 할인 기능을 추가해 주세요", "feature", "localized", true],
    ["Rename getUser across the repo", "refactor", "repo-wide", true],
    ["프로젝트 전체를 리팩토링해줘", "refactor", "repo-wide", true],
    ["Can you review my changes for bugs?", "review", "topic", true],
    ["이 변경 사항 검토해줘", "review", "topic", true],
    ["Fix the review page", "bugfix", "topic", true],
    ["Update the README", "docs", "topic", true],
    ["Make a short slide deck about Q3", "docs", "creation", true],
    ["회의록을 워드 문서로 작성해줘", "docs", "creation", true],
    ["How do I fix a merge conflict?", "general", "open-ended", false],
    ["이 오류는 왜 나는 거야?", "general", "open-ended", false],
    ["Where is parseRule defined?", "general", "localized", false],
    ["폴더 구조 알려줘", "general", "repo-wide", false],
    ["Summarise this\n\nerror: fix the build, create a.docx", "general", "open-ended", false],
    ["Hi,\n\nPlease fix the bug in a.js", "bugfix", "localized", true],
    ["Why is the test failing? Can you fix it?", "bugfix", "topic", true],
    ["Fix the crash in comments.js", "bugfix", "localized", true],
    ["Fix the bug and update the README", "bugfix", "topic", true],
    ["Split cart.ts into smaller modules", "refactor", "localized", true],
    ["Do a code review of my branch", "review", "topic", true],
    ["코드 리뷰 결과 반영해서 수정해줘", "general", "open-ended", true],
    ["Write a report on Q3 sales", "docs", "creation", true],
    ["분기 보고서를 작성해줘", "docs", "creation", true],
    ["Open a.json, then put its name in b.txt", "general", "localized", true],
    ["In app.ini, set the level to 3", "general", "localized", true],
    ["todo.md에 한 줄 적어 주세요", "general", "localized", true],
    ["Write a poem about autumn", "general", "open-ended", false],
    ["How do I read a.json?", "general", "localized", false],
    ["안녕하세요", "general", "open-ended", false],
  ])("%s", (text, type, scope, needsAction) => {
    expect(classifyRequest(text)).toMatchObject({ type, scope, needsAction });
    expect(classifyRequest(`  ${text.normalize("NFD").replaceAll("\n", "\r\n")}`)).toMatchObject({ type, scope });
  });

  it.each([
    ["Read sales.xlsx and write a summary to out/q3.docx", ["out/q3.docx"]],
    ["Convert notes.docx to PDF", ["pdf"]],
    ["Create an Excel file from data.csv", ["xlsx"]],
    ["매출.xlsx를 읽고 요약.docx로 저장해줘", ["요약.docx"]],
    ["발표 자료 만들어줘", ["pptx"]],
    ["Create a.docx and b.docx", ["a.docx", "b.docx"]],
    ["Create a.docx and read b.xlsx", ["a.docx"]],
    ["Make an Excel file, a slide deck and a Word report from data.csv", ["xlsx", "pptx", "docx"]],
    ["Create a Word file called plan.docx", ["plan.docx"]],
    ['Create "Q3 report.docx" from notes.txt', ["Q3 report.docx"]],
    ["Create a Word document describing the login feature", ["docx"]],
    ["I need a PowerPoint on Q3", ["pptx"]],
    ["매출.xlsx와 메모.docx를 읽고 보고서.docx와 발표.pptx를 만들어줘", ["보고서.docx", "발표.pptx"]],
    ["신규 기능 소개 PPT 만들어줘", ["pptx"]],
    ["엑셀로 만들어 줄 수 있나요?", ["xlsx"]],
    ["Fix the bug where export to pdf crashes", []],
    ["Make the PDF export faster", []],
    ["Summarize the changes to README.md", []],
    ["Write a summary of report.docx", []],
    ["Make sure report.docx has a title", []],
    ["Write the word hello", []],
    ["How do I create a PDF?", []],
    ["매출.xlsx를 요약해줘", []],
    ["키워드로 정리해줘", []],
    ["엑셀로 저장하는 기능을 만들어줘", []],
  ])("finds the documents to make in: %s", (text, wanted) => {
    expect(classifyRequest(text).documents.map(({ path, extension }) => path ?? extension)).toEqual(wanted);
  });
});

it.each([
  ["Find the port, and write it to out/port.txt", ["out/port.txt"]],
  ["합계를 구해서 total.json에 저장해 주세요", ["total.json"]],
  ["Write code that saves the rows to rows.json", []],
  ["Write a server in Node.js", []],
  ["Create a user from user.json", []],
  ["a.json에 저장된 값을 보여줘", []],
])("finds the output files in: %s", (text, paths) => {
  const { outputs, documents } = classifyRequest(text);
  expect([outputs.map(({ path }) => path), documents]).toEqual([paths, []]);
});

it.each([
  ["The sum is wrong. Fix it.", true],
  ["In a.cfg, replace x with y", true],
  ["age.js를 19살부터 되게 고쳐 줘.", true],
  ["Debug the login, but do not change anything", false],
  ["How do I fix a merge conflict?", false],
  ["Write a Word report, and add a chart", false],
])("tells whether a change is ordered in: %s", (text, isOrdered) => {
  expect(classifyRequest(text).ordersChange).toBe(isOrdered);
});

it.each([
  ["Convert data/q1.csv to an Excel workbook", true],
  ['Turn "plan.md" into plan.docx', true],
  ["매출.csv 파일을 엑셀로 변환해 줘", true],
  ["Summarise notes.md as a Word document", false],
  ["Turn these ideas into slides", false],
  ["Write a script to convert a.csv to xlsx", false],
])("tells whether a file is only to be converted in: %s", (text, isConversion) => {
  expect(classifyRequest(text).isConversion).toBe(isConversion);
});

describe("guidance", () => {
  const said = (agent) =>
    agent.model.requests
      .at(-1)
      .messages.filter(({ role }) => role === "user")
      .map(textOf);

  it("is given once for a task, also across a resume", async () => {
    const agent = steered([call("grep", { pattern: "x" }), "Nothing found."]);
    await agent.run("Fix the login", 1);
    await agent.run();
    expect(said(agent)).toEqual(["Fix the login", expect.stringContaining("Search first")]);
  });

  it("points a conversion to the tool that copies the content", async () => {
    const convert = defineTool({
      name: "format_convert",
      description: "Convert.",
      execute: () => "",
      input: z.object({}),
    });
    const agent = steered(() => "No.", { moreTools: [convert] });
    await agent.run("Convert plan.md to plan.docx", 1);
    expect(said(agent)[1]).toContain("Use format_convert");
  });

  it("is not given for a plain question, which takes one request", async () => {
    const agent = steered(["Four."]);
    expect((await agent.run("What is 2 + 2?")).steps).toBe(1);
    expect(said(agent)).toEqual(["What is 2 + 2?"]);
  });

  it("corrects a broad scan once, on a narrow task alone, and takes no tool away", async () => {
    const script = [call("glob", { pattern: "**/*" }), call("glob", { pattern: "*" }), "Done."];
    const narrow = steered(script);
    expect((await narrow.run("Fix a.ts")).nudgedBy).toEqual(["broad-scan"]);
    expect(narrow.offered(-1)).toEqual(narrow.offered(0));
    expect((await steered(script).run("Fix typos in all files")).nudgedBy).toEqual([]);
  });
});

it("routes a type of task to its model", async () => {
  const reviewer = scriptedModel(["From the reviewer."]);
  const agent = steered(["From the main model."], { route: ({ type }) => (type === "review" ? reviewer : undefined) });
  expect((await agent.run("Review this: x = 1")).text).toBe("From the reviewer.");
  expect((await agent.run("Thanks")).text).toBe("From the main model.");
});
