import { textOf } from "@keelson/core";
import { expect, it } from "vitest";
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
  const script = [edit("depth"), read("conf/app.ini"), edit("level = 1"), "Done."];
  const agent = steered(script, { files, model: { id }, canRunCommands: () => false });
  const { nudgedBy } = await agent.run("Set the level to 2");
  expect(nudgedBy.filter((origin) => !origin.startsWith("gate:"))).toEqual(nudges);
});
