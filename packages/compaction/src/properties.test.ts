import { createAgent, isCall, project, textMessage, validateMessages } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compaction, compactMessages, estimateTokens } from "./index.js";
import { CODE, ENGLISH, fill, KOREAN } from "./samples.fixture.js";

const SETTINGS = { seed: 4, numRuns: 120 };
const vendor = { provider: "p", data: { signature: "s" } };
const image = { type: "image", mediaType: "image/png", data: "AAAA" };

const text = fc
  .tuple(fc.constantFrom(CODE, ENGLISH, KOREAN, '👨‍👩‍👧"\\𠮷', "x"), fc.constantFrom(8, 150, 700, 3000, 20_000))
  .map(([sample, chars]) => fill(sample, chars).toWellFormed());
const call = fc.record({ input: text, result: text, isSigned: fc.boolean(), hasImage: fc.nat(7).map((n) => n === 0) });
const turn = fc.oneof(
  fc.record({ role: fc.constantFrom("user", "assistant"), text }),
  fc.record({ pin: fc.constantFrom("a", "b") }),
  fc.record({ calls: fc.array(call, { minLength: 1, maxLength: 5 }), thought: fc.option(text) }),
);
const turns = fc.array(turn, { maxLength: 25, size: "max" });
const window = fc.constantFrom(1500, 4000, 8000, 32_000, 128_000);
const summary = fc.constantFrom("## Goal\nGo on.", "", fill(ENGLISH, 9000));

function entriesOf(history) {
  return history.flatMap(({ role, text, pin, calls, thought }, n) => {
    const entry = (origin, message) => ({ type: "message", origin, message, pin });
    if (pin) return entry("rules", textMessage("user", `Rule ${n}.`));
    if (role) return entry(role === "user" ? "user" : "model", textMessage(role, text));
    const asks = calls.map(({ input, isSigned }, k) => {
      return {
        type: "tool_call",
        id: `c${n}_${k}`,
        name: "t",
        input: { list: [input], input },
        ...(isSigned && { vendor }),
      };
    });
    const reasoning = thought ? [{ type: "reasoning", text: thought, vendor }] : [];
    const results = calls.map(({ result, hasImage }, k) => {
      const content = [{ type: "text", text: result }, ...(hasImage ? [image] : [])];
      return entry("tool", {
        role: "tool",
        content: [{ type: "tool_result", callId: `c${n}_${k}`, name: "t", content }],
      });
    });
    return [entry("model", { role: "assistant", content: [...reasoning, ...asks] }), ...results];
  });
}

const REQUEST = { role: "user", text: "Do the work." };

function expectSound(messages, originals, contextWindow, tools) {
  expect(validateMessages(messages)).toEqual([]);
  expect(estimateTokens(messages, tools)).toBeLessThan(contextWindow);
  expect(JSON.stringify(messages)).not.toMatch(/\\ud[89a-f]/);
  const signed = new Set(originals.flatMap(({ content }) => content));
  for (const part of messages.flatMap(({ content }) => content)) if (part.vendor) expect(signed.has(part)).toBe(true);
}

test("for any history and window, the view is valid, fits and keeps its pins, and the log only grows", async () => {
  const property = fc.asyncProperty(turns, turns, window, summary, async (first, second, contextWindow, written) => {
    const model = scriptedModel(({ tools }) => (tools.length > 0 ? "Done." : written), { contextWindow });
    const agent = createAgent({ model, instructions: "Be brief.", extensions: [compaction()] });
    const log = await agent.log();
    const all = entriesOf([...first, ...second]);
    const cut = entriesOf(first).length;
    for (const added of [all.slice(0, cut), all.slice(cut)]) {
      await agent.append(() => added);
      const [before, length] = [JSON.stringify(log.entries), log.entries.length];
      expect((await agent.run(REQUEST.text).result).outcome).toBe("done");

      const { messages, tools } = model.requests.at(-1);
      expectSound(
        messages,
        all.map(({ message }) => message),
        contextWindow,
        tools,
      );
      expect(validateMessages(log.view.map(({ message }) => message))).toEqual([]);
      expect(messages).toContainEqual(textMessage("user", REQUEST.text));
      for (const key of ["a", "b"]) {
        const latest = log.entries.findLast(({ pin }) => pin === key);
        if (latest) expect(messages.includes(latest.message)).toBe(true);
      }
      expect(JSON.stringify(log.entries.slice(0, length)) === before).toBe(true);
      expect(project(log.entries)).toEqual(log.view);
    }
  });
  await fc.assert(property, { ...SETTINGS, numRuns: 50, endOnFailure: true });
});

test("a second compaction keeps what the first kept", async () => {
  const property = fc.asyncProperty(turns, turns, window, summary, async (before, after, contextWindow, written) => {
    const steps = after.filter(({ calls }) => calls);
    const history = entriesOf([...before, REQUEST, ...steps]).map(({ message }) => message);
    const options = { contextWindow, summaryModel: scriptedModel(() => written) };
    const first = await compactMessages(history, options);
    expectSound(first.messages, history, contextWindow);
    expect(first.messages).toContainEqual(textMessage("user", REQUEST.text));
    for (const { name } of first.messages.flatMap(({ content }) => content.filter(isCall))) expect(name).toBe("t");

    const state = JSON.parse(JSON.stringify(first.state));
    const second = await compactMessages(history, { ...options, state });
    expect(second.stages).toEqual([]);
    expect(second.messages).toEqual(first.messages);
  });
  await fc.assert(property, { ...SETTINGS, endOnFailure: true });
});
