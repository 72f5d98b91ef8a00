import { utilityTools } from "@keelson/tools-util";
import { expect, test } from "vitest";
import { keelson, serve } from "../program.fixture.js";

const offered = ({ tools }) => tools.map((tool) => tool.function);

test("utility tools and subagents add nothing to the first request", async () => {
  const server = await serve(() => "Hello.");
  await keelson(["-p", "Hi", ...server.flags]);
  const tools = offered(server.requests[0]);
  const listed = tools.find(({ name }) => name === "tool_search").description.split(" ");
  const shown = [...listed, ...tools.map(({ name }) => name)];
  const unused = [...utilityTools().map(({ name }) => name), "spawn_agent", "enter_worktree", "task_list"];
  expect(shown).toContain("document_read");
  expect(shown.filter((name) => unused.includes(name))).toEqual([]);
});

test("a search finds them by what a model would call them", async () => {
  const searches = {
    unzip: "zip",
    "fetch a url": "http",
    "query sqlite database": "sql",
    "current date": "datetime",
    calculate: "math",
    subagent: "spawn_agent",
    서브에이전트: "spawn_agent",
    "git worktree": "enter_worktree",
  };
  const calls = Object.keys(searches).map((query) => ({ name: "tool_search", input: { query } }));
  const server = await serve([{ calls }, "Found."]);
  await keelson(["-p", "Hi", ...server.flags]);
  const results = server.requests[1].messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  expect(results).toEqual(Object.values(searches).map((name) => expect.stringContaining(name)));
});
