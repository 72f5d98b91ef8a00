import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineTool } from "@keelson/core";
import { fileTools } from "@keelson/tools-fs";
import { expect, it } from "vitest";
import { z } from "zod";
import { call, steered } from "../steering.fixture.js";

const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const finish = call("finish", { answer: "Done." });
const CLUB = "Guests pay 5.\nThe sauna opens at 9.\nNo dogs.";

async function attempt(prompt, script, answers, files = { "club.md": CLUB }) {
  const model = { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "replace", ...answers } };
  const agent = steered(script, { files, model });
  const result = await agent.run(prompt);
  return { ...result, read: (path = "club.md") => readFileSync(join(agent.root, path), "utf8") };
}

const TWO = "club.md: guests pay 8, and drop the sauna";
const two = { parts: ["guests pay 8", "drop the sauna"], "part 1": "replace", "part 2": "remove" };
const dearer = fenced(CLUB.replace("5", "8"));

it("has each of two changes written out by itself, and makes them in one edit", async () => {
  const { outcome, steps, read } = await attempt(TWO, [dearer, fenced("Guests pay 5.\nNo dogs."), finish], two);
  expect([outcome, steps, read()]).toEqual(["done", 2, "Guests pay 8.\nNo dogs."]);
});

it("is incomplete where one of two changes is not made, and says which", async () => {
  expect(await attempt(TWO, [dearer, fenced(CLUB), dearer, finish], two)).toMatchObject({
    outcome: "incomplete",
    reason: 'No change was made for "drop the sauna".',
  });
});

it("makes two changes to one line", async () => {
  const answers = { parts: ["age 31", "city Oslo"], "part 1": "replace", "part 2": "replace" };
  const script = [fenced("Kim, 31, Rome"), fenced("Kim, 30, Oslo"), finish];
  const { outcome, read } = await attempt("a.txt: age 31, city Oslo", script, answers, { "a.txt": "Kim, 30, Rome" });
  expect([outcome, read("a.txt")]).toEqual(["done", "Kim, 31, Oslo"]);
});

it.each([
  ["is about what must stay", { parts: ["guests pay 8", "don't delete the sauna"], "part 2": "keep", kind: "remove" }],
  ["is the model's own", { parts: ["guests pay 8", "allow cats"], "part 2": "add" }],
])("takes no piece for a change that %s", async (_, answers) => {
  const prompt = "club.md: guests pay 8, don't delete the sauna";
  expect((await attempt(prompt, [dearer, finish], { ...answers, "part 1": "replace" })).outcome).toBe("done");
});

it("is incomplete where the reply gives a number of the request that was not written", async () => {
  const script = [dearer, call("finish", { answer: "Guests pay 8, and it opens at 11." })];
  expect(await attempt("club.md: guests pay 8 and the sauna opens at 11", script, {})).toMatchObject({
    outcome: "incomplete",
    reason: 'Nothing that was written holds "11".',
  });
});

it.each([
  ["tells", [dearer, finish], CLUB.replace("5", "8")],
  ["asks", [], CLUB],
])("asks again about a statement that the model has only repeated: it %s", async (does, more, after) => {
  const { outcome, read } = await attempt("club.md: guests pay 8", ["Guests pay 8.", ...more], {
    intent: "question",
    does,
  });
  expect([outcome, read()]).toEqual(["done", after]);
});

it("changes a second file that the request only describes, and no other that holds the old value", async () => {
  const files = { Dockerfile: "FROM node:20", ".github/ci.yml": "node: 20", "notes.txt": "node 20" };
  const answers = { "changes Dockerfile": "written", "changes .github/ci.yml": "written" };
  const script = [fenced("FROM node:22"), fenced("node: 22"), finish];
  const { outcome, read } = await attempt("Node 22 in the Dockerfile and in CI", script, answers, files);
  expect([outcome, ...Object.keys(files).map((path) => read(path))]).toEqual([
    "done",
    "FROM node:22",
    "node: 22",
    "node 20",
  ]);
});

it("opens the file that the request speaks of, though the model picks none", async () => {
  const files = { "club.md": CLUB, "other.md": "" };
  const { read } = await attempt("In the club, guests pay 8", [dearer, finish], { file: "none", facts: "own" }, files);
  expect(read()).toContain("pay 8");
});

