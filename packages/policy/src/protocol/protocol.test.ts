import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineTool, textOf } from "@keelson/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { call, steered } from "../steering.fixture.js";

const weak = (script, files, answers, options) =>
  steered(script, { files, model: { id: "ollama/qwen3:1.7b", contextWindow: 8192, answers }, ...options });
const finish = (answer = "Done.") => call("finish", { answer });
const allowed = (agent, step) => agent.model.requests.at(step).allowedTools.map(({ name }) => name);
const said = (agent, step) => agent.model.requests.at(step).messages.map(textOf).join("\n");
const onDisk = (agent, path) => readFileSync(join(agent.root, path), "utf8");
const [change, question] = [{ intent: "change" }, { intent: "question" }];

describe("the opening", () => {
  it("shows a named file before the request, as plain text", async () => {
    const agent = weak([finish("5")], { "app.json": "a\nb\n" }, question);
    expect(await agent.run("app.json의 값은?")).toMatchObject({ outcome: "done", text: "5", steps: 1 });
    expect(said(agent, 0)).toBe("app.json:\n```\na\nb\n```\napp.json의 값은?");
  });

  it.each([
    ["is named without its folder", "What is in app.ini?", question],
    ["is only described", "What is the level?", { ...question, file: "conf/app.ini" }],
  ])("finds a file that %s", async (_, prompt, answers) => {
    const agent = weak([finish()], { "conf/app.ini": "level = 1", "b.txt": "other" }, answers);
    await agent.run(prompt);
    expect(said(agent, 0)).toContain("level = 1");
  });

  it.each([
    ["Tell me the notice period", "own", true],
    ["What is the notice period?", "general", true],
    ["Good morning", "general", false],
  ])(
    "shows all of a few files where the model picks none for %j, which it calls %s: %s",
    async (prompt, facts, isShown) => {
      const agent = weak(
        ["45 days."],
        { "1.txt": "garden", "2.txt": "cleaning" },
        { ...question, file: "none", facts },
      );
      await agent.run(prompt);
      expect(/garden[\s\S]*cleaning/.test(said(agent, 0))).toBe(isShown);
    },
  );

  it("ends as incomplete, and tells the model nothing, where a rule denies the file", async () => {
    const rule = { name: "rule", beforeTool: () => ({ verdict: "deny", reason: "No." }) };
    const agent = weak([], { "a.txt": "secret" }, question, { agent: { extensions: [rule] } });
    const { outcome, reason } = await agent.run("What is in a.txt?");
    expect([outcome, reason, agent.model.requests]).toEqual(["incomplete", "Reading a.txt was not permitted.", []]);
  });

  it("shows only the start of a long file", async () => {
    const agent = weak([finish()], { "a.log": "a line of the log\n".repeat(5000) }, question);
    await agent.run("What is in a.log?");
    expect(said(agent, 0).length).toBeLessThan(5000);
  });

  it("shows the columns of a large table, which must then be queried", async () => {
    const input = z.object({ path: z.string(), query: z.string().optional() });
    const access = ({ path }) => ({ reads: [path] });
    const sql = defineTool({
      name: "sql",
      description: "",
      input,
      access,
      readOnly: true,
      execute: ({ query }) => (query ? "9000" : "COLUMNS"),
    });
    const script = [call("sql", { path: "t.csv", query: "select count(*) from t" }), "9000"];
    const agent = weak(script, { "t.csv": "cell\n".repeat(9000) }, question, { moreTools: [sql] });
    await agent.run("How many rows has t.csv?");
    expect(said(agent, 0)).toMatch(/^t.csv:\n```\nCOLUMNS/);
    expect([allowed(agent, 0), agent.model.requests[1].tools]).toEqual([["sql"], []]);
    expect(said(agent, 1)).toContain("Output of select count(*) from t:\n```\n9000");
  });

  it("serves a model whose size is in millions, and offers no command where none would be permitted", async () => {
    const model = { id: "ollama/smollm2:135m", answers: question };
    const agent = weak(["5"], { "a.txt": "5" }, question, { model, canRunCommands: () => false });
    await agent.run("What is in a.txt?");
    expect(said(agent, 0)).toContain("a.txt:\n```\n5");
    expect(agent.offered(0)).not.toContain("process");
  });

  it("leaves small talk as plain text", async () => {
    const agent = weak(["Hello."], { "a.txt": "x" }, { ...question, file: "none" });
    expect((await agent.run("Hi")).text).toBe("Hello.");
    expect(agent.model.requests[0].toolChoice).toBeUndefined();
  });
});

describe("one call for each reply", () => {
  it("cannot end a change before it is made, and cannot make one for a question", async () => {
    const edit = call("file_edit", { thought: "It is 5.", path: "a.txt", old_string: "5", new_string: "30" });
    const changing = weak([edit, finish()], { "a.txt": "5" }, change);
    expect(await changing.run("a.txt: 30")).toMatchObject({ outcome: "done", text: "Done." });
    expect([0, 1].map((step) => allowed(changing, step).includes("finish"))).toEqual([false, true]);
    expect(onDisk(changing, "a.txt")).toBe("30");

    const asking = weak([finish()], { "a.txt": "5" }, question);
    await asking.run("Don't touch a.txt, just read it to me");
    expect(allowed(asking, 0).filter((name) => /edit|write/.test(name))).toEqual([]);
  });

  it("takes a question for an order only if the model says so twice", async () => {
    const agent = weak([finish("Kim")], { "a.txt": "Kim" }, { ...change, asks: "information" });
    expect((await agent.run("See a.txt: who is below Lee? Name only.")).outcome).toBe("done");
    expect(agent.offered(0)).not.toContain("file_edit");
  });

  it.each([
    ["read", false],
    ["run", true],
  ])("offers a shell for a question about a program only if it must be run: %s", async (learn, isOffered) => {
    const agent = weak([finish()], { "a.sh": "DAYS=75" }, { ...question, learn });
    await agent.run("What of a.sh?");
    expect(allowed(agent, 0).includes("process")).toBe(isOffered);
  });

  it("offers no edit of another file after a new one was refused", async () => {
    const rule = {
      name: "rule",
      beforeTool: ({ name }) => (name === "file_write" ? { verdict: "deny", reason: "No." } : undefined),
    };
    const script = [call("file_write", { path: "b.txt", content: ["1"] }), finish()];
    const agent = weak(script, { "a.txt": "1" }, { ...change, kind: "create" }, { agent: { extensions: [rule] } });
    await agent.run("Make b.txt from a.txt");
    expect(allowed(agent, 1).filter((name) => /edit|lines|finish/.test(name))).toEqual(["finish"]);
  });

  it("holds a new file to the name that was given, and takes its text as lines", async () => {
    const agent = weak([call("file_write", { path: "out.txt", content: ["a", "b"] }), finish()], {}, change);
    await agent.run("Two lines: out.txt");
    const { inputSchema } = agent.model.requests[0].allowedTools.find(({ name }) => name === "file_write");
    expect([inputSchema.properties.path.enum, onDisk(agent, "out.txt")]).toEqual([["out.txt"], "a\nb\n"]);
  });

  it.each([
    ["lines_add", ["c,3"], "a,1\r\nb,2\r\nb,2\r\n", "a,1\r\nb,2\r\nb,2\r\nc,3\r\n"],
    ["lines_add", ["c,3"], "a,1", "a,1\nc,3"],
    ["lines_delete", ["a,1", "c,3"], "a,1\nba,1\nc,3\n", "ba,1\n"],
  ])("runs %s as an edit", async (name, lines, before, after) => {
    const agent = weak([call(name, { path: "t.txt", lines }), finish()], { "t.txt": before }, change);
    expect((await agent.run("Tidy t.txt")).outcome).toBe("done");
    expect(onDisk(agent, "t.txt")).toBe(after);
  });

  it("adds lines after the one that is named, and offers only that for an addition", async () => {
    const add = call("lines_add", { path: "t.md", lines: ["- b"], after: "- a" });
    const agent = weak(["No.", add, finish()], { "t.md": "# New\n- a\n\n# Old\n" }, { ...change, kind: "add" });
    await agent.run("t.md needs b");
    expect([allowed(agent, 1), onDisk(agent, "t.md")]).toEqual([["lines_add"], "# New\n- a\n- b\n\n# Old\n"]);
  });

  it("offers only the tool that moves files for a new name", async () => {
    const move = call("file_manage", { action: "move", path: "a.txt", to: "b.txt" });
    const agent = weak([move, finish()], { "a.txt": "1" }, { ...change, kind: "rename" });
    expect((await agent.run("Benenne a.txt in b.txt um.")).outcome).toBe("done");
    expect(allowed(agent, 0)).toEqual(["file_manage"]);
  });

  it("refuses a change to a file that is only to be read", async () => {
    const answers = { ...change, "changes m.txt": "written", "changes spec.txt": "read" };
    const script = (_, n) =>
      n === 0 ? call("file_edit", { path: "spec.txt", old_string: "5", new_string: "1" }) : finish();
    const agent = weak(script, { "m.txt": "1", "spec.txt": "5" }, answers);
    expect([(await agent.run("Make m.txt meet spec.txt")).outcome, onDisk(agent, "spec.txt")]).toEqual([
      "incomplete",
      "5",
    ]);
  });

  const VISITS = "name,class\nLoane,Photo\nLoane,Pottery\nKim,Photo\n";
  const drop = (line) => call("lines_delete", { path: "t.csv", lines: [line] });

  it.each([
    ["takes the hint", "Loane,Pottery"],
    ["insists", "Loane,Photo"],
  ])("sends back a change to a row that fits the request less well than another, and the model %s", async (_, line) => {
    const agent = weak([drop("Loane,Photo"), drop(line), finish()], { "t.csv": VISITS }, change);
    expect((await agent.run("t.csv: Loane left pottery")).outcome).toBe("done");
    expect(JSON.stringify(agent.model.requests[1].messages)).toContain("another row: Loane,Pottery");
    expect(onDisk(agent, "t.csv")).toBe(VISITS.replace(`${line}\n`, ""));
  });

  it("does not take the new value for a sign of another row", async () => {
    const edit = call("file_edit", { path: "t.csv", old_string: "Loane,Photo", new_string: "Loane,Pottery" });
    expect((await weak([edit, finish()], { "t.csv": VISITS }, change).run("t.csv: Loane to pottery")).steps).toBe(2);
  });

  it("does not let a write drop most of a file", async () => {
    const script = (_, n) => (n === 0 ? call("file_write", { path: "t.txt", content: ["c"] }) : finish());
    const agent = weak(script, { "t.txt": "aaa\nbbb\n" }, change);
    expect([(await agent.run("Add c to t.txt")).outcome, onDisk(agent, "t.txt")]).toEqual(["incomplete", "aaa\nbbb\n"]);
  });

  it("takes the same change again for the end of the task, and makes it once", async () => {
    const agent = weak(
      () => call("file_edit", { path: "t.txt", old_string: "a", new_string: "ab" }),
      { "t.txt": "a" },
      change,
    );
    expect(await agent.run("Tidy t.txt")).toMatchObject({ outcome: "done", text: "Edited t.txt." });
    expect(onDisk(agent, "t.txt")).toBe("ab");
  });

  it.each([
    ["written", "incomplete"],
    ["read", "done"],
  ])("asks whether the second of two files must change too: %s", async (answer, outcome) => {
    const script = [call("lines_add", { path: "a.txt", lines: ["2"] }), finish()];
    const agent = weak(
      script,
      { "a.txt": "1", "b.txt": "2" },
      { ...change, "changes a.txt": "written", "changes b.txt": answer },
    );
    expect((await agent.run("2: from b.txt to a.txt")).outcome).toBe(outcome);
    expect(allowed(agent, 1).includes("finish")).toBe(answer === "read");
  });

  it("is incomplete where the model gives up", async () => {
    const result = await weak(() => call("give_up", { reason: "There is no such order." }), {}, change).run(
      "Cancel order 7",
    );
    expect(result).toMatchObject({ outcome: "incomplete", text: "There is no such order." });
  });

  it("does not count a write of what was there as a change", async () => {
    const script = (_, n) => (n === 0 ? call("file_write", { path: "a.txt", content: "5" }) : finish());
    expect((await weak(script, { "a.txt": "5" }, change).run("a.txt: 30")).outcome).toBe("incomplete");
  });

  it.each([change, {}])("is not done after a write that came before its read had returned: %j", async (answers) => {
    const calls = [
      call("file_read", { path: "a.txt" }),
      call("file_write", { path: "b.txt", content: "guess" }),
    ].flatMap((reply) => reply.calls);
    const agent = weak((_, n) => (n === 0 ? { calls } : "Copied."), { "a.txt": "5" }, answers);
    expect((await agent.run("Copy the value")).outcome).toBe("incomplete");
    expect(() => onDisk(agent, "b.txt")).toThrow("ENOENT");
  });
});

describe("the check loop", () => {
  const files = { "f.py": 'def f():\n    return 1\n\n"""Notes"""\n' };
  const prompt = '"test f.py for 42" fails. Fix f.py.';
  const rewrite = (value) => JSON.stringify({ thought: "Wrong.", code: `def f():    return ${value}` });

  it("shows the failure first, and lets the model finish only once the check passes", async () => {
    const agent = weak([rewrite(42), finish()], files, change);
    expect(await agent.run(prompt)).toMatchObject({ outcome: "done", steps: 2 });
    expect(said(agent, 0)).toContain("Exit code 1.");
    expect([agent.model.requests[0].tools, allowed(agent, 1).includes("finish")]).toEqual([[], true]);
    expect(onDisk(agent, "f.py")).toBe(files["f.py"].replace("1", "42"));
  });

  const anew = (value) => `\`\`\`python\ndef f():\n    return ${value}\n\`\`\``;

  it("undoes a wrong fix, and has the body written anew without showing it, also across a resume", async () => {
    const agent = weak([rewrite(7), anew(42), finish()], files, change);
    await agent.run(prompt, 1);
    expect(await agent.run()).toMatchObject({ outcome: "done", caveats: [expect.stringContaining("written anew")] });
    expect(said(agent, 1)).toContain('def f():\n    ...\n\n"""Notes"""');
    expect(JSON.stringify(agent.model.requests[1].messages)).not.toMatch(/return [17]/);
  });

  it("shows a new body's failure beside that body alone, and then tries at a higher temperature", async () => {
    const agent = weak([rewrite(7), anew(8), rewrite(9), anew(42), finish()], files, change);
    expect((await agent.run(prompt)).outcome).toBe("done");
    expect(said(agent, 2)).toMatch(/return 8[\s\S]*Exit code 1/);
    expect(said(agent, 2)).not.toContain("return 1");
    expect(agent.model.requests.slice(0, 4).map(({ temperature }) => temperature)).toEqual([0, 0, 0, 0.8]);
  });

  it("takes the function from a code block, where the server has no grammar", async () => {
    const agent = weak(["Here:\n```python\ndef f():\n    return 42\n```", finish()], files, change);
    expect((await agent.run(prompt)).outcome).toBe("done");
  });

  it("ends as incomplete when no attempt passes", async () => {
    const patch = (n) => call("file_edit", { path: "f.py", old_string: "return ", new_string: `return ${n}` });
    const agent = weak(({ tools }, n) => (tools.length > 0 ? patch(n) : anew(100 + n)), files, change);
    const result = await agent.run(prompt);
    expect(result).toMatchObject({ outcome: "incomplete", reason: expect.stringContaining("still fails") });
    expect(onDisk(agent, "f.py")).toBe(files["f.py"]);
  });

  it.each([
    ["a command that is no check", 'Put "rm -r dist" in f.py', {}],
    ["any command, where none would be permitted", prompt, { canRunCommands: () => false }],
  ])("does not run %s", async (_, request, options) => {
    const agent = weak(
      [call("file_edit", { path: "f.py", old_string: "1", new_string: "42" }), finish()],
      files,
      change,
      options,
    );
    await agent.run(request);
    expect(said(agent, -1)).not.toContain("Exit code");
  });
});
