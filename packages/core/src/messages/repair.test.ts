import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  isCall,
  isToolResult,
  messageSchema,
  repairMessages,
  safeCutPoint,
  textMessage,
  textOf,
  validateMessages,
} from "../index.js";

const SEEDED = { seed: 2, numRuns: 500 };
const text = (value) => ({ type: "text", text: value });
const call = (id) => ({ type: "tool_call", id, name: "t", input: {} });
const result = (callId, value = "ok") => ({ type: "tool_result", callId, name: "t", content: [text(value)] });
const assistant = (...content) => ({ role: "assistant", content });
const tool = (...content) => ({ role: "tool", content });
const user = textMessage("user", "hi");

// Few ids, among them those that a rename would pick, so that they collide often.
const id = fc.constantFrom("", "a", "b", "a_2", "call", "call_2");
const words = fc.oneof(
  fc.constantFrom("", " \n"),
  fc.nat().map((n) => `<${n}>`),
);
const part = fc.oneof(
  words.map(text),
  words.map((value) => ({ type: "reasoning", text: value })),
  words.map((value) => ({ type: "reasoning", text: value, vendor: { provider: "p", data: {} } })),
  id.map(call),
  fc.tuple(id, words).map(([id, rawInput]) => ({ type: "invalid_call", id, name: "t", rawInput, reason: "malformed" })),
  fc.tuple(id, words).map(([id, value]) => result(id, value)),
  fc.constant({ type: "image", mediaType: "image/png", data: "AA==" }),
);
const role = fc.constantFrom("system", "user", "assistant", "tool");
const anyHistory = fc.array(fc.record({ role, content: fc.array(part, { maxLength: 4 }) }));

const validHistory = fc.array(fc.tuple(fc.nat(3), fc.boolean())).map((turns) =>
  turns.flatMap(([calls, together], turn) => {
    const ids = Array.from({ length: calls }, (_, n) => `${turn}.${n}`);
    if (calls === 0) return [user, assistant(text("hello"))];
    const results = ids.map((id) => result(id));
    return [assistant(...ids.map(call)), ...(together ? [tool(...results)] : results.map((one) => tool(one)))];
  }),
);

const holds = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    SEEDED,
  );
const wordsIn = (history) => (JSON.stringify(history).match(/<\d+>/g) ?? []).sort();

describe("repairMessages", () => {
  it("makes any history valid", () =>
    holds(anyHistory, (history) => {
      const repaired = repairMessages(history);
      expect(validateMessages(repaired)).toEqual([]);
      expect(repaired.map((message) => messageSchema.parse(message))).toEqual(repaired);
    }));

  it("is idempotent", () =>
    holds(anyHistory, (history) => expect(repairMessages(repairMessages(history))).toEqual(repairMessages(history))));

  it("loses no text, and repeats none", () =>
    holds(anyHistory, (history) => expect(wordsIn(repairMessages(history))).toEqual(wordsIn(history))));

  it("does not touch its input", () =>
    holds(anyHistory, (history) => {
      const before = JSON.stringify(history);
      repairMessages(history);
      expect(JSON.stringify(history)).toBe(before);
    }));

  it("returns the very messages of a valid history", () =>
    holds(validHistory, (history) =>
      expect(repairMessages(history).map((one, n) => one === history[n])).toEqual(history.map(() => true)),
    ));

  it("turns an orphan result into the user's plain text", () => {
    const [message] = repairMessages([tool(result("gone", "42"))]);
    expect([message.role, textOf(message)]).toEqual(["user", "[Result of t]\n42"]);
  });

  it("answers an unanswered call with an error", () => {
    const [answer] = repairMessages([assistant(call("a")), user])[1].content;
    expect(answer).toMatchObject({ callId: "a", isError: true });
    expect(textOf(answer)).toMatch(/^Outcome unknown/);
  });

  it("moves a late result up to its call", () => {
    const [asked, answered] = [assistant(call("a")), tool(result("a"))];
    expect(repairMessages([asked, user, answered])).toEqual([asked, answered, user]);
  });

  it("keeps each result with its own call when ids repeat", () => {
    const history = [
      assistant(call("a"), call("a")),
      tool(result("a", "1"), result("a", "2")),
      assistant(call("a")),
      tool(result("a", "3")),
    ];
    const parts = repairMessages(history).flatMap(({ content }) => content);
    expect(parts.filter(isCall).map(({ id }) => id)).toEqual(["a", "a_2", "a_3"]);
    expect(parts.filter(isToolResult)).toEqual([result("a", "1"), result("a_2", "2"), result("a_3", "3")]);
  });
});

describe("validateMessages", () => {
  it.each([
    ["empty_content", 1, [user, assistant()]],
    ["empty_content", 0, [textMessage("user", " ")]],
    ["misplaced_part", 0, [{ role: "user", content: [call("a")] }]],
    ["missing_id", 0, [assistant(call("")), tool(result(""))]],
    ["duplicate_id", 0, [assistant(call("a"), call("a")), tool(result("a"))]],
    ["reused_id", 2, [assistant(call("a")), tool(result("a")), assistant(call("a")), tool(result("a"))]],
    ["unanswered_call", 1, [user, assistant(call("a")), user]],
    ["orphan_result", 1, [user, tool(result("a"))]],
  ])("reports %s at message %i", (code, index, history) => {
    expect(validateMessages(history)).toMatchObject([{ code, index }]);
  });
});

describe("safeCutPoint", () => {
  it("finds the nearest cut that leaves both sides valid", () =>
    holds(fc.tuple(validHistory, fc.integer({ min: -2, max: 30 })), ([history, index]) => {
      const isSafe = (cut) => [history.slice(0, cut), history.slice(cut)].flatMap(validateMessages).length === 0;
      const safe = [...history.keys(), history.length].filter(isSafe);
      expect(safeCutPoint(history, index)).toBe(safe.findLast((cut) => cut <= index) ?? 0);
      expect(safeCutPoint(history, index, "later")).toBe(safe.find((cut) => cut >= index) ?? history.length);
    }));
});
