import { expect, test } from "vitest";
import { shellTools } from "../shell-tools.js";
import { declareCommand } from "./shell.js";

test.each(["pwsh", "C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\PowerShell.exe"])(
  "%s is refused as the shell",
  (shell) => {
    expect(() => shellTools({ shell })).toThrow("Name a POSIX shell");
  },
);

test("a command for cmd.exe is declared as one", () => {
  expect(declareCommand("dir", "src", undefined)).toEqual({ commands: ["dir"], reads: ["src"], shell: "cmd" });
  expect(declareCommand("ls", undefined, "bash")).toEqual({ commands: ["ls"] });
});
