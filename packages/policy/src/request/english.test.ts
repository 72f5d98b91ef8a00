import { readFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { steered } from "../steering.fixture.js";
import { translation } from "./english.js";

const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const sizes = (users, orders) => `USER_PAGE = ${users}\nORDER_PAGE = ${orders}`;
const answers = { intent: "change", kind: "replace", else: "edits", english: "Show 50 orders on a page." };

it("tells like lines apart by the translation, and has the file written from the user's own words", async () => {
  const agent = steered([fenced(sizes(50, 50))], {
    files: { "a.ini": sizes(20, 20) },
    model: { id: "ollama/qwen3:1.7b", answers },
  });
  expect((await agent.run("a.ini 订单每页显示50条")).outcome).toBe("done");
  expect(readFileSync(join(agent.root, "a.ini"), "utf8")).toBe(sizes(20, 50));
  expect(agent.model.requests[0].messages.map(textOf).join()).not.toContain(answers.english);
});

it.each([
  ["a change", "change", "a.ini 고쳐 줘", 1],
  ["a question", "question", "a.ini 알려 줘", 0],
  ["a request with pasted lines", "change", "a.ini 고쳐 줘\n첫째 줄", 0],
  ["a long request", "change", `a.ini ${"고쳐 줘 ".repeat(100)}`, 0],
])("asks for a translation only where it pays: %s", async (_, intent, prompt, count) => {
  const agent = steered(() => "네.", {
    files: { "a.ini": "a = 1" },
    model: { id: "ollama/qwen3:1.7b", answers: { intent } },
  });
  await agent.run(prompt, 3);
  expect(agent.model.questions.filter((question) => question === "english")).toHaveLength(count);
});

it.each([
  ["Make a list of the two folders", "Please create a list of two folders", null],
  ["Ajoute Lee au fichier", "Add Lee to the file", "Add Lee to the file"],
  ["max_size를 40으로", "Set max_size to 40", "Set max_size to 40"],
  ["Ajoute Lee", " ", null],
])("takes no rewording of English for a translation: %s", (text, answer, read) => {
  expect(translation(text).read(answer)).toBe(read);
});
