// Needs Linux with bubblewrap, and git.
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createAgent, textOf } from "@keelson/core";
import { permissions } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { shellTools } from "@keelson/tools-shell";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../program.fixture.js";

async function run(input, { files = {}, decision = "no", ...rules } = {}) {
  vi.stubEnv("HOME", folderWith({ ".ssh/key": "made-up" }));
  const root = folderWith(files);
  const asked = [];
  const agent = createAgent({
    model: scriptedModel([
      { calls: [{ name: "process", input: typeof input === "string" ? { command: input } : input }] },
      "Done.",
    ]),
    workspace: diskWorkspace(root),
    tools: shellTools(),
    extensions: [permissions({ ...rules, allow: ["process", ...(rules.allow ?? [])] })],
    async ask(request) {
      asked.push(request);
      return { decision };
    },
  });
  onTestFinished(agent.dispose);
  let text = "";
  for await (const event of agent.run("Go.")) if (event.type === "tool_end") text = textOf(event.result);
  return { root, text, asked };
}

/** A script that writes outside. The temp folder is writable by design, so its target lies beside this file. */
function outsideWriter() {
  const folder = mkdtempSync(join(import.meta.dirname, "outside-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { target: join(folder, "a"), files: { "a.js": `require("fs").writeFileSync("${folder}/a", "")` } };
}

async function serverUrl() {
  const server = createServer((_request, response) => response.end("reached")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

test("git, and a test with a server and a socket of its own, run unasked and see no stray file", async () => {
  const suite = `const { createServer } = require("http");
    require("node:test")("serves", async () => {
      createServer().listen(require("os").tmpdir() + "/" + process.pid + ".sock").close();
      const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
      await require("events").once(server, "listening");
      await fetch("http://127.0.0.1:" + server.address().port);
      server.close();
    });`;
  const commit = "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm a";
  const { text, asked } = await run(`node --test >/dev/null && ${commit} && git ls-files`, {
    files: { "a.test.js": suite },
  });
  expect([text, asked]).toEqual(["a.test.js", []]);
});

test.each([
  [{}, 1, false],
  [{ decision: "yes" }, 1, true],
  [{ allow: ["unsandboxed(node a.js)"] }, 0, true],
  [{ mode: "bypass" }, 0, true],
])("a write outside the workspace under %j asks %i times, and happens: %s", async (options, times, happens) => {
  const { target, files } = outsideWriter();
  const { asked } = await run("node a.js", { files, ...options });
  expect([asked.length, existsSync(target)]).toEqual([times, happens]);
});

test("a connection asks even if the program fails in silence, unless a rule allows the host that it names", async () => {
  const url = await serverUrl();
  const files = { "a.js": `fetch("${url}").then((r) => r.text()).then(console.log, () => process.exit(1))` };
  const refused = await run("node a.js", { files });
  expect(refused.text).toContain("kept this from the network");
  expect(refused.asked[0].always).toBe("unsandboxed(node a.js)");
  expect((await run("node a.js", { files, decision: "yes" })).text).toBe("reached");
  expect((await run(`node a.js ${url}`, { files, allow: ["host(127.0.0.1)"] })).text).toBe("reached");
});

test("a background command asks for the network, and runs without it if refused", async () => {
  const { text, asked } = await run({ command: "sleep 5", background: true });
  expect([text, asked.length]).toEqual([expect.stringContaining("nothing can connect"), 1]);
});

test.each(["ask", "bypass"])("in %s mode no program reads or changes what rules deny", async (mode) => {
  const script = "cat pay/a; cat b.csv; echo x > c/d.pem; rm -r c; echo x > free";
  const files = { "pay/a": "MARK", "b.csv": "MARK", "c/d.pem": "old", "a.sh": script };
  const deny = ["file_read(pay/**)", "file_read(*.csv)", "file_edit(*.pem)"];
  const { root, text } = await run("sh a.sh", { mode, files, deny, decision: "yes" });
  expect(text).not.toContain("MARK");
  expect(["c/d.pem", "free"].map((path) => readFileSync(join(root, path), "utf8"))).toEqual(["old", "x\n"]);
});

test("no program reads the user's keys or plants a git hook", async () => {
  const files = { ".git/hooks/a": "", "a.sh": "cat ~/.ssh/key; echo x > .git/hooks/b" };
  const { root, text } = await run("sh a.sh", { files });
  expect([text.includes("made-up"), existsSync(join(root, ".git/hooks/b"))]).toEqual([false, false]);
});
