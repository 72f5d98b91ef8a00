import { generate, modelError, textMessage, textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { scriptedModel } from "./index.js";

const messages = [textMessage("user", "hi")];

it("streams text a word at a time, and loses no space", async () => {
  const pieces = [];
  await generate(scriptedModel([" 안녕 big\n\nworld "]), {
    messages,
    onEvent: ({ text }) => text && pieces.push(text),
  });
  expect(pieces).toEqual([" 안녕", " big", "\n\nworld", " "]);
});

it("plays reasoning, calls, usage and a cut-off in order", async () => {
  const usage = { inputTokens: 1, outputTokens: 2 };
  const model = scriptedModel([
    { reasoning: "hm", calls: [{ name: "a" }, { name: "b", input: { n: 1 }, id: "own" }], usage },
    { text: "half", truncated: true },
  ]);
  expect(await generate(model, { messages })).toMatchObject({
    message: {
      content: [
        { type: "reasoning", text: "hm" },
        { name: "a", input: {} },
        { id: "own", input: { n: 1 } },
      ],
    },
    stopReason: "tool_calls",
    usage,
  });
  expect((await generate(model, { messages })).stopReason).toBe("length");
});

it("throws a scripted error, and keeps every request", async () => {
  const model = scriptedModel([modelError("server", "busy", { retryAfterMs: 0 }), "ok"]);
  expect(textOf((await generate(model, { messages })).message)).toBe("ok");
  expect(model.requests).toMatchObject([{ messages }, { messages }]);
});

it("answers from a function, under the id and the window given", async () => {
  const model = scriptedModel(async (request, index) => `${index} ${textOf(request.messages[0])}`, {
    id: "a/b",
    contextWindow: 8,
  });
  expect(textOf((await generate(model, { messages })).message)).toBe("0 hi");
  expect([model.id, model.info]).toEqual(["a/b", { contextWindow: 8 }]);
});

it("says so when the script runs out", async () => {
  await expect(generate(scriptedModel([]), { messages })).rejects.toThrow(
    "The script has 0 replies, but got request 1.",
  );
});
