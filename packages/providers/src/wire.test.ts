// The cases are model-written, after public reports of what real servers do.
import { readdirSync, readFileSync } from "node:fs";
import { isModelError } from "@keelson/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { resolveModel } from "./index.js";
import { cut, hear } from "./wire.fixture.js";

const folder = new URL("fixtures/wire/", import.meta.url);
const cases = readdirSync(folder).map((file) => [file, JSON.parse(readFileSync(new URL(file, folder), "utf8"))]);

/** Joins neighbouring deltas of text, and cuts the text anew. */
function recutText(chunks, sizes) {
  const textOf = (chunk) => /"delta":\{"content":("(?:[^"\\]|\\.)*")\},"finish_reason":null/.exec(chunk)?.[1];
  let text = "";
  return chunks.flatMap((chunk) => {
    text += JSON.parse(textOf(chunk) ?? '""');
    if (textOf(chunk)) return [];
    const deltas = cut(text, sizes).map(
      (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`,
    );
    text = "";
    return [...deltas, chunk];
  });
}

/** A `fetch`, since a socket would join the pieces again. */
function replaying({ replies }, textSizes, byteSizes) {
  const ordered = replies.filter((reply) => !reply.ifRequestHas);
  return async (_url, { body }) => {
    const reply =
      replies.find(({ ifRequestHas: key }) => key in JSON.parse(body)) ??
      (ordered.length > 1 ? ordered.shift() : ordered[0]);
    const bytes = Buffer.concat(
      recutText(reply.chunks, textSizes).map((chunk) =>
        chunk.base64 ? Buffer.from(chunk.base64, "base64") : Buffer.from(chunk),
      ),
    );
    const pieces = cut(bytes, byteSizes);
    const stream = new ReadableStream({
      pull(controller) {
        if (pieces.length > 0) controller.enqueue(pieces.shift());
        else if (reply.then === "drop") controller.error(new Error("The socket closed."));
        else controller.close();
      },
    });
    return new Response(stream, { status: reply.status, headers: { "retry-after": "0" } });
  };
}

const sizes = (max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 8 });

it.each(cases)(
  "%s holds however its text and its bytes are cut",
  async (_, wireCase) => {
    const { noToolCalls, error, ...expected } = wireCase.expect;
    const holds = fc.asyncProperty(sizes(12), sizes(90), async (textSizes, byteSizes) => {
      const model = resolveModel(wireCase.model, {
        baseUrl: "http://127.0.0.1/v1",
        fetch: replaying(wireCase, textSizes, byteSizes),
      });
      const maxRetries = wireCase.replies.length - 1;
      const heard = await hear(model, { toolChoice: wireCase.toolChoice, maxRetries, ...wireCase.options }).catch(
        (thrown) => thrown,
      );
      expect(isModelError(heard) ? heard.kind : undefined).toBe(error);
      if (!error) expect(heard).toMatchObject({ toolCalls: [], ...expected });
    });
    await fc.assert(holds, { seed: 3, numRuns: 5 });
  },
  30_000,
);
