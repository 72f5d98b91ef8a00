import { textOf } from "@keelson/core";
import { diskWorkspace } from "@keelson/tools-fs";
import { describe, expect, it } from "vitest";
import { call, folderWith, steered } from "../steering.fixture.js";
import { subagents } from "../subagents/subagents.js";
import { delegatedIn } from "./delegated.js";

const edit = call("file_edit", { path: "a.ts", old_string: "1", new_string: "2" });
const test = call("process", { command: "test" });
const spawn = (task, wait = true) => call("spawn_agent", { task, wait });
const unverified = [expect.stringContaining("a.ts is unverified")];

/** Each agent follows the script under its request, and then says that it is done. */
function team(scripts, ...extensions) {
  const reply = ({ messages }) => scripts[textOf(messages.find(({ role }) => role === "user"))].shift() ?? "Done.";
  return steered(reply, { files: { "a.ts": "let a = 1;\n" }, agent: { extensions: [subagents(), ...extensions] } });
}

describe("the gates after a subagent's work", () => {
  it.each([true, false])("ask for a check of its edit, and tell the user (wait: %s)", async (wait) => {
    const { nudgedBy, caveats } = await team({ Go: [spawn("Edit", wait)], Edit: [edit] }).run("Go");
    expect([nudgedBy.at(-1), caveats]).toEqual(["gate:verification", unverified]);
  });

  it.each([
    ["the subagent", { Go: [spawn("Edit")], Edit: [call("file_write", { path: "b.ts", content: "" }), test] }],
    ["the parent, in the same reply", { Go: [{ calls: [...spawn("Edit").calls, ...test.calls] }], Edit: [edit] }],
    ["a subagent, of the parent's edit", { Go: [edit, spawn("Check")], Check: [test] }],
  ])("accept a check by %s", async (_, scripts) => {
    const { outcome, nudgedBy, caveats } = await team(scripts).run("Go");
    expect([outcome, nudgedBy, caveats]).toEqual(["done", [], undefined]);
  });

  it("do not accept a check that came before an edit two levels down, also across a resume", async () => {
    const agent = team({ Go: [test, spawn("Lead")], Lead: [spawn("Edit")], Edit: [edit] });
    expect((await agent.run("Go", 2)).outcome).toBe("max_steps");
    expect((await agent.run()).caveats).toEqual(unverified);
  });

  it("read an effect as version 1 stored it", () => {
    const effect = {
      name: "file_edit",
      failed: false,
      targets: ["a.ts"],
      created: [],
      diff: "-1",
      checked: [],
      ranProgram: false,
    };
    const note = {
      id: 9,
      time: 0,
      type: "note",
      origin: "delegated-work",
      key: "deed.v1",
      data: { ...effect, after: 4 },
    };
    expect(delegatedIn(note)).toEqual({ ...effect, id: 4 });
  });

  it("ignore what it did in another workspace", async () => {
    const elsewhere = diskWorkspace(folderWith({ "a.ts": "let a = 1;\n" }));
    const isSubagent = (log) => log.view.some(({ message }) => textOf(message) === "Edit");
    const mover = { name: "mover", workspace: ({ log }) => (isSubagent(log) ? elsewhere : undefined) };
    expect((await team({ Go: [spawn("Edit")], Edit: [edit] }, mover).run("Go")).caveats).toBeUndefined();
  });
});
