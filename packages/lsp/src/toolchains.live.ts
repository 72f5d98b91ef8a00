// Tries each of gopls, rust-analyzer and clangd that is installed.
import { spawnSync } from "node:child_process";
import { beforeEach, describe, expect, test } from "vitest";
import { projectWith } from "./project.fixture.js";

/** rustup puts a rust-analyzer on PATH even where there is none to run. */
const isInstalled = (program: string) =>
  spawnSync(program, [program === "gopls" ? "version" : "--version"]).status === 0;

describe.each([
  [
    "gopls",
    "main.go",
    {
      "go.mod": "module sample\n\ngo 1.21\n",
      "lib.go": "package main\n\nfunc area(n int) int { return n * n }\n",
      "main.go": "package main\n\nfunc main() { _ = area(2) }\n",
    },
    "lib.go:3:6",
    "n int",
  ],
  [
    "rust-analyzer",
    "src/main.rs",
    {
      "Cargo.toml": '[package]\nname = "sample"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/shapes.rs": "pub fn area(n: i32) -> i32 { n }\n",
      "src/main.rs": "mod shapes;\n\nfn main() { shapes::area(2); }\n",
    },
    "src/shapes.rs:1:8",
    "n: i32",
  ],
  [
    "clangd",
    "main.c",
    {
      "lib.h": "static int area(int n) { return n * n; }\n",
      "main.c": '#include "lib.h"\n\nint main(void) { return area(2); }\n',
    },
    "lib.h:1:12",
    "int n",
  ],
])("%s", { timeout: 120_000 }, (program, main, files, definition, parameter) => {
  beforeEach(({ skip }) => skip(!isInstalled(program), `${program} is not installed`));
  const { intel, edit } = projectWith(files);
  const at = { line: 3, query: "area" };

  test("navigates from its first answer", async () => {
    expect(await intel("goto_definition", main, at)).toContain(definition);
    expect(await intel("find_references", main, at)).toContain(`${main}:3:`);
    expect(await intel("incoming_calls", main, at)).toContain("function main");
    expect(await intel("hover", main, at)).toContain("area");
    expect(await intel("workspace_symbols", main, at)).toContain(definition);
  });

  test("reports the error that an edit introduced", async () => {
    expect(await intel("diagnostics", main)).toBe("No problems found.");
    expect(await edit(main, "area(2)", "area(2, 3)")).toContain(`1 new error in 1 file. First: ${main}:3:`);
    expect(await edit(main, "area(2, 3)", "area(absent)")).toContain(`1 new error in 1 file. First: ${main}:3:`);
    expect(await edit(main, "area(absent)", "area(2)")).not.toContain("error");
  });

  test("reports the error that an edit caused in another file", async () => {
    const [library] = definition.split(":");
    const result = await edit(library, parameter, `${parameter}, ${parameter.replace(/\bn\b/, "m")}`);
    expect(result).toContain(`1 new error in 1 file. First: ${main}:3:`);
    expect(await intel("diagnostics", main)).toMatch(/^1 problem/);
  });
});
