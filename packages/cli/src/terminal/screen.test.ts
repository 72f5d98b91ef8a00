import { describe, expect, it } from "vitest";
import { BIN, environmentFor, folderWith, keelson, serve } from "../program.fixture.js";
import { drive } from "./emulator.fixture.js";
import { call, KEY, open } from "./terminal.fixture.js";

const COLOUR = /\[(?:3[0-7]|9[0-7])m/;

it("lets no escape sequence of a model or a file reach the terminal", async () => {
  const hostile = "a\x1b]0;owned\x07b\x1b[2Jc\x9b31md\x1b]52;c;b3duZWQ=\x07e\x1bPq\x1b\\&#27;[5m";
  const read = { name: "file_read", input: { path: "a.txt" } };
  const script = [
    { reasoning: hostile, text: hostile, calls: [read, { name: "glob", input: { pattern: hostile } }] },
    hostile,
  ];
  const home = folderWith({ "settings.json": '{"terminal":{"density":"rich"}}' });
  const user = await open(script, { cwd: folderWith({ "a.txt": hostile }), home });
  user.send("hello");
  await user.done();
  user.press(KEY.ctrlO);
  expect(await user.see("▾")).toContain("● abcde");
  for (const sequence of ["\x1b]0", "\x1b]52", "\x1b[2J", "\x9b", "\x1bP", "\x1b[5m"]) {
    expect(user.raw()).not.toContain(sequence);
  }
});

it("highlights code, unless NO_COLOR is set", async () => {
  for (const env of [{}, { NO_COLOR: "1" }]) {
    const user = await open(["```js\nconst a = 1;\n```"], { env });
    user.send("hello");
    expect(await user.done()).toContain("const a = 1;");
    if (env.NO_COLOR) expect(user.raw()).not.toMatch(COLOUR);
    else expect(user.raw()).toContain("\x1b[35mconst");
  }
});

it("draws warnings about the settings in the transcript", async () => {
  const user = await open([], { cwd: folderWith({ ".keelson/settings.json": '{"permissions":{"mode":"bypass"}}' }) });
  expect(user.text().replace(/\s+/g, " ")).toMatch(/^Keelson .* ! .*ignored until you pass --trust/);
});

it("leaves one input and every finished row after a resize", async () => {
  const user = await open([call("glob", { pattern: "*" }), "A short answer."]);
  user.send("hello");
  await user.done();
  for (const cols of [30, 120]) {
    user.resize(cols, 30);
    user.press("가");
    const rule = "─".repeat(cols);
    const text = await user.see(new RegExp(`\\n\\n${rule}\\n› 가+\\n${rule}\\n`));
    expect(text.match(/─+/g)).toHaveLength(2);
    expect(text.replaceAll("\n", "")).toMatch(/› hello.*● A short answer\..*Done in.* out─/);
  }
});

it("does one plain run through a pipe", async () => {
  const { flags } = await serve(["Plain **text**."]);
  expect(await keelson(flags, { input: "hello" })).toMatchObject({ code: 0, stdout: "Plain **text**.\n" });
});

describe.skipIf(process.platform === "win32")("the terminal is restored", () => {
  const ENDINGS = {
    "on /quit": [(user) => user.send("/quit"), 0],
    "on Ctrl+C, pressed three times during a run": [(user) => user.press(KEY.ctrlC.repeat(3)), 130],
    "on SIGTERM": [(_, pid) => process.kill(pid, "SIGTERM"), 143],
    "on a crash": [(_, pid) => process.kill(pid, "SIGUSR2"), 1],
  };
  const PRELOAD = `console.log("pid", String(process.pid)); process.on("SIGUSR2", () => { throw new Error("crash"); });`;

  it.for(Object.keys(ENDINGS))("%s", async (name, { onTestFinished }) => {
    const [end, code] = ENDINGS[name];
    const { flags } = await serve([{ partial: "Busy now", fault: "stall" }]);
    const cwd = folderWith({ "preload.cjs": PRELOAD });
    const program = [process.execPath, "-r", "./preload.cjs", BIN, ...flags, "hello"];
    const shell = [
      "sh",
      "-c",
      'before=$(stty -g); "$@"; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo same; cat',
      "sh",
    ];
    const user = drive([...shell, ...program], { cwd, env: environmentFor(folderWith()) });
    onTestFinished(() => user.kill("SIGHUP"));

    const [, pid] = /pid (\d+)/.exec(await user.see("Busy now"));
    end(user, Number(pid));
    expect(await user.see(`exit ${code}\nsame`)).not.toContain("───");
    expect(user.terminal.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
    expect(user.raw().lastIndexOf("\x1b[?25h")).toBeGreaterThan(user.raw().lastIndexOf("\x1b[?25l"));
  });
});
