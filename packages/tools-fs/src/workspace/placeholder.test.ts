import { expect, test } from "vitest";
import { refusePlaceholder } from "./placeholder.js";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join("");
const fee = (n) => `function fee${n}(x) {\n  return x * ${n};\n}\n`;
const JS = times(6, fee);
const PY = times(4, (n) => `def fee${n}(x):\n    y = x * ${n}\n    z = y + ${n}\n    return z - ${n}\n\n`);
const MD = times(4, (n) => `## Part ${n}\n\nThe text of part ${n}.\n\n`);
const LINES = times(8, (n) => `step ${n}\n`);

test.each([
  ["a.js", JS, `${fee(0)}// ... rest of the file stays the same ...\n`],
  ["a.js", JS, `${fee(0)}// 나머지는 동일\n`],
  ["a.js", JS, `// ... existing code ...\nfunction added() {\n  return 1;\n}\n`],
  ["a.js", JS, `// Les autres fonctions restent inchangées\n\nfunction added() {\n  return 1;\n}\n`],
  ["a.js", JS, `${fee(0)}/* 其余不变 */\n${fee(5)}`],
  ["a.js", JS, `function fee0(x) {\n  return 7;\n}\n\n// remaining functions as before\n`],
  ["a.js", JS, `${fee(0)}${times(5, (n) => `function fee${n + 1}(x) { /* unchanged */ }\n`)}`],
  ["a.js", JS, `${fee(0)}/*\n * The rest is unchanged.\n */\n`],
  ["a.py", PY, PY.replace(/ {4}y = x \* 2[^d]*/, "    pass  # unchanged\n\n")],
  ["a.py", PY, `${PY.slice(0, PY.indexOf("def fee1"))}...\n`],
  ["a.py", PY, `# ... the rest is unchanged\n${times(25, (n) => `def new${n}(): return ${n}\n`)}`],
  ["a.sql", LINES, "step 0\n-- остальное без изменений\n"],
  ["a.html", LINES, "step 0\n<!-- same as before -->\nstep 7\n"],
  ["a.bat", LINES, "step 0\r\nREM unchanged\r\n"],
  ["a.md", MD, "## Part 0\n\nA better text.\n\n(이하 동일)\n"],
  ["a.md", MD, "## Part 0\n\nThe text of part 0.\n\n*[Remaining sections unchanged]*\n"],
])("a placeholder is refused in %s (%#)", async (path, before, after) => {
  await expect(refusePlaceholder(path, before, after)).rejects.toThrow("would lose");
});

test.each([
  ["code is deleted", "a.js", JS, fee(0)],
  ["a comment is added", "a.js", JS, `${JS}// More to come...\n`],
  ["code is commented out", "a.js", JS, JS.replace(/^/gm, "// ")],
  ["a shorter rewrite has a comment", "a.js", JS, "// One function serves all.\nconst fee = (n, x) => n * x;\n"],
  [
    "a rewrite has a header",
    "a.js",
    JS,
    "// Fees.\n\nconst RATE = 1;\nconst fee = (n, x) => n * x;\nexport { fee };\n",
  ],
  ["a rewrite spreads", "a.js", JS, "const all = [\n  ...fees,\n];\n"],
  ["a rewrite has a trailing comment", "a.js", JS, "const fee = (n, x) => n * x; // in won\n"],
  ["code moves", "a.js", JS, `// Last first.\n\n${fee(5)}${fee(4)}${times(4, fee)}`],
  ["a comment changes", "a.js", `// a\n// b\n// c\n// d\n${JS}`, `// All of it...\n\n${JS}`],
  ["code goes and an old comment stays", "a.js", `${JS}// ...\n`, `${fee(0)}// ...\n`],
  ["headings change", "a.md", MD, "# Summary\n\nIt is short.\n"],
  ["a header is included", "a.c", LINES, '#include "steps.h"\n'],
])("nothing is refused where %s", async (_, path, before, after) => {
  await expect(refusePlaceholder(path, before, after)).resolves.toBeUndefined();
});
