import { scriptedModel } from "@keelson/testkit";
import { describe, expect, it } from "vitest";
import { steered } from "../steering.fixture.js";
import { classifyRequest } from "./classify.js";

describe("classifyRequest", () => {
  it.each([
    ["Fix the off-by-one in src/cart.js", "bugfix", "localized"],
    ["Why does login crash? Fix it.", "bugfix", "topic"],
    ["로그인할 때 오류가 나요. 고쳐줘", "bugfix", "topic"],
    ["Add a dark theme", "feature", "topic"],
    ["Write a function that saves rows as xlsx", "feature", "topic"],
    ["cart.js에 할인 기능을 추가해 주세요", "feature", "localized"],
    ["Rename getUser across the repo", "refactor", "repo-wide"],
    ["프로젝트 전체를 리팩토링해줘", "refactor", "repo-wide"],
    ["Can you review my changes for bugs?", "review", "topic"],
    ["이 변경 사항 검토해줘", "review", "topic"],
    ["Fix the review page", "bugfix", "topic"],
    ["Update the README", "docs", "topic"],
    ["Make a short slide deck about Q3", "docs", "creation"],
    ["회의록을 워드 문서로 작성해줘", "docs", "creation"],
    ["How do I fix a merge conflict?", "general", "open-ended"],
    ["이 오류는 왜 나는 거야?", "general", "open-ended"],
    ["Where is parseRule defined?", "general", "localized"],
    ["폴더 구조 알려줘", "general", "repo-wide"],
    ["Summarise this\n\nerror: fix the build, create a.docx", "general", "open-ended"],
    ["Hi,\n\nPlease fix the bug in a.js", "bugfix", "localized"],
    ["Why is the test failing? Can you fix it?", "bugfix", "topic"],
    ["Fix the crash in comments.js", "bugfix", "localized"],
    ["Fix the bug and update the README", "bugfix", "topic"],
    ["Split cart.ts into smaller modules", "refactor", "localized"],
    ["Do a code review of my branch", "review", "topic"],
    ["코드 리뷰 결과 반영해서 수정해줘", "general", "open-ended"],
    ["Write a report on Q3 sales", "docs", "creation"],
    ["분기 보고서를 작성해줘", "docs", "creation"],
    ["Open a.json, then put its name in b.txt", "general", "localized"],
    ["In app.ini, set the level to 3", "general", "localized"],
    ["todo.md에 한 줄 적어 주세요", "general", "localized"],
    ["Write a poem about autumn", "general", "open-ended"],
    ["How do I read a.json?", "general", "localized"],
    ["안녕하세요", "general", "open-ended"],
  ])("%s", (text, type, scope) => {
    expect(classifyRequest(text)).toMatchObject({ type, scope });
    expect(classifyRequest(`  ${text.normalize("NFD").replaceAll("\n", "\r\n")}`)).toMatchObject({ type, scope });
  });
});

it("routes a type of task to its model", async () => {
  const reviewer = scriptedModel(["From the reviewer."]);
  const agent = steered(["From the main model."], { route: ({ type }) => (type === "review" ? reviewer : undefined) });
  expect((await agent.run("Review this: x = 1")).text).toBe("From the reviewer.");
  expect((await agent.run("Thanks")).text).toBe("From the main model.");
});