it("writes out the whole request where a part says too little by itself", async () => {
  const ini = "[web]\nworkers = 4\nlevel = info";
  const both = "[web]\nworkers = 6\nlevel = debug";
  const answers = { parts: ["web workers 6", "make it debug"], "part 1": "replace", "part 2": "replace" };
  const script = [fenced(ini.replace("4", "6")), fenced(ini), fenced(both), finish];
  const { outcome, read } = await attempt("a.ini: web workers 6, make it debug", script, answers, { "a.ini": ini });
  expect([outcome, read("a.ini")]).toEqual(["done", both]);
});

it("takes two remarks for one change", async () => {
  const parts = ["guests pay 5 no more", "it should be dearer"];
  const remarks = { kind: "mixed", parts, "part 1": "remark", "part 2": "remark" };
  const { outcome } = await attempt("club.md: guests pay 5 no more, it should be dearer, 8", [dearer, finish], remarks);
  expect(outcome).toBe("done");
});

it("finds no line by the words of what must stay", async () => {
  const code = 'print("DEBUG")\nprint("합계", total)';
  const parts = ["디버그용 print 지워 줘", "합계 total 출력은 그대로"];
  const answers = { kind: "remove", parts, "part 1": "remove", "part 2": "keep", line: "print(DEBUG)" };
  const script = [fenced('print("합계", total)'), finish];
  const { read } = await attempt(`a.py ${parts.join(". ")}`, script, answers, { "a.py": code });
  expect(read("a.py")).toBe('print("합계", total)');
});

it("asks again about an order that the model has answered with the changed file", async () => {
  const shorter = "Guests pay 5.\nNo dogs.";
  const answers = { intent: "question", does: "tells", kind: "remove" };
  const { read } = await attempt("club.md: drop the sauna", [shorter, fenced(shorter), finish], answers);
  expect(read()).toBe(shorter);
});

it.each([
  ["both", "several", "port = 81"],
  ["first", "several", "port = 80"],
  ["both", "one", "port = 80"],
])("where the answers are %s and %s, a file that is only described says %s", async (also, files, after) => {
  const answers = { "also server.ini": also, files, "changes README.md": "written", "changes server.ini": "written" };
  const script = [fenced("Open port 81."), files === "several" && also === "both" ? fenced(after) : finish, finish];
  const folder = { "README.md": "Open port 80.", "server.ini": "port = 80" };
  const { read } = await attempt("Port 81 in the config and the README", script, answers, folder);
  expect([read("README.md"), read("server.ini")]).toEqual(["Open port 81.", after]);
});

it("is incomplete where a document that the request describes still holds the old value", async () => {
  const documents = {
    reads: (name) => name.endsWith(".pdf"),
    text: async () => ({ text: "Guests pay 15.", places: [[0, "page 1"]] }),
  };
  const documentRead = defineTool({
    name: "document_read",
    description: "Read a document.",
    input: z.object({ path: z.string(), max_chars: z.number() }),
    access: ({ path }) => ({ reads: [path] }),
    execute: async () => ({ content: "Guests pay 15." }),
  });
  const answers = { intent: "change", kind: "replace", "changes club.md": "written", "changes poster.pdf": "written" };
  const agent = steered([fenced("Guests pay 18."), call("give_up", { reason: "No." })], {
    files: { "club.md": "Guests pay 15.", "poster.pdf": "\0" },
    model: { id: "ollama/qwen3:1.7b", answers },
    agent: { tools: [...fileTools({ requireRead: false, documents }), documentRead] },
  });
  const { outcome, reason } = await agent.run("Guests pay 18, in club.md and on the poster");
  expect([outcome, reason]).toEqual(["incomplete", expect.stringContaining("poster.pdf")]);
});

it("changes only the file that fits best, where a statement was first taken for a question", async () => {
  const files = { "club.md": CLUB, "shop.md": "Towels cost 5." };
  const answers = { intent: "question", does: "tells", file: "club.md", files: "one" };
  const { read } = await attempt("Guests pay 8", ["Guests pay 8.", dearer, finish], answers, files);
  expect([read(), read("shop.md")]).toEqual([CLUB.replace("5", "8"), "Towels cost 5."]);
});
