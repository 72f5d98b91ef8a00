import { textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

const files = { "conf/app.ini": "level = 1\n" };
const read = (path) => call("file_read", { path });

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
