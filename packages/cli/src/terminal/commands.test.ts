import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, serve } from "../program.fixture.js";
import { call, KEY, open, said } from "./terminal.fixture.js";

it("resumes with -c and with /resume, and draws what was said and done", async () => {
  const places = { cwd: folderWith({ "a.txt": "alpha" }), home: folderWith() };
  const first = await open([call("file_read", { path: "a.txt" }), "It says **alpha**."], {
    ...places,
    args: ["첫 질문"],
  });
  await first.done();
  first.send("/quit");
  expect(await first.exited).toBe(0);
  expect(first.text()).toMatch(/keelson -r [\da-f]{8}$/);

  const earlier = "› 첫 질문\n\n✓ Read a.txt · 1 line\n\n● It says alpha.";
  const user = await open(["Fresh.", "Still here."], { ...places, args: ["-c"] });
  expect(user.text()).toContain(earlier);
  user.send("/new");
  user.send("other topic");
  await user.done();
  expect(JSON.stringify(user.server.requests[0])).not.toContain("첫 질문");

  user.send("/resume");
  await user.see("→ 첫 질문");
  user.press(KEY.enter);
  await user.see((text) => text.split(earlier).length === 3);
  user.send("and now?");
  await user.done(2);
  expect(said(user.server.requests[1], "assistant")).toContain("It says **alpha**.");
  expect(JSON.stringify(user.server.requests[1])).not.toContain("other topic");
});

it("retries a failure and a reply, forks, and exports", async () => {
  const user = await open([{ status: 401, message: "no key" }, "First try.", "Second try.", "In the fork."]);
  user.send("hello");
  await user.see("/retry goes on from here.");
  user.send("/retry");
  await user.done();
  user.send("/retry");
  await user.done(2);
  expect(said(user.server.requests[2], "assistant")).toEqual([]);

  user.send("/fork");
  const [, original] = /\/resume (\w+) goes back/.exec(await user.see("goes back"));
  user.send("branch");
  await user.done(3);
  user.send(`/resume ${original}`);
  user.send("/export 대화.html");
  await user.see("✓ Wrote");
  const page = readFileSync(join(user.cwd, "대화.html"), "utf8");
  expect(page).toMatch(/<html[\s\S]*Second try/);
  expect(page).not.toContain("In the fork");
  user.send("/export 대화.html");
  await user.see("exists already");
});

it("changes the model and the preset within a conversation, and survives a wrong name", async () => {
  const user = await open(["One.", "Two."]);
  user.send("hello");
  await user.done();
  user.send("/preset nonesuch");
  await user.see('There is no preset "nonesuch"');
  user.send("/nonesuch");
  await user.see("There is no command /nonesuch");
  user.send("/model openai-compatible/other");
  await user.see("  openai-compatible/other · code ·");
  user.send("/preset write");
  await user.see("· cowork:write ·");
  user.send("thanks");
  await user.see("● Two.");
  expect(user.server.requests[1].model).toBe("other");
  expect(said(user.server.requests[1], "assistant")).toEqual(["One."]);
});

it("offers the named models, and goes to the chosen one's own server", async () => {
  const other = await serve(["From the other server."]);
  const models = { 큰모델: { model: "openai-compatible/big", baseUrl: other.baseUrl } };
  const user = await open([], { home: folderWith({ "settings.json": JSON.stringify({ models }) }) });
  user.send("/model");
  await user.see(/큰모델 +openai-compatible\/big/);
  user.send("큰");
  await user.see("  openai-compatible/big · code ·");
  user.send("hello");
  expect(await user.done()).toContain("From the other server.");
});

it("charts the context, and what /compact saved", async () => {
  const long = "A sentence that takes up room. ".repeat(300);
  const user = await open((_, index) => (index < 3 ? long : "## Goal\nThe user said hello three times."));
  for (const turn of [1, 2, 3]) {
    user.send(`hello ${turn}`);
    await user.done(turn);
  }
  user.send("/compact greetings");
  await user.see(/≡ Compacted [\d.]+k → [\d.]+k tokens/);
  expect(JSON.stringify(user.server.requests.at(-1))).toContain("greetings");
  user.send("/context");
  const chart = await user.see(/Compaction has saved [\d.]+k tokens/);
  expect(chart).toMatch(/holds 100k tokens[\s\S]*Tools +█+░+ +[\d.k]+ +\d+%/);
});

it("lists commands, skills and instruction files, and runs a skill and /init", async () => {
  const skill = (name) => `---\nname: ${name}\ndescription: Greets people\n---\nGreet $ARGUMENTS warmly.`;
  const cwd = folderWith({
    "AGENTS.md": "Be brief.\n",
    ".keelson/skills/greet/SKILL.md": skill("greet"),
    ".keelson/skills/undo/SKILL.md": skill("undo"),
  });
  const user = await open(() => "Shall I?", { cwd });
  user.send("/help");
  expect(await user.see("!command")).toMatch(/\/greet +Greets people\n +\/skill:undo/);
  user.send("/memory");
  await user.see(/project .*AGENTS\.md 1 line/);
  user.send("/greet 민수");
  expect(await user.done()).toContain("› /greet 민수\n\n● Shall I?");
  expect(said(user.server.requests[0]).join()).toContain("Greet 민수 warmly.");
  user.send("/init briefly");
  expect(await user.done(2)).toContain("› /init briefly\n\n● Shall I?");
  expect(said(user.server.requests.at(-1)).join()).toContain("write an AGENTS.md");
});
