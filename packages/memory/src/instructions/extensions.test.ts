import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryStore } from "@keelson/core";
import { permissions } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { agentIn, call, keepsPrefix, timesIn, wipe } from "../agent.fixture.js";
import { folderWith } from "../folder.fixture.js";
import { globMatcher } from "../project/globs.js";
import { instructionFiles } from "./instruction-files.js";
import { pathRules } from "./path-rules.js";

describe("instruction files", () => {
  test("hold still during a run, even one taken step by step, and change for the next", async () => {
    const cwd = folderWith({ "AGENTS.md": "OLD" });
    const model = scriptedModel([call("look", { path: "a" }), "Done.", "Done."]);
    const agent = agentIn(cwd, { model, extensions: [instructionFiles({ cwd })] });
    await agent.step("Go");
    writeFileSync(join(cwd, "AGENTS.md"), "NEW");
    await agent.step();
    await agent.run("Again").result;
    expect(model.requests.map((request) => [timesIn(request, "OLD"), timesIn(request, "NEW")])).toEqual([
      [1, 0],
      [1, 0],
      [0, 1],
    ]);
  });

  test("warn once when they crowd a small window", async () => {
    const cwd = folderWith({ "AGENTS.md": "가".repeat(4000) });
    const agent = agentIn(cwd, {
      model: scriptedModel(() => "Done.", { contextWindow: 8000 }),
      extensions: [instructionFiles({ cwd })],
    });
    for (const prompt of ["One", "Two"]) await agent.run(prompt).result;
    expect(agent.warnings).toEqual([expect.stringContaining("50% of the model's window")]);
  });
});

describe("the memory tool", () => {
  const agentWith = (places, mode, ask) =>
    agentIn(places.cwd, {
      model: scriptedModel([]),
      ask,
      extensions: [permissions({ mode }), instructionFiles(places)],
    });

  test("adds a note once to the file in use, keeping its mark and line ends", async () => {
    const cwd = folderWith({ "CLAUDE.md": "\ufeff# 규칙\r\nOld" });
    const agent = agentWith({ cwd }, "accept-edits");
    for (const text of ["Use\npnpm", "- Use pnpm"]) await agent.callTool("memory", { text });
    expect(readFileSync(join(cwd, "CLAUDE.md"), "utf8")).toBe("\ufeff# 규칙\r\nOld\r\n- Use pnpm\r\n");
  });

  test("writes the user's file only when approved", async () => {
    const places = { cwd: folderWith(), home: folderWith() };
    const note = { text: "Be brief", scope: "user" };
    expect((await agentWith(places, "accept-edits").callTool("memory", note)).isError).toBe(true);
    expect(existsSync(join(places.home, "AGENTS.md"))).toBe(false);
    await agentWith(places, "ask", async ({ preview }) => ({
      decision: preview.includes("+- Be brief") ? "yes" : "no",
    })).callTool("memory", note);
    expect(readFileSync(join(places.home, "AGENTS.md"), "utf8")).toBe("- Be brief\n");
  });

  test.each(["cp949", "utf-16", "utf-16be"])("adds to a file in %s in that encoding", async (encoding) => {
    const bytesOf = (text) => iconv.encode(text, encoding, { addBOM: encoding !== "cp949" });
    const cwd = folderWith({ "AGENTS.md": bytesOf("# 규칙\r\n") });
    await agentWith({ cwd }, "accept-edits").callTool("memory", { text: "존댓말을 쓴다" });
    expect(readFileSync(join(cwd, "AGENTS.md"))).toEqual(bytesOf("# 규칙\r\n- 존댓말을 쓴다\r\n"));
  });

  test("leaves a file alone whose encoding cannot hold the note", async () => {
    const bytes = iconv.encode("한글", "cp949");
    const cwd = folderWith({ "AGENTS.md": bytes });
    expect((await agentWith({ cwd }, "accept-edits").callTool("memory", { text: "😀" })).isError).toBe(true);
    expect(readFileSync(join(cwd, "AGENTS.md"))).toEqual(bytes);
  });
});

describe("path rules", () => {
  const files = {
    ".keelson/rules/sql.md": "---\npaths: '*.sql'\n---\nSQL-RULE",
    "db/AGENTS.md": "DB-RULE",
    "web/AGENTS.md": "WEB-RULE",
  };
  const counts = (request) => ["SQL-RULE", "DB-RULE", "WEB-RULE"].map((text) => timesIn(request, text)).join("");

  test("join once, before the step after a matching file is touched", async () => {
    const cwd = folderWith(files);
    const paths = [".", "db/deep/a.txt", join(cwd, "b.sql"), "./db/c.sql"];
    const model = scriptedModel([...paths.map((path) => call("look", { path })), "Done."]);
    await agentIn(cwd, { model, extensions: [instructionFiles({ cwd }), pathRules({ cwd })] }).run("Go").result;
    expect(model.requests.map(counts)).toEqual(["000", "000", "010", "110", "110"]);
    expect(keepsPrefix(model.requests)).toBe(true);
  });

  test("stay single through resumes and compaction, and follow their files", async () => {
    const cwd = folderWith(files);
    const model = scriptedModel((_, index) => (index ? "Done." : call("alter", { path: "db/a.sql" })));
    const store = memoryStore();
    async function resume(before) {
      const agent = agentIn(cwd, { model, store, conversationId: "c", extensions: [pathRules({ cwd })] });
      await agent.append(({ log }) => before?.(log));
      await agent.run("Go").result;
      await agent.dispose();
      return counts(model.requests.at(-1));
    }
    expect([await resume(), await resume(), await resume(wipe)]).toEqual(["110", "110", "110"]);
    writeFileSync(join(cwd, "db/AGENTS.md"), "WEB-RULE");
    rmSync(join(cwd, ".keelson"), { recursive: true });
    expect(await resume()).toBe("001");
  });

  test.each([
    [["*.ts"], "a/b/C.TS", true],
    [["src/*.ts"], "src/a/b.ts", false],
    [["src/*"], "src/a/b.ts", false],
    [["./src/"], "src/a/b.ts", true],
    [["src\\**\\*.ts"], "src/b.ts", true],
    [["/a.ts"], "x/a.ts", false],
    [["src/**", "!*.test.ts"], "src/a.test.ts", false],
    [["문서/**"], "문서/a.md".normalize("NFD"), true],
    [["**"], "../a.ts", false],
  ])("%j on %s gives %s", async (globs, path, expected) => {
    expect((await globMatcher(globs, "/base"))(join("/base", path))).toBe(expected);
  });
});
