import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { call, steered } from "../../steering.fixture.js";
import { draft } from "./draft.fixture.js";

const fenced = (text) => `Here it is:\n\`\`\`ini\n${text}\n\`\`\``;
const weak = (script, files, answers) =>
  steered(script, {
    files,
    model: { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "replace", ...answers } },
  });
const onDisk = ({ root }, path) => readFileSync(join(root, path), "utf8");
const finish = call("finish", { answer: "Done." });
const INI = "[a]\r\nsize = 1\r\n\r\n[b]\r\nsize = 1\r\n";

it.each([
  ["replaces a line that occurs twice", "[a]\nsize = 1\n\n[b]\nsize = 2", "[a]\r\nsize = 1\r\n\r\n[b]\r\nsize = 2\r\n"],
  ["adds a first line", "size = 2\n[a]\nsize = 1\n\n[b]\nsize = 1", `size = 2\r\n${INI}`],
  ["adds a last line", "[a]\nsize = 1\n\n[b]\nsize = 1\nsize = 2", `${INI}size = 2\r\n`],
  ["removes a line", "[a]\n\n[b]\nsize = 1", "[a]\r\n\r\n[b]\r\nsize = 1\r\n"],
])("%s of a file that the model has written out, and keeps every other byte", async (_, written, after) => {
  const agent = weak([fenced(written), finish], { "a.ini": INI }, { line: "[a] > size = 1" });
  expect((await agent.run("a.ini: size 2")).outcome).toBe("done");
  expect([agent.model.requests[0].tools, onDisk(agent, "a.ini")]).toEqual([[], after]);
});

it.each([
  ["changes two places", fenced("[a]\nsize = 2\n\n[b]\nsize = 2")],
  ["leaves out the rest", fenced("[a]\nsize = 2\n...")],
  ["adds a remark of its own", fenced("[a]\nsize = 1\n\n[b]\nsize = 1\n# Updated as requested")],
  ["is cut off", { text: "```\n[a]\nsize = 1\n\n[b]", truncated: true }],
])("asks for a call in the same step where the model %s, and counts both requests", async (_, written) => {
  const usage = { inputTokens: 100, outputTokens: 10 };
  const edit = call("file_edit", { path: "a.ini", old_string: "[b]\nsize = 1", new_string: "[b]\nsize = 2" });
  const script = [{ ...(written.text ? written : { text: written }), usage }, { ...edit, usage }, finish];
  const agent = weak(script, { "a.ini": INI });
  expect(await agent.run("a.ini: size 2")).toMatchObject({ outcome: "done", steps: 2, usage: { outputTokens: 20 } });
  expect(onDisk(agent, "a.ini")).toBe("[a]\r\nsize = 1\r\n\r\n[b]\r\nsize = 2\r\n");
});

it("changes each of two files that the request describes without their endings", async () => {
  const files = { "invitacion.txt": "Sala A", "programa.txt": "10:00 Sala A", "otro.txt": "Sala A" };
  const answers = { file: "programa.txt", "changes invitacion.txt": "written", "changes programa.txt": "written" };
  const agent = weak([fenced("10:00 Sala B"), fenced("Sala B"), finish], files, answers);
  expect((await agent.run("Es la Sala B, en la invitación y en el programa.")).outcome).toBe("done");
  expect(Object.keys(files).map((path) => onDisk(agent, path))).toEqual(["Sala B", "10:00 Sala B", "Sala A"]);
});

it("finds the file for an entry that only looks like a file's name", async () => {
  const agent = weak(
    [fenced("a.example\nb.example"), finish],
    { "allow.txt": "a.example\n" },
    { file: "allow.txt", kind: "add" },
  );
  await agent.run("Allow b.example too");
  expect(onDisk(agent, "allow.txt")).toBe("a.example\nb.example\n");
});

const SHEET = "## Sheet: S\n\n| | B | C |\n|-|-|-|\n| 3 | Item | Count |\n| 4 | Figs | 4 |\n| 6 | Pears | 4 |";

it.each([
  ["Figs | 4\nPears | 9", [{ op: "set", at: "'S'!C6", value: 9 }]],
  ["Pears | 4", [{ op: "delete", at: "'S'!4:4" }]],
  ["Figs | 4\nPears | 4\nKiwis | 007", [{ op: "insert", after: "'S'!6:6", rows: [["Kiwis", "007"]] }]],
  ["Kiwis | 2\nFigs | 4\nPears | 4", [{ op: "insert", before: "'S'!4:4", rows: [["Kiwis", 2]] }]],
  ["Figs | 4\nPears | 4\nKiwis 2", undefined],
])("turns a sheet's rows %j into edits of cells", async (rows, edits) => {
  const made = await draft(["a.xlsx", SHEET], "Kiwis 9", [`Item | Count\n${rows}`]);
  expect(made.edits).toEqual(edits);
});

