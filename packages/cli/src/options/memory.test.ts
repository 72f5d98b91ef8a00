import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

const project = {
  "AGENTS.md": "Indent with tabs.",
  ".keelson/rules/sql.md": "---\npaths: *.sql\n---\nNever drop a table.",
  ".agents/skills/release/SKILL.md": "---\ndescription: Cut a release\n---\nTag it first.",
  "a.sql": "select 1",
};
const readThenAnswer = (_, index) => (index ? "Done." : { calls: [{ name: "file_read", input: { path: "a.sql" } }] });

it("sends instructions, path rules and the skill list without --trust, and logs the events", async () => {
  const [server, home] = [await serve(readThenAnswer), folderWith()];
  const { stdout } = await keelson(["-p", "Read a.sql", "--output-format", "json", ...server.flags], {
    cwd: folderWith(project),
    home,
  });
  const [first, second] = server.requests.map(({ messages }) => JSON.stringify(messages));
  expect(first).toMatch(/Indent with tabs.*release: Cut a release/);
  expect(first).not.toMatch(/Never drop|Tag it/);
  expect(second).toContain("Never drop a table.");
  const events = readFileSync(join(home, "conversations", JSON.parse(stdout).conversationId, "events.jsonl"), "utf8");
  expect(events).toMatch(/run_start.*tool_request.*tool_result.*run_end/s);
}, 30_000);

it("sends none of the instructions when memory is off", async () => {
  const [server, home] = [await serve(readThenAnswer), folderWith({ "settings.json": '{"memory":{"enabled":false}}' })];
  await keelson(["-p", "Read a.sql", ...server.flags], { cwd: folderWith(project), home });
  expect(JSON.stringify(server.requests.at(1))).not.toMatch(/Indent with|Never drop|"name":"memory"/);
}, 30_000);

it("keeps a lesson past exit, gives it to the next run, and lets the user delete it", async () => {
  const review = JSON.stringify({ score: 0.9, lessons: ["Run pnpm, not npm."] });
  const server = await serve((_, index) => (index % 2 ? review : "Done."));
  const place = { cwd: folderWith(), home: folderWith({ "settings.json": '{"lessons":{"enabled":true}}' }) };
  await keelson(["-p", "Install", ...server.flags], place);
  const { stdout } = await keelson(["lessons"], place);
  expect(stdout).toMatch(/score 0.90 {2}Install\n {2}Lesson: +Run pnpm, not npm/);
  await keelson(["-p", "Install again", ...server.flags], place);
  expect(JSON.stringify(server.requests.at(2).messages)).toContain("Run pnpm, not npm.");
  await keelson(["lessons", "delete", stdout.slice(0, 8)], place);
  expect(JSON.parse((await keelson(["lessons", "--output-format", "json"], place)).stdout)).toMatchObject([
    { task: "Install again" },
  ]);
}, 60_000);
