import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromAnthropic, fromGemini, fromOpenAI, toAnthropic, toGemini, toOpenAI } from "../index.js";

const words = fc.string({ minLength: 1, unit: "grapheme" });
const text = words.map((each) => ({ type: "text", text: each }));
const image = fc.constant({ type: "image", mediaType: "image/png", data: "AA==" });
const file = fc.constant({ type: "file", mediaType: "application/pdf", data: "AA==" });
const input = fc.dictionary(words, fc.jsonValue({ maxDepth: 2 })).map((each) => JSON.parse(JSON.stringify(each)));

/** Valid conversations that use all that one vendor can hold. */
function conversations(provider, signed) {
  const opaque = words.map((note) => ({ type: "opaque", provider, value: { type: "novel", note } }));
  const reasoning = words.map((each) => ({
    type: "reasoning",
    text: each,
    ...(signed && { vendor: { provider, data: signed } }),
  }));
  const turn = fc.record({
    said: fc.array(fc.oneof(text, image, file, opaque), { minLength: 1, maxLength: 3 }),
    thought: fc.array(reasoning, { maxLength: 1 }),
    answer: fc.array(fc.oneof(text, opaque), { minLength: 1, maxLength: 2 }),
    calls: fc.array(fc.tuple(input, text), { maxLength: 3 }),
  });
  return fc.tuple(text, fc.array(turn, { maxLength: 4 })).map(([rule, turns]) => [
    { role: "system", content: [rule] },
    ...turns.flatMap(({ said, thought, answer, calls }, at) => [
      { role: "user", content: said },
      {
        role: "assistant",
        content: [
          ...thought,
          ...answer,
          ...calls.map(([each], n) => ({ type: "tool_call", id: `c${at}_${n}`, name: `t${n}`, input: each })),
        ],
      },
      ...calls.map(([, result], n) => ({
        role: "tool",
        content: [{ type: "tool_result", callId: `c${at}_${n}`, name: `t${n}`, content: [result] }],
      })),
    ]),
  ]);
}

describe.each([
  ["openai", toOpenAI, fromOpenAI, undefined, (messages) => messages],
  ["anthropic", toAnthropic, fromAnthropic, { signature: "s" }, (messages) => ({ messages })],
  ["gemini", toGemini, fromGemini, { thoughtSignature: "s" }, (contents) => ({ contents })],
])("%s", (provider, to, from, signed, wrap) => {
  it("gives back any conversation, unknown parts included", () => {
    const holds = fc.property(conversations(provider, signed), (messages) => {
      const wire = JSON.parse(JSON.stringify(to(messages)));
      expect(from(wire)).toEqual(messages);
      expect(to(from(wire))).toEqual(wire);
    });
    fc.assert(holds, { seed: 21, numRuns: 100 });
  });

  it("refuses a message with no role, in either direction", () => {
    expect(() => from(wrap([{ role: "user" }, { content: "Hi." }]))).toThrow("Message 1 has no role");
    expect(() => to([{ content: [] }])).toThrow("Message 0 has no role");
  });

  it("leaves out another vendor's opaque parts", () => {
    const content = [
      { type: "opaque", provider: "elsewhere", value: { secret: 1 } },
      { type: "text", text: "Hi." },
    ];
    expect(from(to([{ role: "user", content }]))).toEqual([{ role: "user", content: content.slice(1) }]);
  });
});

it("gives calls with no id the same ids each time, and matches their results", () => {
  const contents = [
    { role: "model", parts: [{ functionCall: { name: "a" } }, { functionCall: { name: "b" } }] },
    {
      role: "user",
      parts: [
        { functionResponse: { name: "b", response: { n: 1 } } },
        { functionResponse: { name: "a", response: {} } },
      ],
    },
  ];
  const messages = fromGemini({ contents });
  expect(messages.flatMap(({ content }) => content.map((part) => part.id ?? part.callId))).toEqual([
    "call_0_0",
    "call_0_1",
    "call_0_1",
    "call_0_0",
  ]);
  expect(toGemini(messages).contents[1].parts[0].functionResponse.response).toEqual({ n: 1 });
});
