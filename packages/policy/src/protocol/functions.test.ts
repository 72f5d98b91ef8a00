import { expect, it } from "vitest";
import { editsFor, hasFunctions } from "./functions.js";

const applied = (text, code) =>
  editsFor(text, code).reduce((now, edit) => now.replace(edit.old_string, () => edit.new_string), text);

const PYTHON =
  'import os\n\ndef f(a):\n    if (a):\n\n        return 1\n    return 2\n\n"""Notes"""\n\ndef g():\n    pass\n';

it.each([
  [
    "keeps all round it",
    PYTHON,
    "def f(a, b):\n    return 3",
    'import os\n\ndef f(a, b):\n    return 3\n\n"""Notes"""\n\ndef g():\n    pass\n',
  ],
  [
    "adds a new import, and not one that is there",
    "import os\ndef g():\n    pass\n",
    "import re\ndef g():\n    re.x\nimport os",
    "import os\nimport re\ndef g():\n    re.x\n",
  ],
  [
    "takes several",
    "def f():\n  1\nX = 1\ndef g():\n  2\n",
    "def g():\n  4\ndef f():\n  3",
    "def f():\n  3\nX = 1\ndef g():\n  4\n",
  ],
  [
    "indents a method",
    "class A:\n    def m(self):\n        1\n    k = 2\n",
    "def m(self):\n    3",
    "class A:\n    def m(self):\n        3\n    k = 2\n",
  ],
  [
    "ends at a brace",
    "export function f(\n  a,\n) {\n  return 1;\n}\nf();\n",
    "export function f(a) {\n  return 2;\n}",
    "export function f(a) {\n  return 2;\n}\nf();\n",
  ],
  [
    "takes an arrow function",
    "const f = (a) => {\n  1;\n};\n",
    "const f = (a) => {\n  2;\n};",
    "const f = (a) => {\n  2;\n};\n",
  ],
  [
    "tells Go's methods apart",
    "func (a A) X() {\n\t1\n}\nfunc (a A) Y() {\n\t2\n}\n",
    "func (a A) Y() {\n\t3\n}",
    "func (a A) X() {\n\t1\n}\nfunc (a A) Y() {\n\t3\n}\n",
  ],
])("rewriting a function %s", (_, text, code, result) => expect(applied(text, code)).toBe(result));

it.each([
  ["no namesake", PYTHON, "def h():\n    pass"],
  ["two namesakes", "def f():\n  1\ndef f():\n  2\n", "def f():\n  3"],
])("makes no edit for a function with %s", (_, text, code) => expect(editsFor(text, code)).toEqual([]));

it("finds no function in prose or settings", () => {
  expect(["Call us (today)\n  or write.", "[a]\nb = f(1)\n", "if (x) {\n  y();\n}"].some(hasFunctions)).toBe(false);
});
