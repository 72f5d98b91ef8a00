import { defineTool, textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { call, steered } from "../steering.fixture.js";

const files = { "conf/app.ini": "level = 1\n" };
const read = (path) => call("file_read", { path });
const edit = (old_string) => call("file_edit", { path: "conf/app.ini", old_string, new_string: "level = 2" });

it.each(["/made/up/conf/app.ini", "Q:\\made\\conf\\app.ini"])(
  "points from %s to the workspace's file",
  async (path) => {
    const agent = steered([read(path), read("conf/app.ini"), "One."], { files });
    expect((await agent.run("What is the level?")).nudgedBy).toEqual(["made-up-path"]);
    expect(textOf(agent.model.requests[1].messages.at(-1))).toContain('"conf/app.ini"');
  },
);

it("suggests nothing where the workspace has no such file", async () => {
  const agent = steered([read("/made/up/other.ini"), "There is none."], { files });
  expect((await agent.run("What is the level?")).nudgedBy).toEqual([]);
});

it.each([
  ["ollama/qwen3:1.7b", ["dropped-change"]],
  ["vllm/Qwen3-32B", []],
])("reminds only a small model of the change that it read the file for: %s", async (id, nudges) => {
  const script = [read("conf/app.ini"), edit("depth"), read("conf/app.ini"), edit("level = 1"), "Done."];
  const agent = steered(script, { files, model: { id }, canRunCommands: () => false });
  const { nudgedBy } = await agent.run("Set the level to 2");
  expect(nudgedBy.filter((origin) => !origin.startsWith("gate:"))).toEqual(nudges);
});

it.each([
  ["Fix the bug in app.ini", "tool_call_strict", "It is right as it is.", ["no-change"]],
  ["Fix the typo in README.md", "tool_call_strict", "It is right as it is.", ["no-change"]],
  ["Fix the bug in app.ini", "tool_call_strict", "Which level do you want?", []],
  ["Fix the bug in app.ini", "balanced", "It is right as it is.", []],
  ["Debug app.ini, but do not change it", "tool_call_strict", "The level is too low.", []],
  ["What is the level?", "tool_call_strict", "One.", []],
])("asks once for a change that was never made: %j, %s, %j", async (prompt, profile, reply, nudges) => {
  const agent = steered((_, n) => (n === 0 ? read("conf/app.ini") : reply), { files, profile });
  expect((await agent.run(prompt)).nudgedBy).toEqual(nudges);
});

it.each([
  ["Change the level in app.ini to 2", "The level has been changed."],
  ["In app.ini, replace 1 with 2", "[Action] Line 1 now reads: level = 2"],
  ["Read app.ini and set the level to 2", "I have updated the level."],
  ["app.ini의 버그를 고쳐 줘", "```ini\nlevel = 2\n```"],
])(
  "forces a call from a small model that only acts a change out, and then tells the user: %s",
  async (prompt, reply) => {
    const agent = steered((_, n) => (n === 0 ? read("conf/app.ini") : reply), { files, profile: "tool_call_strict" });
    const { caveats } = await agent.run(prompt);
    const choices = agent.model.requests.map(({ toolChoice }) => toolChoice);
    expect(choices).toEqual(["required", undefined, ...Array(4).fill("required")]);
    expect(caveats).toEqual(["No file was changed, whatever the reply says."]);
  },
);

it("does not force a second call where the change was made outside the files", async () => {
  const label = defineTool({ name: "label", description: "Label.", input: z.object({}), execute: () => "Done." });
  const script = [call("label"), "I have added it.", "It needs no file."];
  const agent = steered(script, { moreTools: [label], profile: "tool_call_strict" });
  expect((await agent.run("Add a label to the ticket")).caveats).toBeUndefined();
  expect(agent.model.requests.map(({ toolChoice }) => toolChoice)).toEqual(["required", undefined, undefined]);
});

it("leaves a small model free to say that no change is needed", async () => {
  const agent = steered([read("conf/app.ini"), "It is right.", "None."], { files, profile: "tool_call_strict" });
  await agent.run("Fix the bug in app.ini");
  expect(agent.model.requests[2].toolChoice).toBeUndefined();
});

it.each([
  ["was read", read("conf/app.ini"), "required"],
  ["was not at fault", call("file_write", { path: "answer.txt" }), "required"],
  ["is missing", read("gone.ini"), undefined],
  ["has no match", call("grep", { pattern: "depth", path: "conf/app.ini" }), undefined],
])("forces a missing output to be written only if its source %s", async (_, look, choice) => {
  const agent = steered((_, n) => (n === 0 ? look : "It has been created."), { files, profile: "tool_call_strict" });
  await agent.run("Read app.ini, and write the level to answer.txt");
  expect(agent.model.requests.slice(2).map(({ toolChoice }) => toolChoice)).toEqual([choice, choice]);
});

const failing = call("process", { command: "fail" });
it.each([
  ["Run node build.js", failing, "Two rows have been updated."],
  ["Update the rows with sync.js", failing, "Two rows have been updated."],
  ["Run node build.js and save the result to out/result.json", failing, "It wrote no result."],
  ["Run node build.js", call("process", { command: "go" }), "Done. I'll check the rest."],
  ["Read app.ini and summarise it", read("conf/app.ini"), "It says that the bug has been fixed."],
  ["app.ini 오류 원인만 분석해 줘. 파일은 수정하지 마.", read("conf/app.ini"), "값이 변경되었기 때문입니다."],
  ["Do not edit app.ini, just list the bugs, and add nothing", read("conf/app.ini"), "One has been changed."],
  ["Add 17 and 25", read("conf/app.ini"), "42"],
])("forces no second call for %j", async (prompt, first, reply) => {
  const agent = steered((_, n) => (n === 0 ? first : reply), { files, profile: "tool_call_strict" });
  const { caveats = [] } = await agent.run(prompt);
  expect(agent.model.requests.slice(1).map(({ toolChoice }) => toolChoice)).not.toContain("required");
  expect(caveats.join()).not.toContain("No file was changed");
});

it.each([
  ["Fix the grammar in this sentence: he go home", "He goes home."],
  ["이 문장 맞춤법 고쳐 줘: 됬다", "됐다"],
  ["Thanks, that fixed the bug!", "Good."],
  ["고마워, 이제 오류 안 나", "다행입니다."],
  ["부장님께 보낼 답장 한 줄만 써줘", "바로 확인하겠습니다."],
  ["Write a poem", "Let's start the day right!"],
])("lets a small model answer %j in one unforced reply", async (prompt, reply) => {
  const agent = steered(() => reply, { profile: "tool_call_strict" });
  expect(await agent.run(prompt)).toMatchObject({ text: reply, steps: 1 });
  expect(agent.model.requests[0].toolChoice).toBeUndefined();
});
