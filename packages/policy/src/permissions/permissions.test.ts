import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { fileTools } from "@keelson/tools-fs";
import { describe, expect, test } from "vitest";
import { permissions } from "./permissions.js";
import { sampleProject } from "./project.fixture.js";

const { verdict, attempt, root, outside, workspace } = sampleProject();
const read = (path) => ({ reads: [path], readOnly: true });
const write = (path) => ({ writes: [path] });

test.each([
  [read("src/a.ts"), "allow allow allow allow"],
  [read(".env.example"), "allow allow allow allow"],
  [read(".git/config"), "allow allow allow allow"],
  [write("src/new.ts"), "ask allow deny allow"],
  [write(".gitignore"), "ask allow deny allow"],
  [{ commands: ["make"] }, "ask ask deny allow"],
  [{ hosts: ["example.com"] }, "ask ask deny allow"],
  [{ undeclared: true }, "ask ask deny allow"],
  [{ undeclared: true, readOnly: true }, "allow allow allow allow"],
  [{}, "allow allow allow allow"],
  [read("../app-old/notes.txt"), "ask ask ask ask"],
  [read("src/out/data.txt"), "ask ask ask ask"],
  [read(".env"), "ask ask ask ask"],
  [read("config/server.pem"), "ask ask ask ask"],
  [write("src/out/new.txt"), "ask ask deny ask"],
  [write(".env.local"), "ask ask deny ask"],
  [write("src/../.GIT/hooks/pre-commit"), "ask ask deny ask"],
  [write(".keelson/settings.json"), "ask ask deny ask"],
])("%j in ask, accept-edits, plan and bypass: %s", async (call, expected) => {
  const modes = ["ask", "accept-edits", "plan", "bypass"];
  expect((await Promise.all(modes.map((mode) => verdict(permissions({ mode }), call)))).join(" ")).toBe(expected);
});

test.each([
  [{ allow: ["file_edit(src/**)"] }, write("src/deep/b.ts"), "allow"],
  [{ allow: ["file_write(src\\)"] }, write("src/b.ts"), "allow"],
  [{ allow: ["file_edit(src/**)"] }, write("src-old/b.ts"), "ask"],
  [{ allow: ["file_edit(src/**)"] }, write("src/../b.ts"), "ask"],
  [{ allow: ["file_edit(src/out/**)"] }, write("src/out/b.ts"), "ask"],
  [{ allow: ["file_edit(**)"] }, write(".git/config"), "ask"],
  [{ allow: ["file_edit(.git/**)"] }, write(".git/config"), "allow"],
  [{ allow: ["file_read(**)", "probe"] }, read(".env"), "ask"],
  [{ allow: ["file_read(.env*)"] }, read(".env"), "allow"],
  [{ allow: ["file_read(src/**)"] }, write("src/a.ts"), "ask"],
  [{ allow: [`file_read(${outside}/**)`] }, read("src/out/data.txt"), "allow"],
  [{ allow: ["file_read(../outside)"] }, read("../outside/data.txt"), "allow"],
  [{ allow: ["file_read(../outside)"] }, read("../app-old/notes.txt"), "ask"],
  [{ allow: ["mcp__github__*"] }, { name: "mcp__github__merge", undeclared: true }, "allow"],
  [{ allow: ["mcp__github__*"] }, { name: "mcp__gitlab__merge", undeclared: true }, "ask"],
  [{ allow: ["probe"], mode: "plan" }, write("src/a.ts"), "deny"],
  [{ allow: ["host(*.example.com)"] }, { hosts: ["API.example.com"] }, "allow"],
  [{ allow: ["host(*)"], allowedHosts: ["https://llm.corp:8000/v1"] }, { hosts: ["llm.corp"] }, "allow"],
  [{ allow: ["host(*)"], allowedHosts: [] }, { hosts: ["llm.corp"] }, "deny"],
  [{ allow: ["probe"], ask: ["file_edit(*.ts)"] }, write("src/a.ts"), "ask"],
  [{ deny: ["probe"], mode: "bypass" }, read("src/a.ts"), "deny"],
  [{ deny: ["grep(src/**)"] }, read("src/a.ts"), "allow"],
  [{ deny: ["file_read(secrets/**)"] }, read("SECRETS/db.txt"), "deny"],
  [{ deny: ["file_read(secrets/**)"] }, read("public/db.txt"), "deny"],
  [{ deny: ["file_read(secrets/**)"] }, write("secrets/db.txt"), "deny"],
  [{ deny: ["file_read(**/(auth)/**)"] }, read("src/(auth)/page.ts"), "deny"],
  [{ deny: ["file_read(문서/**)"] }, read("문서/보고서 1.txt".normalize("NFD")), "deny"],
  [{ deny: ["file_edit(config/keys/**)"], mode: "bypass" }, write("config"), "deny"],
  [{ deny: ["file_edit(src/**)"] }, read("src/a.ts"), "allow"],
  [{ managed: { deny: ["process(make*)"] }, allow: ["process(make)"] }, { commands: ["make"] }, "deny"],
  [{ project: { allow: ["process(make)"] } }, { commands: ["make"] }, "ask"],
  [{ project: { allow: ["process(make)"], trusted: true } }, { commands: ["make"] }, "allow"],
  [{ project: { allow: ["file_read(.env)"], trusted: true } }, read(".env"), "ask"],
  [{ project: { deny: ["file_read(src)"] } }, read("src/a.ts"), "deny"],
  [{ protectedPaths: [join(root, "home")], mode: "bypass" }, write("home/settings.json"), "ask"],
])("with %j, %j gets %s", async (options, call, expected) => {
  expect(await verdict(permissions(options), call)).toBe(expected);
});

