import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../program.fixture.js";
import { call, KEY, open, said } from "./terminal.fixture.js";

const write = (path, content) => call("file_write", { path, content });
const contentOf = (user, path) => readFileSync(join(user.cwd, path), "utf8");

it("shows an edit's diff, makes it on y, and takes it back on /undo", async () => {
  const edit = call("file_edit", { path: "a.txt", old_string: "사과", new_string: "배" });
  const script = [call("file_read", { path: "a.txt" }), edit, "Changed.", "Noted."];
  const user = await open(script, { cwd: folderWith({ "a.txt": "one\n사과\n" }) });
  user.send("hello");
  expect(await user.see("Allow once")).toContain("◆ Edit a.txt\n  1   one\n  2 - 사과\n  2 + 배\n");
  expect(contentOf(user, "a.txt")).toBe("one\n사과\n");

  user.press("y");
  expect(await user.done()).toContain("◆ Allowed once\n✓ Edit a.txt · 1 line added, 1 removed\n  1   one");
  expect(contentOf(user, "a.txt")).toBe("one\n배\n");
  user.send("/diff");
  await user.see("› /diff\n\n  a.txt\n  1   one\n  2 - 사과\n  2 + 배");

  user.send("/undo");
  await user.see("Undid the changes to a.txt");
  expect(contentOf(user, "a.txt")).toBe("one\n사과\n");
  user.send("thanks");
  await user.done(2);
  expect(said(user.server.requests.at(-1)).join()).toContain("undid your changes");
});

it("asks no more after a, even with the keyboard in Hangul mode and after a change of mode", async () => {
  const user = await open([write("a.txt", "1"), "One.", write("a.txt", "2"), "Two."]);
  user.send("hello");
  await user.see("Always allow");
  user.press("ㅁ");
  await user.done();
  user.send("/mode cowork");
  await user.see("· cowork ·");
  user.send("again");
  await user.done(2);
  expect(contentOf(user, "a.txt")).toBe("2");
  user.send("/permissions");
  await user.see(/always +file_\w+\(.*a\.txt\)/);
});

it("spells out a command's hidden characters, and gives the model the reason for a refusal", async () => {
  const user = await open([call("process", { command: "echo \x1b]0; && touch made \x07\r\u202eok" }), "As you wish."]);
  user.send("hello");
  expect(await user.see("Allow once")).toContain("$ echo ␛]0; && touch made ␇␍\\u202eok");
  user.press("n");
  await user.see("Why not");
  user.send("위험해요");
  expect(await user.done()).toMatch(/◆ Refused: 위험해요\n✗ Run .* · not run/);
  expect(said(user.server.requests[1], "tool")[0]).toContain("위험해요");
  expect(existsSync(join(user.cwd, "made"))).toBe(false);
});

it("prints a diff that is taller than the screen whole and once, and Escape stops the run", async () => {
  const lines = Array.from({ length: 80 }, (_, n) => `row ${n + 1}.`);
  const user = await open([write("long.txt", `${lines.join("\n")}\n`)], { rows: 16 });
  user.send("hello");
  await user.see("Allow once");
  user.press(KEY.escape);
  const text = await user.see("Cancelled. The conversation is kept.");
  expect(text.match(/row \d+\./g)).toEqual(lines);
  expect(existsSync(join(user.cwd, "long.txt"))).toBe(false);
});

it("has a plan amended, and then approved", async () => {
  const plan = (text) => call("plan_submit", { plan: text });
  const user = await open([plan("1. Do **much**"), plan("1. Do little"), write("a.txt", "x"), "Carried out."]);
  user.send("/plan hello");
  expect(await user.see("Go ahead")).toContain("1. Do much");
  user.press("e");
  await user.see("What should change?");
  user.send("less");
  await user.see(/Do little[\s\S]*Go ahead/);
  user.press("a");

  expect(await user.done()).toContain("· accept-edits ·");
  expect(said(user.server.requests[1], "tool")[0]).toContain("less");
  expect(contentOf(user, "a.txt")).toBe("x");
});

it("stays in plan mode when a plan is cancelled", async () => {
  const user = await open([call("plan_submit", { plan: "1. Do it" })]);
  user.press(KEY.shiftTab + KEY.shiftTab);
  user.send("hello");
  await user.see("Go ahead");
  user.press("n");
  expect(await user.see("Cancelled. The conversation is kept.")).toContain("· plan ·");
  expect(user.server.requests).toHaveLength(1);
});

it("answers the model's question by number", async () => {
  const user = await open([call("user_ask", { question: "Which?", options: ["red", "파랑"] }), "Blue it is."]);
  user.send("hello");
  await user.see("2  파랑");
  user.press("2");
  await user.done();
  expect(said(user.server.requests[1], "tool")).toEqual(["The user answered: 파랑"]);
});
