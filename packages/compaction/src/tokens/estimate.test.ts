import { expect, test } from "vitest";
import { budgetsFor, compaction, estimateTokens, recallDefinition } from "../index.js";
import { TEXTS, TOKENIZERS } from "./tokenizers.fixture.js";

const cases = Object.keys(TEXTS).flatMap((kind) => Object.keys(TOKENIZERS).map((tokenizer) => [kind, tokenizer]));

test.each(cases)("the estimate for %s stays close to %s, and leans high", (kind, tokenizer) => {
  const ratio = estimateTokens(TEXTS[kind]) / TOKENIZERS[tokenizer](TEXTS[kind]);
  expect(ratio).toBeGreaterThan(kind === "base64" ? 0.85 : 0.95);
  // The tokenizers themselves differ by half on digits.
  expect(ratio).toBeLessThan(kind === "JSON" ? 1.6 : 1.35);
});

test("images and tool definitions count", () => {
  const image = { role: "user", content: [{ type: "image", mediaType: "image/png", data: "A".repeat(900_000) }] };
  expect(estimateTokens([image])).toBe(1605);
  expect(estimateTokens([], [recallDefinition])).toBeGreaterThan(40);
});

test("the recall tool costs under 100 tokens", () => {
  const { name, description, inputSchema: parameters } = recallDefinition;
  const sent = JSON.stringify({ type: "function", function: { name, description, parameters } });
  expect(TOKENIZERS.qwen3(sent)).toBeLessThan(100);
});

test("budgets scale with the window", () => {
  expect(budgetsFor(8000)).toMatchObject({ reserve: 1000, trigger: 5600, resultCap: 2000, totalChars: 1875 });
  expect(budgetsFor(200_000)).toMatchObject({ reserve: 20_000, trigger: 144_000, resultChars: 900, totalChars: 7500 });
  expect(budgetsFor(200_000, { threshold: 95 }).trigger).toBe(167_000);
  expect(() => compaction({ threshold: 0.8 })).toThrow("from 50 to 95");
});
