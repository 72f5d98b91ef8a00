import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { permissions } from "../permissions.js";
import { sampleProject } from "../project.fixture.js";

const { root, verdict, attempt } = sampleProject();
const under = (options, command) => verdict(permissions(options), { commands: [command] });

describe.each([
  [
    "file_read(secrets/**)",
    [
      "grep -rn x .",
      "grep -R x",
      "rg x",
      "cd src && grep --recursive x ..",
      "git grep x",
      "git archive HEAD",
      "tar cf a.tar .",
      "cp -r . src/b",
      "find . -type f | xargs cat",
    ],
    [
      "grep -r x src",
      "grep -r --exclude-dir=secrets x .",
      "grep -r --include '*.ts' x .",
      "rg -g '!secrets' x",
      "ls -R .",
      "find . -name '*.txt'",
      "git add .",
    ],
  ],
  [
    "file_edit(*.pem)",
    [
      "rm -r config",
      "rm -rf ./con*",
      "mv config old",
      "chmod -R 777 config",
      "git clean -fd",
      "git reset --hard",
      "git checkout .",
      "git checkout -- config/server.pem",
      "git restore config",
      "find config -delete",
      "git rm -r config",
    ],
    [
      "rm -r src",
      "mv src/a.ts config",
      "grep -r x config",
      "cp -r src config",
      "find config -name '*.txt' -delete",
      "mkdir -p config",
      "git checkout -b main",
      "git reset HEAD",
      "git restore --staged .",
    ],
  ],
])("with %s denied, a folder is judged on what is in it", (rule, denied, allowed) => {
  const options = { mode: "bypass", deny: [rule] };
  test.each(denied)("%s is denied", async (command) => expect(await under(options, command)).toBe("deny"));
  test.each(allowed)("%s runs", async (command) => expect(await under(options, command)).toBe("allow"));
});

test("a tool that removes a folder meets the rules on its files, and the refusal names one", async () => {
  const { text } = await attempt(permissions({ mode: "bypass", deny: ["file_edit(*.pem)"] }), { writes: ["config"] });
  expect(text).toContain("Changing config, which holds config/server.pem, is forbidden");
});

test("copying or removing secret files asks, but not in bypass mode, and showing them is left to the masks", async () => {
  const verdicts = (options) =>
    Promise.all(["tar cf a.tar config", "rm -r config", "grep -r x config"].map((command) => under(options, command)));
  expect(await verdicts({ allow: ["process(*)"] })).toEqual(["ask", "ask", "allow"]);
  expect(await verdicts({ mode: "bypass" })).toEqual(["allow", "allow", "allow"]);
});

test("removing a folder that holds a repository asks in every mode", async () => {
  mkdirSync(join(root, "vendor/lib/.git"), { recursive: true });
  const verdicts = ["rm -rf vendor", "mv vendor other"].map((command) => under({ mode: "bypass" }, command));
  expect(await Promise.all(verdicts)).toEqual(["ask", "allow"]);
});
