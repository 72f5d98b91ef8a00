import { readFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { call, steered } from "../../steering.fixture.js";
import { draft } from "./draft.fixture.js";

const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const giveUp = call("give_up", { reason: "No." });

async function attempt(prompt, files, script, answers) {
  const model = { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "replace", else: "edits", ...answers } };
  const agent = steered((_, n) => script[n] ?? giveUp, { files, model });
  const result = await agent.run(prompt);
  const texts = Object.keys(files).map((path) => readFileSync(join(agent.root, path), "utf8"));
  return { ...result, texts, requests: agent.model.requests };
}

const INI = { "a.ini": "host = h\nport = 80" };

it("answers with the lines that changed, and takes no request for that", async () => {
  const { outcome, text, requests } = await attempt("a.ini: port 81", INI, [fenced("host = h\nport = 81")]);
  expect([outcome, text, requests.length]).toEqual(["done", "a.ini\n```diff\n- port = 80\n+ port = 81\n```", 1]);
});

it("names the place of a changed line, and takes switching off for the removal that the model has called it", async () => {
  const files = { "a.ini": "[mail]\nenabled = true" };
  const script = [fenced("[mail]\nenabled = false")];
  expect(await attempt("a.ini: mail must not be enabled", files, script, { kind: "remove" })).toMatchObject({
    outcome: "done",
    text: "a.ini\n```diff\n  [mail]\n- enabled = true\n+ enabled = false\n```",
  });
});

it("lets the model go on where the request wants more than edits", async () => {
  const script = [fenced("host = h\nport = 81"), call("finish", { answer: "It is h." })];
  expect((await attempt("a.ini: port 81, and tell me the host", INI, script, { else: "more" })).text).toBe("It is h.");
});

it("forces no edit from a model that sees nothing to change", async () => {
  const { outcome, text, texts, requests } = await attempt("a.ini: be faster", INI, [fenced(INI["a.ini"])]);
  expect([outcome, texts, requests.length]).toEqual(["incomplete", [INI["a.ini"]], 1]);
  expect(text).toContain("nothing to change in a.ini");
});

it("is incomplete where a number of the request was not written", async () => {
  const { outcome, reason } = await attempt("a.ini: port 81, 12 workers", INI, [fenced("host = h\nport = 81")]);
  expect([outcome, reason]).toEqual(["incomplete", 'Nothing that was written holds "12".']);
});

it("does not let the request be written into the file, by a draft or by a call", async () => {
  const prompt = "a.ini: please make this server much faster";
  const script = [fenced(`${INI["a.ini"]}\n${prompt}`), call("lines_add", { path: "a.ini", lines: [prompt] })];
  expect(await attempt(prompt, INI, script, { kind: "add" })).toMatchObject({
    outcome: "incomplete",
    texts: [INI["a.ini"]],
  });
});

const LISTS = { "todo.md": "- Paint, 3 days\n- Sweep", "done.md": "- Shop" };
const MOVE = { kind: "mixed", "changes todo.md": "written", "changes done.md": "written" };

it("moves a line between two files in one step, with both in view", async () => {
  const script = [fenced("- Sweep"), fenced("- Shop\n- Paint, 3 days")];
  const { outcome, texts, requests } = await attempt("Move Paint from todo.md to done.md", LISTS, script, MOVE);
  expect([outcome, texts]).toEqual(["done", ["- Sweep", "- Shop\n- Paint, 3 days"]]);
  expect(requests[1].messages.map(textOf).join()).toContain("Paint, 3 days");
});

it("takes no line out of one file that has not gone into the other", async () => {
  const { outcome, texts } = await attempt(
    "Move Paint from todo.md to done.md",
    LISTS,
    [fenced("- Sweep"), "No."],
    MOVE,
  );
  expect([outcome, texts]).toEqual(["incomplete", Object.values(LISTS)]);
});

it('takes "update the list" for no change of its own', async () => {
  const parts = { parts: ["The chair costs 27", "Update the price list"], "part 1": "replace", "part 2": "replace" };
  const files = { "a.csv": "item,price\nchair,22" };
  const prompt = "The chair costs 27. Update the price list a.csv.";
  expect((await attempt(prompt, files, [fenced("item,price\nchair,27")], parts)).outcome).toBe("done");
});

it.each([
  ["one", "It is valid for 60 days. Pay within 30 days."],
  ["every", "It is valid for 60 days. Pay within 60 days."],
])("tells the sentences of a paragraph apart, where the request means %s", async (places, after) => {
  const known = "It is valid for 30 days. Pay within 30 days.";
  const options = { kind: "replace", answers: { places, pair: "both" } };
  const request = places === "one" ? "It is meant to be valid for 60" : "60 in all places";
  expect((await draft(["a.md", known], request, [known.replaceAll("30", "60")], options)).text).toBe(after);
});

