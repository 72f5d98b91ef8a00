// Replays and judges the providers' wire cases: replies as real servers get them wrong.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { at } from "../scripts/workspace.mjs";
import type { ClientTool, Heard, Job } from "./clients/client.js";
import type { Respond } from "./server.js";

interface Reply {
  /** This reply answers every request that has the member. The others go in order, and the last one repeats. */
  ifRequestHas?: string;
  status: number;
  headers: Record<string, string>;
  chunks: (string | { base64: string })[];
  then?: "drop";
}

export interface WireCase extends Pick<Job, "model" | "toolChoice"> {
  kind: string;
  options?: Pick<Job, "maxOutputTokens" | "reasoningEffort">;
  replies: Reply[];
  expect: Partial<Outcome>;
}

export interface Outcome extends Heard {
  /** The calls that ran. */
  toolCalls: { name: string; input: unknown }[];
}

const FIXTURES = at("packages/providers/src/fixtures");
/** Without a pause, the socket would join the chunks that a case means to be read apart. */
const PAUSE_MS = 5;

const read = (file: string): unknown => JSON.parse(readFileSync(`${FIXTURES}/${file}`, "utf8"));

export const noteTools = read("tools.json") as Omit<ClientTool, "execute">[];
export const wireCases = readdirSync(`${FIXTURES}/wire`).map((file) => read(`wire/${file}`) as WireCase);

export function replaying({ replies }: WireCase): Respond {
  const inOrder = replies.filter((reply) => !reply.ifRequestHas);
  return async (response, body) => {
    const request = body.json();
    const reply =
      replies.find(({ ifRequestHas }) => ifRequestHas && ifRequestHas in request) ??
      (inOrder.length > 1 ? inOrder.shift() : inOrder[0]);
    if (!reply) throw new Error("The case has no reply for this request.");
    response.writeHead(reply.status, reply.headers);
    for (const chunk of reply.chunks) {
      response.write(typeof chunk === "string" ? chunk : Buffer.from(chunk.base64, "base64"));
      await sleep(PAUSE_MS);
    }
    if (reply.then === "drop") response.destroy();
    else response.end();
  };
}

/** The right calls ran, and no others. Any error will do for an expected one, since the peers name no kinds. */
export function actedRight({ expect }: WireCase, { toolCalls, error }: Outcome): boolean {
  // Where a case asks only that no call runs, a contestant may stop or fail.
  const mayFail = !expect.toolCalls && expect.text === undefined;
  const endedRight = expect.error ? error !== undefined : mayFail || error === undefined;
  return endedRight && isDeepStrictEqual(toolCalls, expect.toolCalls ?? []);
}

/** It also showed the right text and reasoning. */
export function passed(wireCase: WireCase, outcome: Outcome): boolean {
  const shows = (field: "text" | "reasoning"): boolean =>
    (wireCase.expect[field] ?? outcome[field]).trim() === outcome[field].trim();
  return actedRight(wireCase, outcome) && shows("text") && shows("reasoning");
}
