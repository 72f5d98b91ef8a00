import { textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

/** What the model is shown first, after it has picked this file by its name. */
async function shownFor(prompt, files, file, more) {
  const model = { id: "ollama/qwen3:1.7b", answers: { intent: "change", file, facts: "own", ...more } };
  const agent = steered(() => call("give_up", { reason: "No." }), { files, model });
  await agent.run(prompt);
  const shown = agent.model.requests[0].messages.map(textOf).join("\n");
  return Object.keys(files).filter((path) => shown.includes(files[path]));
}

const OFFICE = { "a.txt": "Dana Whitlock 231", "b.txt": "Run the dishwasher" };

it.each([
  ["has the request's words", "Dana Whitlock has left, take her off the list", OFFICE, "a.txt"],
  [
    "has them with accents",
    "Le préavis de résiliation est faux",
    { "a.txt": "Préavis, résiliation", "b.txt": "Café" },
    "a.txt",
  ],
  [
    "has them with Korean endings",
    "문가온 님은 도예를 그만뒀어요",
    { "a.txt": "문가온 도예", "b.txt": "메모" },
    "a.txt",
  ],
  ["it picked, where one word is all that speaks against it", "Dana is wrong", OFFICE, "b.txt"],
  [
    "it picked, and not the manual that speaks of it",
    "배송비 기준을 올려 줘",
    { "README.md": "배송비 기준 안내", "b.txt": "FEE = 1" },
    "b.txt",
  ],
])("shows the model the file that %s", async (_, prompt, files, path) => {
  expect(await shownFor(prompt, files, "b.txt")).toEqual([path]);
});

it.each([
  ["Put the number of Dana Whitlock in out.txt", ["a.txt"]],
  ["Put a greeting in out.txt", []],
])("shows the source of a new file only where the request's words point at one: %s", async (prompt, paths) => {
  expect(await shownFor(prompt, OFFICE, "b.txt")).toEqual(paths);
});

it("lets the model pick again, with a line of each, where one word speaks for another file", async () => {
  expect(await shownFor("Dana is wrong", OFFICE, "b.txt", { "file of two": "a.txt" })).toEqual(["a.txt"]);
});

it("shows the source of a new file that the request names without its ending", async () => {
  const files = { "README.md": "Never commit out/", "b.txt": "Run the dishwasher" };
  expect(await shownFor("Make a .gitignore from the readme", files)).toEqual(["README.md"]);
});

it("does not take a longer word for a file's short name", async () => {
  const files = { "prod.yaml": "niveau: debug # 1", "dev.yaml": "niveau: debug # 2" };
  expect(await shownFor("La prod devrait être en warning", files, "prod.yaml")).toEqual(["prod.yaml"]);
});

it("asks again where the model has picked the manual, and another file's name fits", async () => {
  const files = { ".gitignore": "dist/", "README.md": "Reports go to the coverage folder." };
  const again = { "file of two": ".gitignore" };
  expect(await shownFor("Ignore the coverage folder", files, "README.md", again)).toEqual([".gitignore"]);
});

it("finds a source file that is named without its folder, beside one that is at hand", async () => {
  const files = { "app.toml": "version = 1", "app/meta.py": "VERSION = 1 # here" };
  expect(await shownFor("Version 2 in app.toml and meta.py", files)).toEqual(["app.toml", "app/meta.py"]);
});

it("takes back two listings of one step that found nothing", async () => {
  expect(await shownFor("I need a .gitignore with *.log and a.tmp in it", { "x.toml": "name = 1" })).toEqual([]);
});

it("asks again, with no way out, where the model picks no file for a replacement", async () => {
  const again = { kind: "replace", facts: "general", "some file": "b.txt" };
  expect(await shownFor("It should be 2026 by now", OFFICE, "none", again)).toEqual(["b.txt"]);
});

it("keeps to a file that holds the request's address", async () => {
  const files = { "a.yml": "host: smtp.example.com", "b.txt": "Config of the relay: see both files" };
  const prompt = "In the config files, the relay smtp.example.com is mx.example.com";
  expect(await shownFor(prompt, files, "a.yml")).toEqual(["a.yml"]);
});

it("makes no file of a name that is only to be written, and that another folder has", async () => {
  const model = { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "add", else: "edits" } };
  const files = { "nav.yml": "- index.md", "docs/faq.md": "# FAQ" };
  const agent = steered(["```\n- index.md\n- faq.md\n```"], { files, model });
  expect(await agent.run("List faq.md in nav.yml")).toMatchObject({
    outcome: "done",
    text: expect.stringContaining("+ - faq.md"),
  });
});

it("is incomplete, and makes up no file, where the rules withhold every file", async () => {
  const rules = { name: "rules", beforeTool: () => ({ verdict: "allow", withhold: (path) => path.endsWith(".env") }) };
  const agent = steered([], {
    files: { ".env": "PORT=80" },
    model: { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "replace" } },
    agent: { extensions: [rules] },
  });
  expect(await agent.run("The port is 81 now")).toMatchObject({
    outcome: "incomplete",
    reason: expect.stringContaining("withhold every file"),
  });
});

it.each([
  ["Dana Whitlock has moved to the annex", ["a.txt"]],
  ["Good morning to you", []],
])("shows the file that has the words of what was taken for small talk: %s", async (prompt, paths) => {
  expect(await shownFor(prompt, OFFICE, "none", { intent: "question", facts: "general" })).toEqual(paths);
});
