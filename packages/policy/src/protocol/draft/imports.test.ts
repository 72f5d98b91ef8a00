import { expect, it } from "vitest";
import { withoutUsedImport } from "./imports.js";

const PYTHON = ["import csv", "import os.path", "from a import b as c", "csv.read(c)"];
const SCRIPT = ['import { a, b } from "x";', 'const fs = require("fs");', "b();"];

it.each([
  ["a.py", PYTHON, "Drop the unused import", 2, [1]],
  ["a.py", PYTHON, "Drop the unused import", 1, [1]],
  ["a.py", PYTHON, "Drop the csv import", 0, [0]],
  ["a.py", [...PYTHON, "os.path.join()"], "Drop the unused import", 0, []],
  ["a.js", SCRIPT, "Drop the unused import", 0, [1]],
])("removes no import that %s needs, unless it is named (%#)", (path, lines, text, at, removed) => {
  const changes = withoutUsedImport([{ at, removes: true, added: [] }], { path, lines, text });
  expect(changes.map((change) => change.at)).toEqual(removed);
});
