import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const levels = (api, worker) => `[api]\nlevel = ${api}\n\n[worker]\n# Noisy at night\nlevel = ${worker}`;
const INI = ["a.ini", levels("debug", "debug")];
const WORKER = "[worker] > level = debug";

it.each([
  ["both twins, and the request names one", "The worker should be on warn", levels("warn", "warn"), {}],
  ["both twins, in another language", "워커는 warn으로", levels("warn", "warn"), { line: WORKER }],
  ["the wrong twin", "The worker should be on warn", levels("warn", "debug"), { line: WORKER }],
])("changes one line where the model has changed %s", async (_, request, written, answers) => {
  expect((await draft(INI, request, [written], { answers })).text).toBe(levels("debug", "warn"));
});

it("makes the change again in a like line with another value, where the model has taken the first", async () => {
  const copies = [levels("warn", "info"), "[worker]\nlevel = warn"];
  const made = await draft(["a.ini", levels("debug", "info")], "워커는 warn으로", copies, {
    answers: { line: "[worker] > level = info" },
  });
  expect(made.text).toBe(levels("debug", "warn"));
});

it("makes no edit where neither the words nor the model tell twins apart", async () => {
  expect((await draft(INI, "워커는 warn으로", [levels("warn", "warn")])).text).toBeUndefined();
});

it.each([
  [
    "rename",
    "Rename calc to total",
    "def calc(a):\n  return calculate(a)\nb = calc(calc(1))",
    "def total(a):\n  return calculate(a)\nb = calc(calc(1))",
    "def total(a):\n  return calculate(a)\nb = total(total(1))",
  ],
  [
    "every",
    "Sala Olivo es ahora Sala Cedro, en todas partes",
    "Sala Olivo\nCalle del Olivo\nEn la Sala Olivo",
    "Sala Cedro\nCalle del Olivo\nEn la Sala Olivo",
    "Sala Cedro\nCalle del Olivo\nEn la Sala Cedro",
  ],
  ["every", "陈静仪都改成陈静怡", "陈静仪\n仪式\n请陈静仪", "陈静怡\n仪式\n请陈静仪", "陈静怡\n仪式\n请陈静怡"],
  ["every", "Node 20 to 22 everywhere", "node 20\nwait 20", "node 22\nwait 20", "node 22\nwait 20"],
  [
    "every",
    "Drop all console.log",
    "console.log(1)\nconsole.error(2)\nconsole.log(3)",
    "console.error(2)\nconsole.log(3)",
    "console.error(2)",
  ],
  [
    "one",
    "Es Ibarrola, no Ibarola",
    "Sra. Ibarola\nA Marta Ibarola",
    "Sra. Ibarrola\nA Marta Ibarrola",
    "Sra. Ibarrola\nA Marta Ibarrola",
  ],
])("carries a change to all the places that are meant (%s): %s", async (places, request, known, written, after) => {
  expect((await draft(["a.txt", known], request, [written], { answers: { places, pair: "both" } })).text).toBe(after);
});

it.each([
  [
    "a.py",
    "Release 1.8.0",
    'version = "1.7.2"\nschema = "1.7"',
    'version = "1.8.0"\nschema = "1.8"',
    'version = "1.8.0"\nschema = "1.7"',
  ],
  [
    "a.js",
    "Rename calcTva to getTva",
    "f(calcTva);\nf(calcTvaLow);",
    "// a.js\nf(getTva);\nf(getTvaLow);",
    "f(getTva);\nf(calcTvaLow);",
  ],
  [
    "a.md",
    "Support is at help@a.example",
    "support@a.example\nsupport.a.example",
    "help@a.example\nhelp.a.example",
    "help@a.example\nsupport.a.example",
  ],
  ["a.txt", "/v1/orders is /v2/orders", "/v1/orders\n/v1/users", "/v2/orders\n/v2/users", "/v2/orders\n/v1/users"],
])("keeps the new value out of a line that only looks alike, in %s", async (path, request, known, written, after) => {
  expect((await draft([path, known], request, [written], { kind: "replace", answers: { places: "every" } })).text).toBe(
    after,
  );
});

it("takes no made-up cell for the removal of a row", async () => {
  const [known, written] = ["name,class\nLoane,Pottery", "name,class\nLoane,Photo"];
  const made = await draft(["a.csv", known], "Loane has left", [written], {
    kind: "remove",
    answers: { line: "Loane,Pottery" },
  });
  expect(made.text).toBe("name,class");
});

it.each([
  ["every", "name,day\nDaniel,Mon"],
  ["one", "name,day\nDaniel,Mon"],
  ["every", "name,day\nDaniel,Mon\nDaniel,Thu"],
])("does not remove the row of a longer name (%s): %j", async (places, written) => {
  const known = "name,day\nDaniel,Mon\nDaniel,Thu\nDaniela,Thu";
  const made = await draft(["a.csv", known], "Drop Daniel on Thu", [written], {
    kind: "remove",
    answers: { places, pair: "both" },
  });
  expect(made.text).toBe("name,day\nDaniel,Mon\nDaniela,Thu");
});

it("changes each row that the request names", async () => {
  const table = (state) => `name,state\nKim,${state}\nLee,${state}\nPark,open`;
  expect((await draft(["a.csv", table("open")], "Kim and Lee have paid", [table("paid")])).text).toBe(table("paid"));
});

