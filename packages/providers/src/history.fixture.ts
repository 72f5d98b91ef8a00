import type { Message, Part } from "@keelson/core";
import fc from "fast-check";

const MARK = "mark";
const id = fc.constantFrom("call_0", "functions.read_note:0", "a1b2c3d4e", "", "x".repeat(70), "호출");
const text = fc.constantFrom<Part & { type: "text" }>(
  { type: "text", text: MARK },
  { type: "text", text: " " },
  { type: "text", text: `${MARK} \ud83d` },
);
const image = fc.constant({ type: "image", mediaType: "image/png", data: "AA==" } as const);

const part: fc.Arbitrary<Part> = fc.oneof(
  text,
  image,
  fc.constantFrom<Part>({ type: "reasoning", text: "Hm." }, { type: "opaque", provider: "elsewhere", value: {} }),
  id.map((each): Part => ({ type: "tool_call", id: each, name: "read_note", input: { path: MARK } })),
  id.map(
    (each): Part => ({
      type: "invalid_call",
      id: each,
      name: "read note<|x|>",
      rawInput: `{"${MARK}`,
      reason: "truncated",
    }),
  ),
  fc
    .tuple(id, fc.array(fc.oneof(text, image), { maxLength: 2 }))
    .map(([callId, content]): Part => ({ type: "tool_result", callId, name: "read_note", content })),
);

/** Any parts under any roles. Each piece of text holds a mark of its own, which `marksIn` finds. */
export const untidyHistory: fc.Arbitrary<Message[]> = fc
  .array(
    fc.record({
      role: fc.constantFrom("system", "user", "assistant", "assistant", "tool"),
      content: fc.array(part, { maxLength: 4 }),
    }),
    { maxLength: 9 },
  )
  .map((messages) => {
    let count = 0;
    return JSON.parse(JSON.stringify(messages).replaceAll(MARK, () => `${MARK}${count++}_`));
  });

export const marksIn = (value: unknown): string[] => [...new Set(JSON.stringify(value).match(/mark\d+_/g))].sort();