it("drafts a file that has code blocks, and keeps them", async () => {
  const known = "Run:\n```sh\nserve 80\n```\nDone.";
  const { text } = await draft(["a.md", known], "serve 81", ["Run:\nserve 81\nDone."], { kind: "replace" });
  expect(text).toBe(known.replace("80", "81"));
});

it.each([
  [
    "takes away the heading that names a list",
    "a.md",
    "# Agenda today\n- Budget\n- Parking",
    "Drop parking from the agenda today",
    "remove",
    "- Budget\n- Parking",
    "# Agenda today\n- Budget",
  ],
  [
    "swaps a key for another",
    "a.ini",
    "debug = true\nssl = true\nport = 80",
    "Turn debug off, port 81",
    "replace",
    "ssl = true\nssl = true\nport = 81",
    "debug = true\nssl = true\nport = 81",
  ],
  ["gives a constant a unit", "a.py", "MAX_MB = 20", "The limit is 50MB", "replace", "MAX_MB = 50MB", "MAX_MB = 50"],
])("does not follow a copy that %s", async (_, path, known, request, kind, written, after) => {
  const answers = { line: "- Parking" };
  expect((await draft([path, known], request, [written], { kind, answers })).text).toBe(after);
});

it("takes a piece with a new number for a change, though the model calls it a remark", async () => {
  const parts = { parts: ["port 81", "host g"], "part 1": "remark", "part 2": "replace" };
  const script = [fenced("host = h\nport = 81"), fenced("host = g\nport = 80")];
  expect((await attempt("a.ini: port 81, host g", INI, script, parts)).texts).toEqual(["host = g\nport = 81"]);
});

it("changes an address in each file that has it, where the request says everywhere", async () => {
  const files = { "a.ini": "mail = old@example.com", "b.txt": "Write to old@example.com" };
  const answers = { file: "a.ini", places: "every", "changes a.ini": "written", "changes b.txt": "written" };
  const fresh = Object.values(files).map((text) => text.replace("old", "new"));
  expect((await attempt("It is new@example.com now, everywhere", files, fresh.map(fenced), answers)).texts).toEqual(
    fresh,
  );
});

it("makes both parts of a request that shares no word with the file", async () => {
  const parts = { parts: ["上限是 50MB", "把调试关掉"], "part 1": "replace", "part 2": "replace" };
  const script = [fenced("DEBUG = True\nMAX = 50"), fenced("DEBUG = False\nMAX = 20")];
  const { outcome, texts } = await attempt(
    "a.py 上限是 50MB，把调试关掉",
    { "a.py": "DEBUG = True\nMAX = 20" },
    script,
    parts,
  );
  expect([outcome, texts]).toEqual(["done", ["DEBUG = False\nMAX = 50"]]);
});

it("keeps the comma that a copy has lost", async () => {
  const known = '{\n  "save": "Sve",\n  "quit": "Quit"\n}';
  const { text } = await draft(["en.json", known], "It must say Save", [known.replace('"Sve",', '"Save"')], {
    kind: "replace",
  });
  expect(text).toBe(known.replace("Sve", "Save"));
});

it("drafts an edit where the model would delete a file of which the request does not speak", async () => {
  const answers = { kind: "discard", goes: "file", file: ".gitignore" };
  const { texts } = await attempt("Nobody should commit tmp", { ".gitignore": "dist" }, [fenced("dist\ntmp")], answers);
  expect(texts).toEqual(["dist\ntmp"]);
});

it("gives up once a weak model has repeated two calls that fail", async () => {
  const edit = call("file_edit", { path: "a.ini", old_string: "x", new_string: "y" });
  const drop = call("lines_delete", { path: "a.ini", lines: ["z"] });
  const { requests } = await attempt("a.ini: port 81", INI, [edit, drop, edit, drop], { kind: "create" });
  expect(requests[4].allowedTools.map(({ name }) => name)).toEqual(["give_up"]);
});

it("changes an address that a document links to, though the model blends it with the old one", async () => {
  const known = "Mail: [yj04@example.com](mailto:yj04@example.com)";
  const made = await draft(["a.docx", known], "My mail is jin.cho@example.com", ["Mail: yj04.cho@example.com"]);
  expect(made).toMatchObject({ shown: ["Mail: yj04@example.com"], edits: [{ find: "yj04", replace: "jin.cho" }] });
});

it("does not take the end of an address for the stem of a long word", async () => {
  const known = "MAILTO=ops@example.com\n# A comment\nrun.sh";
  const made = await draft(["a.txt", known], "Remove the comment", ["run.sh"], { kind: "remove" });
  expect(made.text).toBe("MAILTO=ops@example.com\nrun.sh");
});

it.each([
  ["The year is 2026", "note: © 2026 Muduo Furniture"],
  ["The year is 2026, and Muduo goes", "note: © 2026"],
])("keeps the words after a number, unless the request speaks of them: %s", async (request, after) => {
  const made = await draft(["a.yml", "note: © 2024 Muduo Furniture"], request, ["note: © 2026"], { kind: "replace" });
  expect(made.text).toBe(after);
});