test("a mode given as a function can change between calls", async () => {
  let mode = "plan";
  const extension = permissions({ mode: () => mode });
  expect(await verdict(extension, write("a"))).toBe("deny");
  mode = "accept-edits";
  expect(await verdict(extension, write("a"))).toBe("allow");
});

test("a mistyped rule or mode is refused at once", () => {
  expect(() => permissions({ deny: ["process(rm *"] })).toThrow('"process(rm *" in the user deny list is not a rule');
  expect(() => permissions({ mode: "yolo" })).toThrow("not a permission mode");
});

test("a refusal names the rule, or passes on the user's reason", async () => {
  const extension = permissions({ managed: { deny: ["file_read(secrets)"] } });
  expect((await attempt(extension, read("secrets/db.txt"))).text).toContain("the managed rule file_read(secrets)");
  expect((await attempt(extension, write("a"), { decision: "no", text: "Use b." })).text).toContain("Use b.");
});

test.each([
  write("src/(auth)/[id].ts"),
  write(".git/config"),
  read(".env"),
  read("../outside"),
  { hosts: ["a.example"] },
  { undeclared: true },
])("always on %j holds now, and later through the saved rules", async (call) => {
  const saved = [];
  const extension = permissions({ onAlways: (rules) => void saved.push(...rules) });
  expect((await attempt(extension, call, { decision: "always" })).text).toBe("ran");
  expect(await verdict(extension, call)).toBe("allow");
  expect(await verdict(permissions({ allow: saved }), call)).toBe("allow");
  expect(await verdict(extension, { name: "other", ...write("other.ts") })).toBe("ask");
});

test("always is not offered against an ask rule", async () => {
  const { asked } = await attempt(permissions({ ask: ["process(make)"] }), { commands: ["make"] });
  expect(asked).toMatchObject([{ always: undefined }]);
});

describe("a search", () => {
  async function grep(options, path) {
    const extensions = [permissions(options)];
    const ask = async () => ({ decision: "yes" });
    const agent = createAgent({ model: scriptedModel([]), tools: fileTools(), extensions, workspace, ask });
    return JSON.stringify((await agent.callTool("grep", { pattern: "needle", path })).content);
  }

  test("leaves out secrets and restricted paths", async () => {
    const found = await grep({ mode: "bypass", deny: ["file_read(secrets/**)"], ask: ["file_read(config/keys)"] }, ".");
    expect(found).toContain("src/a.ts");
    expect(found).not.toMatch(/db\.txt|k\.txt|server\.pem|\.env[^.]/);
  });

  test("shows a secret that the user approved by name", async () => {
    expect(await grep({}, "config/server.pem")).toMatch(/1.*needle/);
  });
});
