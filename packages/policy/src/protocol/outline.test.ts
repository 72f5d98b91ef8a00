import { expect, it } from "vitest";
import { outlineOf } from "./outline.js";

const PYTHON =
  'def area(w, h=1):\n    """The area.\n\n    In metres.\n    """\n    return w + h\n\ndef other():\n    return 0\n';
const SCRIPT = "/** Doubles. */\nexport function twice(n) {\n  // Never negative.\n  return n + 2;\n}\n";

it.each([
  [PYTHON, "return w + h", "def area(a, b):\n    return w * h", ["return w + h", "return w * h"]],
  [SCRIPT, "", "export function twice(n) {\n  return n * 2;\n}", ["return n + 2;", "return n * 2;"]],
])(
  "hides a body, and keeps the signature and comments when it is written anew",
  (text, suspect, code, [old, fresh]) => {
    const outline = outlineOf(text, suspect);
    expect(outline.text).toBe(text.replace(old, "..."));
    const [{ old_string, new_string }] = outline.edits(code);
    expect(text.replace(old_string, new_string)).toBe(text.replace(old, fresh));
  },
);

it("leaves the other functions as they are, even if the model rewrites them", () => {
  const edits = outlineOf(PYTHON, "w + h").edits("def area(w, h):\n    return 1\n\ndef other():\n    return 9");
  expect(JSON.stringify(edits)).not.toContain("return 9");
});

it.each([
  ["nothing says which function is meant", PYTHON],
  ["the function is long", `def f():\n${"    step()\n".repeat(50)}`],
])("has no outline where %s", (_, text) => expect(outlineOf(text, "")).toBeUndefined());

it.each([
  ["function f(n) {\n  if (n < 0) throw new Error();\n  return 1;\n}", "function f(n) {\n  return 2;\n}"],
  ["function f(n) {\n  if (!n) {\n    throw new Error();\n  }\n  return 1;\n}", "function f(n) {\n  return 2;\n}"],
  ["def f(n):\n    if n < 0:\n        raise E\n    return 1", "def f(n):\n    return 2"],
  [
    "def f(n):\n    if n < 0:\n        raise E\n    return 1",
    "def f(n):\n    if n < 0:\n        raise E\n    return 2",
  ],
])("keeps, once, the checks with which a body begins: %j, %j", (text, code) => {
  const outline = outlineOf(text, "");
  expect(outline.text).toBe(text.replace(/return 1;?/, "..."));
  expect(outline.edits(code)).toEqual([{ old_string: text, new_string: text.replace("1", "2") }]);
});
