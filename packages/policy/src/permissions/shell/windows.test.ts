// These commands are only judged. None is run.
import { describe, expect, test } from "vitest";
import { permissions } from "../permissions.js";
import { sampleProject } from "../project.fixture.js";

const { verdict } = sampleProject();
const rules = {
  allow: ["echo *", "type *", "copy *", "git log*", "./gradlew.bat *"].map((each) => `process(${each})`),
  deny: ["process(del *)", "process(git push*)", "file_read(secrets/**)"],
};

const TABLE = {
  "allow allow": [
    "type src\\a.ts",
    'type "문서\\보고서 1.txt" 2>&1',
    `echo "it's (a; b) & #1" && git log --format=%h`,
    ".\\gradlew.bat test > nul",
  ],
  "ask allow": ["dir /b src", "ec\\ho x"],
  "ask ask": [
    "echo 'a & del x'",
    "echo a # & del x",
    'git log "a\\" b" c"',
    "echo <<END\ndel x\nEND",
    "type src\\a.ts; echo .env",
    "d^el x",
    "@del x",
    "del,x",
    "del/q x",
    "call del x",
    'echo a & start "" /b del x',
    "CI=1 git log",
    'type "%USERPROFILE%\\notes.txt"',
    "type ..\\outside\\data.txt",
    "cd src\\out && type data.txt",
    "copy src\\a.ts .git\\config",
    "move src\\a.ts .git\\config",
  ],
  "deny deny": ["DEL x", "echo a \\& del x", "C:\\Git\\cmd\\git.exe push", "type secrets\\db.txt", "del 'x'"],
};

describe.each(Object.entries(TABLE))("for cmd.exe, in ask and bypass mode: %s", (expected, commands) => {
  test.each(commands)("%j", async (command) => {
    const inMode = (mode) => verdict(permissions({ mode, ...rules }), { commands: [command], shell: "cmd" });
    expect(`${await inMode("ask")} ${await inMode("bypass")}`).toBe(expected);
  });
});

test.each([
  ["powershell -NoProfile -Command Get-ChildItem src", "allow"],
  ["powershell -File build.ps1", "allow"],
  [`cmd /c "echo 'a & del x'"`, "ask"],
  ["pwsh -c 'Get-ChildItem | ForEach-Object { del x }'", "ask"],
  ["pwsh -c 'iex \"del x\"'", "ask"],
  ["powershell del x", "ask"],
  ["pwsh -Com 'del x'", "ask"],
  ["cmd //c 'type secrets\\db.txt'", "deny"],
])("in bypass mode, the Bash line %j gets %s", async (command, expected) => {
  expect(await verdict(permissions({ mode: "bypass", ...rules }), { commands: [command] })).toBe(expected);
});

test("a rule that spells out the whole line settles the doubt", async () => {
  const extension = permissions({ allow: ["process(echo %CD%)"] });
  expect(await verdict(extension, { commands: ["echo %CD%"], shell: "cmd" })).toBe("allow");
});