it.each([
  ["replace", "[a]\nsize = 2\n\n[b]\nsize = 3", "[a]\r\nsize = 2\r\n\r\n[b]\r\nsize = 3\r\n"],
  ["mixed", "[a]\n\n[b]\nsize = 3", "[a]\r\n\r\n[b]\r\nsize = 3\r\n"],
])("makes two changes that a request of the kind %s speaks of", async (kind, written, after) => {
  const agent = weak([fenced(written), finish], { "a.ini": INI }, { kind, line: "[a] > size = 1" });
  await agent.run("a.ini: 2 and 3");
  expect(onDisk(agent, "a.ini")).toBe(after);
});

it.each([
  ["a lost line", "[a]\n\n[b]\nsize = 3"],
  ["a value of its own", "[a]\nsize = 9\n\n[b]\nsize = 3"],
])("leaves out %s beside the change", async (_, written) => {
  const { text } = await draft(["a.ini", "[a]\nsize = 1\n\n[b]\nsize = 1"], "3", [written], { kind: "replace" });
  expect(text).toBe("[a]\nsize = 1\n\n[b]\nsize = 3");
});

it.each([
  ["Valid for 30 days.", "Valid for 45 days.", { find: "for 30 days", replace: "for 45 days" }],
  [
    "## Valid **only** for 30 days.",
    "## Valid **only** for 30 weeks.",
    { find: "for 30 days.", replace: "for 30 weeks." },
  ],
  ["| Sala Olivo | 30 |", "| Sala Cedro | 30 |", { find: "Olivo", replace: "Cedro" }],
  ["| Sala Olivo | 30 |", "| Sala Olivo | 45 |", "none"],
  ["Due in **30 days**.", "Due in **45 days**.", { op: "set", at: "Due in 30 days.", value: "Due in 45 days." }],
  ["It is very old.", "It is old.", { find: "very old", replace: "old" }],
  ["会议按排在周五。", "会议安排在周五。", { find: "按", replace: "安" }],
])("rewords only the place in a document that differs: %s", async (line, fresh, edit) => {
  const other = "\n\nPay within 30 days.";
  const [made] = (await draft(["a.docx", line + other], "45", [fresh + other])).edits ?? ["none"];
  expect(made).toEqual(edit);
});

const sections = (count, body) => Array.from({ length: count }, (_, n) => body(n)).join("\n\n");
const FILLER = sections(60, (n) => `[part${n}]\nsize = 1\nowner = nobody`);
const shownIn = ({ messages }) => /```\n([\s\S]*)\n```/.exec(messages.at(-1).content[0].text)[1];

it("has only the passages of a long file written out that the request speaks of", async () => {
  const long = (size) => `[mail]\nsize = 1\n\n${FILLER}\n\n[backup]\nsize = ${size}\n\n[last]\nsize = 1\n`;
  const agent = weak([fenced("[backup]\nsize = 7"), finish], { "a.ini": long(1) });
  await agent.run("a.ini: backups may have a size of 7");
  expect([shownIn(agent.model.requests[0]), onDisk(agent, "a.ini")]).toEqual(["[backup]\nsize = 1", long(7)]);
});

it("shows a deep line under those that it is indented from", async () => {
  const keys = Array.from({ length: 200 }, (_, n) => `    key${n}: 1`);
  const text = ["server:", "  limits:", ...keys].join("\n");
  const shown = (await draft(["a.yml", text], "key108 is 2", [])).shown[0].split("\n");
  expect(shown).toEqual(["server:", "  limits:", ...keys.slice(108, 118)]);
});

it("shows a long table's header and the rows in question, and adds a row at its end", async () => {
  const rows = Array.from({ length: 150 }, (_, n) => `회원${n + 100},수채화,미납`);
  const table = ["이름,강좌,상태", "문가온,도예,미납", ...rows].join("\n");
  const written = `이름,강좌,상태\n${rows.at(-1)}\n하람,도예,미납`;
  const { shown, text } = await draft(["a.csv", table], "문가온은 빼고 하람을 넣어 줘", [written], { kind: "mixed" });
  expect(shown).toEqual([`이름,강좌,상태\n문가온,도예,미납\n${rows.at(-1)}`]);
  expect(text).toBe(["이름,강좌,상태", ...rows, "하람,도예,미납"].join("\n"));
});

it.each([
  ["no place", "Mets la taille à 7", FILLER],
  ["more places than fit", "The zebra is 7", `${FILLER}\n\n${sections(20, (n) => `zebra = ${"1".repeat(60)}${n}`)}`],
])("leaves a long file to the tools where the request points at %s", async (_, text, known) => {
  expect((await draft(["a.ini", known], text, [])).shown).toEqual([]);
});

it.each([
  ["rename", "Bump the size of b to 2", "[a]\nsize = 1\n\n[b]\nsize = 2"],
  ["discard", "Get rid of the size of b in a.ini", "[a]\nsize = 1\n\n[b]"],
])("edits a file that the model first took for one to %s", async (kind, prompt, written) => {
  const agent = weak(
    [fenced(written), finish],
    { "a.ini": INI },
    { kind, file: "a.ini", goes: "part", line: "[b] > size = 1" },
  );
  await agent.run(prompt);
  expect(onDisk(agent, "a.ini")).toBe(`${written}\n`.replaceAll("\n", "\r\n"));
});