it("renames a column, and not the cells that hold its name", async () => {
  const sheet = "## Sheet: S\n\n| | A | B |\n|-|-|-|\n| 2 | Phone | Via |\n| 3 | 555 | Phone |";
  const { edits } = await draft(["a.xlsx", sheet], "Rename Phone to Landline", ["Landline | Via\n555 | Phone"], {
    answers: { places: "rename" },
  });
  expect(edits).toEqual([{ op: "set", at: "'S'!A2", value: "Landline" }]);
});

it("puts back a cell that the model has copied from its neighbour", async () => {
  const made = await draft(["a.csv", "day;am;pm;night\nThu;Ana;Ben;Eva"], "Celia for Ben", [
    "day;am;pm;night\nThu;Ana;Celia;Ana",
  ]);
  expect(made.text).toBe("day;am;pm;night\nThu;Ana;Celia;Eva");
});

it("has a line written again whose number is not the request's, and keeps its decimal comma", async () => {
  const prices = (price) => `item;price\nCroissant;${price}`;
  const made = await draft(["a.csv", prices("2,60")], "Croissant: 3 euros", [prices("3,80"), prices("3.00")]);
  expect(made.text).toBe(prices("3,00"));
});

it.each([
  ["remove", "Drop the bit about faxing", [], "Keep it."],
  ["replace", "Email, no more faxing", ["You may email it."], "Keep it.\nYou may email it."],
])("has the model pick a line to %s where it has copied the file unchanged", async (kind, request, more, after) => {
  const known = "Keep it.\nYou may fax it.";
  const made = await draft(["a.txt", known], request, [known, ...more], { kind, answers: { line: "You may fax it." } });
  expect(made.text).toBe(after);
});

it.each([
  ["a section", "a.ini", levels("debug", "info"), "[api]\nlevel = debug", "[api]\nlevel = debug\n"],
  ["a function", "a.py", "def worker():\n  a = 1\n  return a\ndef api():\n  pass", "def api():\n  pass"],
  ["a last entry, with the comma before it", "a.json", '{\n  "api": 1,\n  "worker": 2\n}', '{\n  "api": 1\n}'],
  [
    "a record",
    "a.json",
    '[\n  {\n    "id": "worker",\n    "n": 1\n  },\n  {\n    "id": "api",\n    "n": 2\n  }\n]',
    '[\n  {\n    "id": "api",\n    "n": 2\n  }\n]',
  ],
])("removes %s as a whole", async (_, path, known, written, after = written) => {
  expect((await draft([path, known], "Remove the worker", [written], { kind: "remove" })).text).toBe(after);
});

it("does not remove a section's name from over its lines", async () => {
  const written = INI[1].replace("[worker]\n", "");
  expect((await draft(INI, "Remove the worker", [written], { kind: "remove" })).text).toBeUndefined();
});

it("ticks the box that is meant, and leaves the spaces of its line alone", async () => {
  const tasks = (one, other) => `- [${one}] Order the internet\n- [${other}] Test the internet`;
  const answers = { line: "- [ ] Order the internet" };
  const made = await draft(["a.md", tasks(" ", " ")], "Order the internet: done", [tasks(" ", "x")], { answers });
  expect(made.text).toBe(tasks("x", " "));
});

it("corrects a name wherever the model has, though the request gives only the right spelling", async () => {
  const note = (name) => `Ask Ms ${name} for a badge.\nTell Ms ${name} if you are late.`;
  const made = await draft(["a.txt", note("Dorvaut")], "The badge note misspells Dorvault", [note("Dorvault")]);
  expect(made.text).toBe(note("Dorvault"));
});

it("removes all like lines where the model says that the request singles none out", async () => {
  const options = { kind: "remove", answers: { line: "all" } };
  const made = await draft(["a.txt", "trace(1)\nsend()\ntrace(2)"], "No more trace", ["send()"], options);
  expect(made.text).toBe("send()");
});

it("makes one edit for each line, where a word stands with two endings", async () => {
  const known = "수강료 결재는 1층입니다.\n카드로 결재하신 경우";
  const right = known.replaceAll("결재", "결제");
  const options = { kind: "replace", answers: { places: "every" } };
  expect((await draft(["a.txt", known], "'결재'를 전부 '결제'로", [right], options)).text).toBe(right);
});

it.each([
  ["rename", "both", "FROM py:3.12 AS build\nFROM py:3.12"],
  ["every", "first", "FROM py:3.12 AS build\nFROM py:3.10"],
])("changes several lines only if the model says so with two in view (%s, %s)", async (places, pair, after) => {
  const known = "FROM py:3.10 AS build\nFROM py:3.10";
  const answers = { places, pair, line: "FROM py:3.10 AS build" };
  const made = await draft(["a.txt", known], "Move to 3.12", [known.replaceAll("3.10", "3.12")], { answers });
  expect(made.text).toBe(after);
});

it("sees one change in two sentences of a script without spaces", async () => {
  const known = "租金于每月5日前支付。押金在退租后5日内退还。";
  const made = await draft(["a.md", known], "交租是每月10日", [known.replaceAll("5", "10")], { kind: "replace" });
  expect(made.text).toBe("租金于每月10日前支付。押金在退租后5日内退还。");
});

it.each([
  ["lodash", "lodash.debounce==4\npg==8"],
  ["lodash.debounce", "lodash==4\npg==8"],
])("removes only the entry whose whole name is %s", async (name, text) => {
  const known = "lodash==4\nlodash.debounce==4\npg==8";
  const options = { kind: "remove", answers: { line: "all" } };
  expect((await draft(["a.txt", known], `Remove ${name}`, ["pg==8"], options)).text).toBe(text);
});
