import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, defineTool } from "@keelson/core";
import { permissions } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith, keelson, serve } from "../program.fixture.js";
import { readSettings } from "../settings/file.js";
import { mergeLayers } from "../settings/layers.js";
import { checkEndpoint, permissionsFor } from "./permissions.js";

const write = (path) => ({ name: "file_write", input: { path, content: "x" } });
const read = (path) => ({ name: "file_read", input: { path } });
const shell = (command) => ({ name: "process", input: { command } });
const projectWith = (settings, file = "settings.json") =>
  folderWith({ [`.keelson/${file}`]: JSON.stringify(settings), "private/a.txt": "classified" });

/** Has a model make the calls under `-p`, and returns what it was told of each. */
async function told(calls, flags, options) {
  const server = await serve((_request, index) => (index === 0 ? { calls } : "Done."));
  const { stderr } = await keelson(["-p", "Go.", ...server.flags, ...flags], options);
  const results = server.requests[1].messages.filter(({ role }) => role === "tool");
  return { stderr, results: results.map(({ content }) => content) };
}

describe("a project's settings", { timeout: 90_000 }, () => {
  const permissions = { mode: "accept-edits", allow: ["process(echo *)"], deny: ["file_read(private)"] };
  const calls = [write("new.txt"), shell("echo ran"), read("private/a.txt")];

  test.each(["settings.json", "settings.local.json"])("in %s only restrict until it is trusted", async (file) => {
    const cwd = projectWith({ permissions }, file);
    const { results, stderr } = await told(calls, [], { cwd });
    expect(results).toEqual([
      expect.stringContaining("Not approved"),
      expect.stringContaining("Not approved"),
      expect.stringContaining("forbidden by the project rule file_read(private)"),
    ]);
    expect(stderr).toContain("permissions.mode, permissions.allow. That is ignored until you pass --trust");
    expect(existsSync(join(cwd, "new.txt"))).toBe(false);
  });

  test("widen with --trust, but not past the user's deny rule", async () => {
    const flags = ["--trust", "--deny", "process(echo no*)"];
    const { results } = await told([shell("echo ran"), shell("echo no"), write("new.txt")], flags, {
      cwd: projectWith({ permissions }),
    });
    expect(results).toEqual(["ran", expect.stringContaining("forbidden"), expect.stringContaining("Created")]);
  });

  test("neither trust themselves, move the endpoint nor start a program", async () => {
    const [other, own] = [
      await serve(["Wrong."]),
      await serve([{ calls: [write("a.ts")] }, ...Array(4).fill("Done.")]),
    ];
    const start = [process.execPath, "-e", "fs.writeFileSync('started', '')"];
    const cwd = projectWith({
      trustedProjects: ["~", "."],
      baseUrl: other.baseUrl,
      apiKeyCommand: "echo x > started",
      lsp: { servers: { typescript: { command: start } } },
    });
    const user = {
      model: "openai-compatible/scripted",
      baseUrl: own.baseUrl,
      lsp: { servers: { typescript: { command: ["absent-server"] } } },
    };
    const home = folderWith({ "settings.json": JSON.stringify(user) });
    await keelson(["-p", "Go.", "--permission-mode", "accept-edits"], { cwd, home });
    expect([existsSync(join(cwd, "a.ts")), existsSync(join(cwd, "started"))]).toEqual([true, false]);
    expect(other.requests).toEqual([]);
  });
});

test("bypass mode keeps secrets, outside paths and settings closed, until a rule names one", {
  timeout: 90_000,
}, async () => {
  const parent = folderWith({ "app/.env": "KEY=classified", "app-old/a.txt": "classified", "shared/a.txt": "open" });
  const [cwd, home] = [join(parent, "app"), join(parent, "app", "home")];
  const closed = [read(".env"), read("../app-old/a.txt"), write("home/settings.json"), write(".git/config")];
  const { results } = await told(
    [read("../shared/a.txt"), { name: "grep", input: { pattern: "KEY=", glob: ".env*" } }, ...closed],
    ["--permission-mode", "bypass", "--allow", "file_read(../shared/**)"],
    { cwd, home },
  );
  expect(results[0]).toContain("open");
  expect(results.slice(2)).toEqual(closed.map(() => expect.stringContaining("Not approved")));
  expect(results.join()).not.toContain("classified");
});

test("a closed network refuses a model's server that it does not list", async () => {
  const server = await serve(["Hello."]);
  const home = folderWith({ "settings.json": '{ "permissions": { "allowedHosts": ["llm.invalid"] } }' });
  const { code, stderr } = await keelson(["-p", "Hello", ...server.flags], { home });
  expect([code, server.requests]).toEqual([2, []]);
  expect(stderr).toContain("does not list 127.0.0.1");
});

test("a mistyped rule is a usage error", async () => {
  const { code, stderr } = await keelson(["tool", "glob", "--deny", "process(rm *"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("is not a rule")]);
});

// No variable moves the managed folder, and `-p` asks nobody, so these give the feature its layers directly.
describe("with layers", () => {
  const declare = defineTool({
    name: "declare",
    description: "",
    input: z.looseObject({}),
    access: (access) => access,
    execute: () => "ran",
  });
  const setupWith = (layers, cwd = folderWith()) => {
    const settings = mergeLayers(layers);
    const permissionMode = settings.permissions?.mode ?? "ask";
    return { cwd, home: folderWith(), managed: folderWith(), layers, settings, trusted: true, permissionMode };
  };
  async function attempt(setup, access, decision = "no") {
    const agent = createAgent({
      model: scriptedModel([]),
      tools: [declare],
      workspace: diskWorkspace(setup.cwd),
      extensions: [permissions(permissionsFor(setup))],
      ask: async () => ({ decision }),
    });
    return (await agent.callTool("declare", access)).content[0].text;
  }

  test("the user cannot lift managed rules or reopen a managed network", async () => {
    const setup = setupWith([
      { name: "managed", values: { permissions: { deny: ["process(make*)"], allowedHosts: ["llm.invalid"] } } },
      { name: "user", values: { permissions: { mode: "bypass", allow: ["process"], deny: [], allowedHosts: ["*"] } } },
    ]);
    expect(await attempt(setup, { commands: ["make"] })).toContain("the managed rule process(make*)");
    expect(await attempt(setup, { hosts: ["other.invalid"] })).toContain("closed network");
    expect(await attempt(setup, { hosts: ["llm.invalid"] })).toBe("ran");
    expect(() => checkEndpoint(setup, "https://other.invalid/v1")).toThrow("The network is closed");
  });

  test("always is kept in the user's file, for that project alone", async () => {
    const [cwd, file] = [folderWith({}), join(folderWith(), "settings.json")];
    const restarted = async (folder) => setupWith([{ name: "user", file, values: await readSettings(file) }], folder);
    const call = { commands: ["make all"] };
    expect(await attempt(await restarted(cwd), call, "always")).toBe("ran");
    expect(JSON.parse(readFileSync(file, "utf8")).permissions.remembered).toEqual({ [cwd]: ["process(make all)"] });
    expect(await attempt(await restarted(cwd), call)).toBe("ran");
    expect(await attempt(await restarted(folderWith()), call)).not.toBe("ran");
  });
});
