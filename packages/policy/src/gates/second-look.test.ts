import { textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

const WEAK = "ollama/qwen3:1.7b";
const drafted = ["```\nfee = 8\n```"];
const edit = call("file_edit", { path: "club.ini", old_string: "fee = 5", new_string: "fee = 8" });

async function attempt(id, script, verdict, kind = "mixed") {
  const answers = { intent: "change", kind, else: "edits", "edit 1": verdict };
  const agent = steered(script, { files: { "club.ini": "fee = 5" }, model: { id, answers } });
  const { stream } = agent.model;
  const shown = [];
  agent.model.stream = (request) => {
    if (request.responseSchema?.title === "question:edit 1") shown.push(textOf(request.messages.at(-1)));
    return stream(request);
  };
  return { ...(await agent.run("club.ini: the fee is 8")), shown, questions: agent.model.questions };
}

it.each([
  ["drafted", drafted],
  ["called for", ["No.", edit, call("finish", { answer: "Done." })]],
])("is incomplete where a weak model disowns the lines that it has %s", async (_, script) => {
  expect(await attempt(WEAK, script, "wrong")).toMatchObject({
    outcome: "incomplete",
    reason: expect.stringContaining("on a second look"),
    shown: ["Request: club.ini: the fee is 8\n\nclub.ini\n- fee = 5\n+ fee = 8"],
  });
});

it.each(["right", undefined])("is done where the verdict is %s", async (verdict) => {
  expect((await attempt(WEAK, drafted, verdict)).outcome).toBe("done");
});

it("takes no second look at one drafted line of the kind that was asked for", async () => {
  expect(await attempt(WEAK, drafted, "wrong", "replace")).toMatchObject({ outcome: "done", shown: [] });
});

it.each([
  ["several", "incomplete"],
  ["one", "done"],
])("having changed one of two like files, where the request speaks of %s, is %s", async (files, outcome) => {
  const model = { id: WEAK, answers: { intent: "change", kind: "add", else: "edits", file: "en.ini", files } };
  const agent = steered(["```\nsave = Save\nprint = Print\n```"], {
    files: { "en.ini": "save = Save", "de.ini": "save = Sichern" },
    model,
  });
  expect((await agent.run("Add print to the translations")).outcome).toBe(outcome);
});

it("asks nothing of a strong model", async () => {
  const script = [call("file_read", { path: "club.ini" }), edit, "Done."];
  expect(await attempt("anthropic/claude-sonnet-4-5", script, "wrong")).toMatchObject({
    outcome: "done",
    questions: [],
  });
});

it("takes a difference for written, where it stands between the old number and the new", async () => {
  const answers = { intent: "change", kind: "replace", else: "edits" };
  const difference = { how: "plus", amount: 3, unit: "other" };
  const agent = steered(drafted, {
    files: { "club.ini": "fee = 5" },
    model: { id: WEAK, answers: { ...answers, difference } },
  });
  expect((await agent.run("club.ini: the fee goes up by 3")).outcome).toBe("done");
});

it.each([
  ["wrong", "incomplete"],
  ["right", "done"],
])("takes two verdicts on a translated request: with the second %s, it is %s", async (verdict, outcome) => {
  const verdicts = { english: "The fee is 8.", "edit 1": "wrong", "edit 1 again": verdict };
  const model = { id: WEAK, answers: { intent: "change", kind: "mixed", else: "edits", ...verdicts } };
  const agent = steered(drafted, { files: { "club.ini": "fee = 5" }, model });
  expect((await agent.run("club.ini 회비는 8")).outcome).toBe(outcome);
});
