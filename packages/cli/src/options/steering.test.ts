import { existsSync } from "node:fs";
import { join } from "node:path";
import { memoryStore } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { countTokens } from "gpt-tokenizer";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { composeAgent } from "../compose.js";
import { folderWith, keelson, serve } from "../program.fixture.js";
import { createSetup } from "../setup.js";
import { presetsFor } from "./steering.js";

const call = (name, input) => ({ calls: [{ name, input }] });
const writeCode = call("file_write", { path: "a.js", content: "1;\n" });
const offered = (server, index) => server.requests.at(index).tools?.map((tool) => tool.function.name) ?? [];

function setupWith(flags, files) {
  vi.stubEnv("KEELSON_HOME", folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  return createSetup({ cwd: folderWith(files), outputFormat: "text", ...flags });
}

describe("modes", () => {
  it.each(["Fix the failing test in src/cart.js", "Make an Excel file, a slide deck and a Word report"])(
    "sends at most 2,000 tokens, tools included, in the first request of code mode: %s",
    async (prompt) => {
      const server = await serve(() => "Nothing is wrong.");
      await keelson(["-p", prompt, ...server.flags]);
      const [{ tools, messages }] = server.requests;
      expect(offered(server, 0)).toEqual(expect.arrayContaining(["file_read", "file_edit", "process", "tool_search"]));
      expect(countTokens(JSON.stringify({ tools, messages }))).toBeLessThanOrEqual(2000);
    },
  );

  it("finishes a cowork run on an 8k window", async () => {
    const sales = (month) => Array.from({ length: 400 }, (_, n) => `${month}월,${n}번 거래처,${n * 37}`).join("\n");
    const cwd = folderWith({ "1월.csv": sales(1), "2월.csv": sales(2), "3월.csv": sales(3) });
    const steps = [
      ...[1, 2, 3].map((month) => call("document_read", { path: `${month}월.csv` })),
      call("tool_search", { query: "data_pivot chart_create document_edit" }),
      call("docx_create", { path: "요약.docx", markdown: "# 1분기\n\n매출이 늘었다." }),
      "요약.docx를 만들었습니다.",
    ];
    const isSummary = ({ tools, tool_choice }) => !tools?.length || tool_choice === "none";
    const server = await serve((request) => (isSummary(request) ? "It read the sales." : steps.shift()), {
      contextWindow: 8192,
      countTokens,
    });
    const args = [
      "-p",
      "월별 매출을 읽고 요약.docx로 저장해줘",
      "--mode",
      "cowork",
      "--permission-mode",
      "accept-edits",
    ];
    const result = await keelson([...args, ...server.flags], { cwd });
    expect(result).toMatchObject({ code: 0, stdout: "요약.docx를 만들었습니다.\n" });
    expect(existsSync(join(cwd, "요약.docx"))).toBe(true);
    expect(offered(server, 0)).not.toContain("process");
  });

  it("offers no tool in chat mode", async () => {
    const server = await serve(["Hello."]);
    await keelson(["-p", "Hello", "--mode", "chat", ...server.flags]);
    expect(offered(server, 0)).toEqual([]);
  });
});

describe("guards and gates", () => {
  it("ends a loop as stuck, counting the steps from before a restart", async () => {
    const server = await serve(() => call("read_file", { path: "a.txt" }));
    const place = { cwd: folderWith({ "a.txt": "x" }), home: folderWith() };
    await keelson(["-p", "Go", "--max-steps", "4", ...server.flags], place);
    const result = await keelson(["-c", "-p", "continue", ...server.flags], place);
    expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining("(stuck)") });
    expect(server.requests).toHaveLength(6);
  });

  it.each([
    ["bypass", 3],
    ["accept-edits", 2],
  ])("asks for a check only if one can run (%s), and says that the work is unverified", async (mode, requests) => {
    const server = await serve((_, index) => (index ? "Done." : writeCode));
    const result = await keelson(["-p", "Go", "--permission-mode", mode, ...server.flags]);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining("a.js is unverified") });
    expect(server.requests).toHaveLength(requests);
  });

  it("takes a profile, a route and a gate to drop from the settings", async () => {
    const server = await serve([writeCode, "Done."]);
    const steering = { profile: "tool_call_strict", routes: { bugfix: "vllm/fixer" }, disable: ["gate:verification"] };
    const home = folderWith({
      "settings.json": JSON.stringify({ model: "vllm/main", baseUrl: server.baseUrl, steering }),
    });
    expect(await keelson(["-p", "Fix it", "--permission-mode", "bypass"], { home })).toMatchObject({
      code: 0,
      stderr: "",
    });
    expect(server.requests[0]).toMatchObject({ model: "fixer", tool_choice: "required" });
  });
});

describe("presets", () => {
  const files = { ".keelson/presets/minutes.md": "---\nmode: cowork\nreport: rich\n---\nList the decisions first." };

  it("adds a project's preset to the prompt, and refuses an unknown one", async () => {
    const [server, cwd] = [await serve(["Yes."]), folderWith(files)];
    await keelson(["-p", "Hello", "--preset", "minutes", ...server.flags], { cwd });
    expect(JSON.stringify(server.requests[0].messages[0])).toMatch(/in full.*List the decisions first/);
    const unknown = await keelson(["-p", "Hello", "--preset", "hours", ...server.flags], { cwd });
    expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining("minutes") });
  });

  it.each([
    [[], "docx_create", "process"],
    [["--mode", "code"], "process", "docx_create"],
  ])("sets the mode unless --mode does: %j", async (flags, present, absent) => {
    const server = await serve(["Yes."]);
    await keelson(["-p", "Hello", "--preset", "minutes", ...flags, ...server.flags], { cwd: folderWith(files) });
    expect(offered(server, 0)).toContain(present);
    expect(offered(server, 0)).not.toContain(absent);
  });

  it("lists a project's presets with the built-in ones", async () => {
    const names = (await presetsFor(await setupWith({}, files))).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["minutes", "review"]));
  });
});

it("leaves plan mode when the user approves the plan", async () => {
  const setup = await setupWith({ permissionMode: "plan" });
  const write = (path) => call("file_write", { path, content: "x" });
  const model = scriptedModel([
    write("early.txt"),
    call("plan_submit", { plan: "1. Write" }),
    write("late.txt"),
    "Done.",
  ]);
  const agent = await composeAgent(setup, { model, store: memoryStore(), ask: async () => ({ decision: "always" }) });
  await agent.run("Go").result.finally(agent.dispose);
  expect(setup.permissionMode).toBe("accept-edits");
  expect(["early.txt", "late.txt"].map((name) => existsSync(join(setup.cwd, name)))).toEqual([false, true]);
});
