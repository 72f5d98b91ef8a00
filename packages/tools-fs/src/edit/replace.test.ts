import { expect, test } from "vitest";
import { replaceText } from "./replace.js";

test.each([
  ["exact text", "a b c", "b", "$&", "a $& c"],
  ["LF against CRLF", "a\r\nb\r\nc\r\n", "a\nb", "a\nx\nb", "a\r\nx\r\nb\r\nc\r\n"],
  ["a new line in a CRLF file", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
  ["mixed line ends", "a\r\nb\nc\r\nd\n", "a\nb\nc\n", "a\nB\nc\n", "a\r\nB\nc\r\nd\n"],
  ["trailing space", "a  \nb\n", "a\nb", "a\nc", "a  \nc\n"],
  ["runs of spaces", "x  =  1;\n", "x = 1;", "x = 2;", "x = 2;\n"],
  ["a no-break space", "10\u00a0kg\n", "10 kg", "12 kg", "12 kg\n"],
  [
    "spaces for tabs",
    "\tif a:\n\t\tb\n",
    "    if a:\n        b",
    "    if a:\n        if c:\n            b",
    "\tif a:\n\t\tif c:\n\t\t\tb\n",
  ],
  ["spaces for tabs on one line", "f:\n\tb\n", "    b", "    if c:\n        b", "f:\n\tif c:\n\t\tb\n"],
  ["tabs for spaces", "    a\n    b\n", "\ta\n\tb", "\ta\n\t\tb", "    a\n        b\n"],
  ["two spaces for four", "f:\n    a\n", "f:\n  a", "f:\n  if b:\n    a", "f:\n    if b:\n        a\n"],
  ["a block moved left", "    if a:\n        b\n", "if a:\n    b", "if a:\n    c\nd", "    if a:\n        c\n    d\n"],
  [
    "a block that begins at its first word",
    "    a  = 1\n    b\n",
    "a = 1\n    b",
    "a = 2\n    c\n    d",
    "    a = 2\n    c\n    d\n",
  ],
  [
    "a line moved out of its block",
    "\tif a:\n\t\tb\n",
    "    if a:\n        b",
    "    if a:\n        c\n    b",
    "\tif a:\n\t\tc\n\tb\n",
  ],
  ["deleting a line", "a\n\tb\nc\n", "    b\n", "", "a\nc\n"],
  ["typographic quotes", "say “hi”\nend 1\n", 'say "hi"\nend 1', 'say "hi"\nend 2', "say “hi”\nend 2\n"],
  [
    "typographic quotes around a change",
    "say “hi” — it’s ok\n",
    `say "hi" - it's`,
    `say "bye" - it's`,
    "say “bye” — it’s ok\n",
  ],
  ["decomposed Hangul", `x ${"한글".normalize("NFD")} y`, "한글", "말", "x 말 y"],
  ["a byte-order mark", "\ufeffa  b\n", "a b", "c", "\ufeffc\n"],
  ["an exact match beside a loose one", "a  b\na b\n", "a b", "c", "a  b\nc\n"],
])("handles %s", (_name, text, wanted, fresh, expected) => {
  expect(replaceText(text, wanted, fresh).text).toBe(expected);
});

test.each([
  ["exact", "x\ny\nx\n", "x", "at line 1, 3"],
  ["loose", "a  b\na\tb\n", "a b", "at line 1, 2"],
  ["overlapping", "aaa", "aa", "2 places"],
  ["differently ended", "a\nb\na\r\nb\n", "a\nb", "at line 1, 3"],
])("refuses %s matches that are not unique", (_name, text, wanted, message) => {
  expect(() => replaceText(text, wanted, "z")).toThrow(message);
});

test("replaces every match on request, each at its own depth", () => {
  expect(replaceText("a  b\n\ta  b\n", "a b", "c\nd", true).text).toBe("c\nd\n\tc\n\td\n");
});

test.each([
  ["another middle", "start\none\nend\n", "start\ntwo\nend"],
  ["part of a longer line", "max = 10\n", "  x = 1\n"],
  ["joined words", "ab\n", "a b"],
  ["joined lines", "a\nb\n", "a b"],
])("does not take %s for a match", (_name, text, wanted) => {
  expect(() => replaceText(text, wanted, "z")).toThrow("not found");
});

test("a miss shows the nearest text with its line numbers", () => {
  const text = "import x\n\nfunction total(items) {\n  return items.length;\n}\n";
  expect(() => replaceText(text, "function total(item) {\n  return item.length;", "z")).toThrow(
    "3\tfunction total(items) {\n4\t  return items.length;",
  );
  expect(() => replaceText(text, "1\timport x", "z")).toThrow("line numbers");
  expect(() => replaceText(text, "qqq www", "z")).toThrow("nor anything like it");
});
