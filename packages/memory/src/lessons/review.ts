import {
  type Entry,
  generate,
  isToolCall,
  isToolResult,
  type Model,
  type RunResult,
  textMessage,
  textOf,
} from "@keelson/core";
import { z } from "zod";
import { oneLine } from "../text/clip.js";
import { keyRemover } from "../text/redact.js";
import { estimateTokens, shareOfWindow } from "../text/tokens.js";
import type { Review } from "./store.js";

type Judgement = Pick<Review, "source" | "score" | "strengths" | "weaknesses" | "lessons">;

const MOST_POINTS = 5;
const LONGEST_POINT = 300;
const MOST_DIGEST_TOKENS = 4000;

const PROMPT = `Review the agent's run above. Reply with only this JSON:
{"score": <0 to 1: how completely the request was met>, "strengths": [], "weaknesses": [], "lessons": []}
Each list holds up to 3 short sentences, in the user's language. A lesson is specific advice for later work in this
project. Give none if nothing was learned.`;

const points = z
  .union([z.array(z.string()), z.string().transform((text) => [text])])
  .nullish()
  .transform((texts) =>
    (texts ?? [])
      .map((text) => oneLine(keyRemover()(text), LONGEST_POINT))
      .filter(Boolean)
      .slice(0, MOST_POINTS),
  );

const replySchema = z.object({
  score: z.union([z.number(), z.string().min(1).transform(Number)]).pipe(z.number().min(0).max(1)),
  strengths: points,
  weaknesses: points,
  lessons: points,
});

export const requestIn = (run: readonly Entry[]): string =>
  run.flatMap((entry) => (entry.type === "message" && entry.origin === "user" ? textOf(entry.message) : [])).join("\n");

/** The model's own judgement of a run. It rejects if the request fails or the reply is not a review. */
export async function judgeByModel(
  model: Model,
  run: readonly Entry[],
  result: RunResult,
  signal: AbortSignal,
): Promise<Judgement> {
  const digest = digestOf(run, result, Math.min(MOST_DIGEST_TOKENS, shareOfWindow(model.info, 0.4)));
  const { message } = await generate(model, {
    messages: [textMessage("user", `<run>\n${digest}\n</run>\n\n${PROMPT}`)],
    maxOutputTokens: Math.min(2000, shareOfWindow(model.info, 0.25)),
    maxRetries: 0,
    signal,
  });
  const text = textOf(message);
  return {
    source: "model",
    ...replySchema.parse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1))),
  };
}

/** A judgement from counts alone. It quotes no tool's output, which anyone may have written. */
export function judgeByRules(run: readonly Entry[], { outcome }: RunResult): Judgement {
  const results = run.flatMap((entry) => (entry.type === "message" ? entry.message.content.filter(isToolResult) : []));
  const failures = new Map<string, number>();
  for (const { name } of results.filter(({ isError }) => isError)) failures.set(name, (failures.get(name) ?? 0) + 1);
  const repeated = [...failures]
    .filter(([name, count]) => count > 1 && /^[\w-]{1,64}$/.test(name))
    .slice(0, MOST_POINTS - 1);
  const errorRate = results.filter(({ isError }) => isError).length / Math.max(1, results.length);
  const wentInCircles = outcome === "max_steps" || outcome === "stuck";
  return {
    source: "rules",
    score: Math.round((outcome === "done" ? 80 : 30) * (1 - errorRate / 2)) / 100,
    strengths: outcome === "done" ? ["The run reached an answer."] : [],
    weaknesses: [
      ...(outcome === "done" ? [] : [`The run ended as ${outcome}.`]),
      ...repeated.map(([name, count]) => `${name} failed ${count} times.`),
    ],
    lessons: [
      ...(wentInCircles ? ["Plan the steps first, and change approach when one fails twice."] : []),
      ...repeated.map(
        ([name]) => `Calls to ${name} have failed repeatedly here. Read its error before you call it again.`,
      ),
    ],
  };
}

/** The request, as many of the latest calls as fit, and the ending. */
function digestOf(run: readonly Entry[], { outcome, text }: RunResult, tokens: number): string {
  const steps = run.flatMap((entry) =>
    (entry.type === "message" ? entry.message.content : []).flatMap((part) => {
      if (isToolCall(part)) return `Call: ${part.name} ${oneLine(JSON.stringify(part.input), 200)}`;
      return isToolResult(part)
        ? `${part.isError ? "Error" : "Result"}: ${oneLine(textOf(part).slice(0, 1000), 200)}`
        : [];
    }),
  );
  const request = `Request: ${oneLine(requestIn(run), tokens / 4)}`;
  const ending = `Outcome: ${outcome}\nAnswer: ${oneLine(text, tokens / 4)}`;
  let left = tokens - estimateTokens(request + ending);
  const firstLeftOut = steps.findLastIndex((step) => {
    left -= estimateTokens(step);
    return left < 0;
  });
  return [
    request,
    ...(firstLeftOut < 0 ? [] : ["(earlier calls left out)"]),
    ...steps.slice(firstLeftOut + 1),
    ending,
  ].join("\n");
}
