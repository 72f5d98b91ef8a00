import assert from "node:assert/strict";
import { at } from "../scripts/workspace.mjs";
import { CLIENTS, type ClientName } from "./clients/client.js";
import { pageFor } from "./clients/tools.mjs";
import { type Cost, measure } from "./measure.js";
import { calling, contentOf, type Respond, saying, stream, withServer } from "./server.js";

/** What the server says, and what a contestant that did the whole job has made of it. */
export interface Scenario {
  /** The events of each reply, in order. */
  replies: string[][];
  /** The tools' results, as the last request must hold them. */
  results: string[];
  answer: string;
}

const DONE = "Done.";

export function toolLoop(steps: number): Scenario {
  const keys = Array.from({ length: steps }, (_, step) => `page-${step}`);
  const calls = keys.map((key, step) => calling(`call_${step}`, "lookup", { key }));
  return { replies: [...calls, saying([DONE])], results: keys.map(pageFor), answer: DONE };
}

const WORDS = ["The", " total", " for", " 서울", " rose", " by", " 12", "%", ".", "\n"];

export function longAnswer(deltas: number): Scenario {
  const pieces = Array.from({ length: deltas }, (_, index) => WORDS[index % WORDS.length] ?? "");
  return { replies: [saying(pieces)], results: [], answer: pieces.join("") };
}

export function longCall(bytes: number): Scenario {
  const text = "".padEnd(bytes, "A line of a long document that the model writes to a file.\n");
  const replies = [calling("call_0", "save", { text }), saying([DONE])];
  return { replies, results: [`Saved ${bytes} characters.`], answer: DONE };
}

/** Plays a scenario to one contestant in a fresh process. It throws unless the whole job was done. */
export async function play({ replies, results, answer }: Scenario, name: ClientName): Promise<Cost & { sent: number }> {
  let requests = 0;
  let sent = 0;
  const respond: Respond = async (response, body) => {
    const events = replies[requests++];
    assert(events, `${name} sent a request too many.`);
    sent += body.bytes;
    if (requests === replies.length) {
      const held = body.json().messages.filter(({ role }) => role === "tool");
      assert.deepEqual(held.map(contentOf), results, `${name} sent the wrong results.`);
    }
    await stream(response, events);
  };
  const { output, ...cost } = await withServer(respond, (baseUrl) =>
    measure([at("bench/clients/run-scenario.mjs"), CLIENTS[name], baseUrl]),
  );
  assert(output === answer, `${name} gave the wrong answer.`);
  return { ...cost, sent };
}
