// Seeded runs, replayed under each policy against a server with a prefix cache. The benchmark prints what they cost.
import {
  createAgent,
  defineTool,
  type Extension,
  isToolResult,
  type Message,
  type Model,
  textMessage,
  textOf,
} from "@keelson/core";
import { z } from "zod";
import { buildQueryContext, compaction } from "./index.js";
import { CODE, ENGLISH, fill, toolStep } from "./samples.fixture.js";
import { once, sum } from "./tokens/estimate.js";

const PRICE = { cached: 0.1, fresh: 1.25, summaryOutput: 5 };
const RESULT_BYTES = { median: 2500, p99: 40_000 };
const Z_99 = 2.326;
const INSTRUCTIONS = fill(ENGLISH, 6000);
const SUMMARY = `## Goal\n${fill(ENGLISH, 2392)}`;
const REQUEST = "Fix the failing build.";

interface Step {
  input: Record<string, unknown>;
  result: string;
}

export function seededRun(seed: number, length = 300): Step[] {
  let state = seed * 7919 + 1;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const sigma = Math.log(RESULT_BYTES.p99 / RESULT_BYTES.median) / Z_99;
  return Array.from({ length }, (_, n) => {
    const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
    const input = { n, path: `src/file${n}.ts`, ...(random() < 0.1 && { content: fill(CODE, 3000) }) };
    return { input, result: fill(CODE, Math.ceil(RESULT_BYTES.median * Math.exp(sigma * normal))) };
  });
}

const tokensOf = once((message: Message) => Math.ceil(JSON.stringify(message).length / 4));
const isSame = (a?: Message, b?: Message): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Bills each request against the last one of the main conversation. */
function createBill(): { total: number; charge(messages: readonly Message[], isSummary?: boolean): number } {
  let cached: readonly Message[] = [];
  return {
    total: 0,
    charge(messages, isSummary) {
      const miss = messages.findIndex((message, index) => !isSame(message, cached[index]));
      const tokens = sum(messages, tokensOf);
      const fresh = miss < 0 ? 0 : sum(messages.slice(miss), tokensOf);
      this.total += (tokens - fresh) * PRICE.cached + fresh * PRICE.fresh;
      if (isSummary) this.total += (SUMMARY.length / 4) * PRICE.summaryOutput;
      else cached = [...messages];
      return tokens;
    },
  };
}

/** The usual policy: at 80% of the window, summarise all but the last 8 messages. With `slide`, also trim each step. */
export function baselineCost(steps: readonly Step[], contextWindow: number, slide: boolean): number {
  const bill = createBill();
  const head = [textMessage("system", INSTRUCTIONS), textMessage("user", REQUEST)];
  let history = [...head];
  const view = (): Message[] => (slide ? buildQueryContext(history).messages : history);
  for (const [n, { input, result }] of steps.entries()) {
    history.push(...toolStep(n, result.slice(0, contextWindow), input));
    let messages = view();
    if (sum(messages, tokensOf) > contextWindow * 0.8 && history.length > head.length + 9) {
      bill.charge([textMessage("system", "Summarize."), ...messages.slice(1, -8)], true);
      history = [...head, textMessage("user", `${n} ${SUMMARY}`), ...history.slice(-8)];
      messages = view();
    }
    bill.charge(messages);
  }
  return bill.total;
}

/** Runs the steps through a real agent with `compaction()`. */
export async function replay(steps: readonly Step[], contextWindow: number, extension: Extension = compaction()) {
  const bill = createBill();
  const seen = { summaries: 0, largest: 0, stepsWithCutTail: 0 };
  const arrived = new Map<string, string>();
  let next = 0;
  const model: Model = {
    id: "replay/model",
    info: { contextWindow },
    async *stream({ messages, tools }) {
      const inputTokens = bill.charge(messages, tools.length === 0);
      seen.largest = Math.max(seen.largest, inputTokens);
      if (tools.length === 0) seen.summaries++;
      else {
        const results = messages.slice(-8).flatMap(({ content }) => content.filter(isToolResult));
        for (const result of results) if (!arrived.has(result.callId)) arrived.set(result.callId, textOf(result));
        const isWhole = results.filter((result) => textOf(result) === arrived.get(result.callId));
        if (isWhole.length < Math.min(4, next)) seen.stepsWithCutTail++;
      }
      const input = tools.length > 0 ? steps[next++]?.input : undefined;
      if (input) yield { type: "part", part: { type: "tool_call", id: `c${next}`, name: "read", input } };
      else yield { type: "text_delta", text: SUMMARY };
      yield { type: "finish", stopReason: "end", usage: { inputTokens, outputTokens: 0 } };
    },
  };
  const read = defineTool({
    name: "read",
    description: "Read a file.",
    input: z.looseObject({ n: z.number() }),
    execute: ({ n }) => steps[n]?.result ?? "",
  });
  const options = { model, instructions: INSTRUCTIONS, tools: [read], maxSteps: steps.length + 1 };
  const { outcome } = await createAgent({ ...options, extensions: [extension] }).run(REQUEST).result;
  return { ...seen, outcome, cost: bill.total };
}
