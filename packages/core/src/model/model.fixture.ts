// testkit is built on this package, and these tests need every event of a stream, so they have a model of their own.
import type { Model, ModelEvent, ModelRequest } from "./model.js";

/** What a stream does next: it sends text or an event, throws, or waits for a function. */
export type Beat = string | ModelEvent | Error | (() => unknown);

/** Plays one turn for each request, and repeats the last. */
export function playedModel(...turns: (Beat | Beat[])[]): Model & { requests: ModelRequest[] } {
  const requests: ModelRequest[] = [];
  return {
    id: "test/played",
    info: {},
    requests,
    async *stream(request) {
      const turn = turns[Math.min(requests.push(request), turns.length) - 1] ?? [];
      for (const beat of [turn].flat()) {
        if (beat instanceof Error) throw beat;
        if (typeof beat === "function") await beat();
        else yield typeof beat === "string" ? { type: "text_delta", text: beat } : beat;
      }
    },
  };
}

export function call(name: string, input: Record<string, unknown> = {}, id = "c"): ModelEvent {
  return { type: "part", part: { type: "tool_call", id, name, input } };
}

export function spent(inputTokens: number, outputTokens: number): ModelEvent {
  return { type: "finish", stopReason: "end", usage: { inputTokens, outputTokens } };
}

/** Work that ignores its signal and never ends. */
export const never = (): Promise<never> => new Promise(() => undefined);
