import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { projectWith } from "./project.fixture.js";

describe("typescript-language-server", { timeout: 90_000 }, () => {
  const [lib, main] = ["src/도형 모음.ts", "src/main.ts"];
  const { intel, edit, put } = projectWith({
    "tsconfig.json": '{ "compilerOptions": { "strict": true, "lib": ["es2022"], "types": [] } }',
    [lib]:
      "export interface Shape { size: number }\r\nexport class Square implements Shape { size = 1 }\r\nexport function area(shape: Shape) { return shape.size }\r\n",
    [main]:
      'import { area, Square } from "./도형 모음";\nexport function run() { return "😀한" + area(new Square()) }\nexport const old: number = "x";\n',
  });

  test("the first answer covers the whole project", async () => {
    const found = await intel("find_references", lib, { query: "area" });
    expect(found).toMatch(/^3 references in 2 files\. First: /);
    expect(found).toContain(`${main}:2:39 export function run()`);
  });

  test.each([
    ["goto_definition", main, { line: 2, character: 39 }, `${lib}:3:17 export function area`],
    ["goto_definition", main, { line: 3, query: "area" }, `${lib}:3:17`],
    ["hover", main, { line: 2, query: "area" }, "area(shape: Shape): number"],
    ["goto_implementation", lib, { query: "Shape" }, `${lib}:2:14`],
    ["symbols", lib, {}, "property Square.size"],
    ["workspace_symbols", undefined, { query: "Squ" }, "class Square"],
    ["prepare_call_hierarchy", lib, { query: "area" }, `${lib}:3:17 function area`],
    ["incoming_calls", lib, { query: "area" }, `${main}:2:39 function run`],
    ["outgoing_calls", main, { query: "run" }, `${lib}:3:17 function area`],
    ["diagnostics", main, {}, `${main}:3:14 error: Type 'string' is not assignable`],
    ["diagnostics", lib, {}, "No problems found."],
    ["hover", main, { line: 99, character: 1 }, "There is no line 99"],
    ["hover", main, { query: "absent" }, '"absent" is not in this file'],
  ])("%s in %s at %j", async (action, path, rest, expected) => {
    expect(await intel(action, path, rest)).toContain(expected);
  });

  test("an edit reports the errors that it introduced, and no others", async () => {
    const result = await edit(main, "new Square()", "\n42");
    expect(result).toContain(`1 new error in 1 file. First: ${main}:3:1`);
    expect(await edit(main, "42", "new Square()")).not.toContain("error");
  });

  test("a file that another program wrote counts at once", async () => {
    put("src/late.ts", 'import { area } from "./도형 모음";\narea({ size: 2 });\n');
    expect(await intel("find_references", lib, { query: "area" })).toContain("src/late.ts:2:1");
  });
});

describe("typescript-language-server in a repository of several projects", { timeout: 90_000 }, () => {
  const config = '{ "compilerOptions": { "lib": ["es5"], "types": [] } }';
  const lib = "apps/a/lib.ts";
  const { intel, edit, call } = projectWith({
    "apps/a/tsconfig.json": config,
    [lib]: "export function alpha(n: number) { return n }\n",
    "apps/a/old.ts": iconv.encode(
      'import { alpha } from "./lib";\n/* 한글 주석입니다 똠방각하 */ alpha(2);\n',
      "cp949",
    ),
    "apps/a/wide.ts": Buffer.from('\ufeffexport const wide = "한글";\n', "utf16le"),
    "apps/b/tsconfig.json": config,
    "apps/b/use.ts": 'import { alpha } from "../a/lib";\nalpha(1);\nexport const old: number = "x";\n',
    "apps/c/tsconfig.json": config,
    "apps/c/other.ts": "export const other = 1;\n",
  });

  test("a symbol is found in any project, and its hit points at the name", async () => {
    expect(await intel("workspace_symbols", undefined, { query: "alph" })).toContain(`${lib}:1:17 function alpha`);
  });

  test("references cross projects, and files that are not UTF-8 are read as what they are", async () => {
    const found = await intel("find_references", lib, { line: 1, character: 17 });
    expect(found).toMatch(/^5 references in 3 files/);
    expect(found).toContain("apps/a/old.ts:2:21 /* 한글 주석입니다 똠방각하 */ alpha(2);");
    expect(await intel("diagnostics", "apps/a/wide.ts")).toBe("No problems found.");
  });

  test("an edit reports what it broke in other files", async () => {
    const result = await edit(lib, "n: number", "n: string");
    expect(result).toContain("2 new errors in 2 files");
    expect(result).toContain("apps/b/use.ts:2:7 error");
  });

  test("removing a file reports the imports of it", async () => {
    expect(await call("file_manage", { action: "delete", path: lib })).toContain(
      "use.ts:1:23 error: Cannot find module",
    );
  });
});

describe("pyright", { timeout: 90_000 }, () => {
  const { intel, edit } = projectWith({
    "shapes.py": "def area(size: int) -> int:\n    return size * size\n",
    "main.py": 'from shapes import area\n\ndef run():\n    return area(2)\n\nold: int = "x"\n',
  });

  test.each([
    ["find_references", "shapes.py", { query: "area" }, "3 references in 2 files"],
    ["goto_definition", "main.py", { line: 4, query: "area" }, "shapes.py:1:5"],
    ["hover", "shapes.py", { query: "area" }, "size: int"],
    ["symbols", "main.py", {}, "function run"],
    ["workspace_symbols", undefined, { query: "area" }, "shapes.py:1:5"],
    ["prepare_call_hierarchy", "shapes.py", { query: "area" }, "function area"],
    ["incoming_calls", "shapes.py", { query: "area" }, "main.py:4:12 function run"],
    ["outgoing_calls", "main.py", { query: "run" }, "shapes.py:1:5"],
    ["diagnostics", "main.py", {}, "main.py:6:12 error"],
  ])("%s in %s at %j", async (action, path, rest, expected) => {
    expect(await intel(action, path, rest)).toContain(expected);
  });

  test("an edit reports the errors that it introduced", async () => {
    expect(await edit("main.py", "area(2)", 'area("2")')).toContain("1 new error in 1 file. First: main.py:4:17");
    expect(await edit("shapes.py", "def area", "def surface")).toContain("1 new error in 1 file. First: main.py:1:20");
  });
});
