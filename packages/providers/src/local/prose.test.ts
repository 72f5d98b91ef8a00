import { expect, test } from "vitest";
import { proseReader } from "./prose.js";

test.each([
  ["Let me look.\n<tool_call>{", {}, { text: "Let me look.\n", ending: "call" }],
  ["<think>try <tool_call></think>\n\n<tool_call>", {}, { thought: "try <tool_call>", ending: "call" }],
  ["so</think>\n답", { promptEnd: "assistant\n<think>\n" }, { thought: "so", text: "답" }],
  ["Write `<tool_call>` or <think>.", {}, { text: "Write `<tool_call>` or <think>." }],
  ["```\n<tool_call>\n```<tool_call>", {}, { text: "```\n<tool_call>\n```", ending: "call" }],
  ["<tool_call>", { mayCall: false }, { text: "<tool_call>" }],
  ["Done.<|end|>more", {}, { text: "Done.", ending: "end" }],
  ["a <tool_c", {}, { text: "a <tool_c" }],
])("%j reads the same in pieces of every size", (reply, options, expected) => {
  for (let size = 1; size <= reply.length; size++) {
    const found = {};
    const reader = proseReader({ promptEnd: "", mayCall: true, stops: ["<|end|>"], ...options }, ({ type, text }) => {
      const kind = type === "text_delta" ? "text" : "thought";
      found[kind] = (found[kind] ?? "") + text;
    });
    for (let at = 0; at < reply.length && !found.ending; at += size)
      found.ending = reader.read(reply.slice(at, at + size));
    reader.flush();
    expect(found).toEqual(expected);
  }
});