it("edits a file that is named without its folder, though the model takes the request for a move", async () => {
  const agent = weak([fenced("port = 2"), finish], { "config/a.ini": "port = 1" }, { kind: "rename" });
  await agent.run("It moved to port 2, and a.ini has the old one");
  expect(onDisk(agent, "config/a.ini")).toBe("port = 2");
});

it("finds the file to rename where the request gives only its new name", async () => {
  const move = call("file_manage", { action: "move", path: "untitled.txt", to: "minutes.txt" });
  const agent = weak([move, finish], { "untitled.txt": "Minutes" }, { kind: "rename", file: "untitled.txt" });
  await agent.run("Call the file with the minutes minutes.txt");
  expect(agent.model.requests[0].allowedTools.map(({ inputSchema }) => inputSchema.properties.path.enum)).toEqual([
    ["untitled.txt"],
  ]);
});

it("offers to move a file into a folder that the request names", async () => {
  const move = call("file_manage", { action: "move", path: "a.ini", to: "old/a.ini" });
  const agent = weak([move, finish], { "a.ini": INI, "old/b.ini": "" }, { kind: "rename" });
  await agent.run("把a.ini移到old目录");
  expect(agent.model.requests[0].allowedTools.map(({ inputSchema }) => inputSchema.properties.to.enum)).toEqual([
    ["old/a.ini"],
  ]);
});

it("moves a file only to a name that the request gives", async () => {
  const move = (to) => call("file_manage", { action: "move", path: "a.ini", to });
  const agent = weak([move("a.ini.bak"), move("보관/a.ini"), finish], { "a.ini": INI }, { kind: "rename" });
  await agent.run("a.ini를 보관으로 옮겨 줘");
  expect(onDisk(agent, "보관/a.ini")).toBe(INI);
});

it.each([
  ["drops a line that the request does not speak of", "- Build\n- Clear the cache\n- Ship", "Drop clearing the cache"],
  ["rewrites a passage", "# Steps\n- Test twice", "Test twice"],
])("makes no edit where the model %s", async (_, written, text) => {
  const known = "# Steps\n- Build\n- Clear the cache\n- Ship";
  const made = await draft(["steps.md", known], `${text} in steps.md`, [written], { kind: "mixed" });
  expect(made.text).toBeUndefined();
});

it("offers only the lines that fit the request for removal", async () => {
  const files = { "steps.md": "# Steps\n- Build\n- Clear the cache\n" };
  const remove = call("lines_delete", { path: "steps.md", lines: ["- Clear the cache"] });
  const agent = weak(["No.", remove, finish], files, { kind: "remove" });
  expect((await agent.run("No more clearing of the cache in steps.md")).outcome).toBe("done");
  expect(agent.model.requests[1].allowedTools[0].inputSchema.properties.lines.items.enum).toEqual([
    "- Clear the cache",
  ]);
});

it("is incomplete where a removal was asked for, and only a value has changed", async () => {
  const agent = weak([fenced("[a]\nsize = 1\n\n[b]\nsize = 2"), finish], { "a.ini": INI }, { kind: "remove" });
  expect(await agent.run("a.ini: b gets 2, and a's size must go")).toMatchObject({
    outcome: "incomplete",
    reason: "The request asks for something to be removed, and nothing was.",
  });
});

it("leaves out a miscopied word of prose, in a line that the request speaks of", async () => {
  const notice = (word, floor) => `워크숍에 ${word} 오세요.\n장소: ${floor}층`;
  const made = await draft(["a.txt", notice("빠짐없이", 2)], "워크숍에 장소는 3층", [notice("빠짬없이", 3)]);
  expect(made.text).toBe(notice("빠짐없이", 3));
});

it("does not write over a like entry where one was to be added", async () => {
  const ini = (limit) => `[web]\nlimit = ${limit}\n[db]`;
  expect((await draft(["a.ini", ini(200)], "Add limit = 40 to db", [ini(40)], { kind: "add" })).text).toBeUndefined();
});

it("keeps a line that the model has only changed, though it took the request for a removal", async () => {
  const options = { kind: "remove", answers: { line: "- [ ] Send the contract" } };
  const copy = "- [x] Send the contract\n- [y] Book a room";
  const made = await draft(["a.md", "- [ ] Send the contract\n- [ ] Book a room"], "Contract: sent", [copy], options);
  expect(made.text).toBe("- [x] Send the contract\n- [ ] Book a room");
});

it("is incomplete where a file was moved, and the request has a second part", async () => {
  const move = call("file_manage", { action: "move", path: "a.ini", to: "b.ini" });
  const parts = { parts: ["Rename a.ini to b.ini", "update the links"], "part 1": "replace", "part 2": "replace" };
  const agent = weak([move, finish], { "a.ini": INI }, { kind: "rename", ...parts });
  expect((await agent.run("Rename a.ini to b.ini and update the links")).outcome).toBe("incomplete");
  expect(onDisk(agent, "b.ini")).toBe(INI);
});
