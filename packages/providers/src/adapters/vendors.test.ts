import { json, text } from "node:stream/consumers";
import { createAgent, defineTool } from "@keelson/core";
import { protocols, startServer } from "@keelson/testkit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { resolveModel, routeModels } from "../index.js";
import { hear, listen, sse } from "../wire.fixture.js";

vi.setConfig({ testTimeout: 30_000 });

const THINKS_AND_CALLS = { reasoning: "Hm.", calls: [{ name: "note", input: {} }] };
const note = defineTool({ name: "note", description: "Note.", input: z.object({}), execute: async () => "Noted." });

async function vendor(protocol, spec, script, options) {
  const server = await startServer(protocols[protocol], script);
  onTestFinished(server.close);
  return { ...server, model: resolveModel(spec, { baseUrl: server.baseUrl, ...options }) };
}

it("moves one conversation between vendors at every step, and gives each only its own signatures", async () => {
  const script = [THINKS_AND_CALLS, THINKS_AND_CALLS, "Done."];
  const vendors = [
    await vendor("anthropic", "anthropic/claude-sonnet-4-5", script),
    await vendor("gemini", "gemini/gemini-3-pro", script),
    await vendor("responses", "openai/gpt-5", script, { profile: { api: "responses" } }),
    await vendor("anthropic", "anthropic/claude-opus-4-5", script),
    await vendor("ollama", "ollama/qwen3", script),
  ];
  let step = 0;
  const model = routeModels({ ...vendors.map((each) => each.model) }, () => `${step++ % vendors.length}`);
  const { outcome } = await createAgent({ model, tools: [note], reasoningEffort: "low" }).run("Go.").result;
  expect([outcome, vendors.flatMap(({ refusals }) => refusals)]).toEqual(["done", []]);
  expect(vendors.map(({ requests }) => JSON.stringify(requests[1]).split("c2lnbmVk").length - 1)).toEqual([
    1, 1, 1, 1, 0,
  ]);
});

it("marks Anthropic's cache at the instructions and at the last two requests' ends", async () => {
  const { model, requests } = await vendor("anthropic", "anthropic/claude-x", [
    THINKS_AND_CALLS,
    THINKS_AND_CALLS,
    "Done.",
  ]);
  await createAgent({ model, instructions: "Be brief.", tools: [note] }).run("Go.").result;
  const marked = [requests[2].system, ...requests[2].messages.map(({ content }) => content)].map(
    (blocks) => "cache_control" in blocks.at(-1),
  );
  expect(marked).toEqual([true, false, false, true, false, true]);
});

it("reduces any schema to Gemini's subset", async () => {
  const tree = z.object({
    name: z.string(),
    get children() {
      return z.array(tree);
    },
  });
  const input = z.strictObject({
    kind: z.literal("a"),
    size: z.int().positive().nullable(),
    level: z.literal([1, 2]),
    either: z.union([z.string(), z.array(z.unknown())]),
    map: z.record(z.string(), z.email()),
    pair: z.tuple([z.string(), z.number()]),
    both: z.intersection(z.object({ a: z.string() }), z.object({ b: z.string() })),
    tree,
  });
  const { model, requests } = await vendor("gemini", "gemini/gemini-3-pro", ["Fine."]);
  await hear(model, { tools: [defineTool({ name: "odd", description: "Odd.", input, execute: async () => "" })] });
  expect(requests[0].tools[0].functionDeclarations[0].parameters.properties).toMatchObject({
    kind: { enum: ["a"] },
    size: { type: "INTEGER", nullable: true },
    both: { required: ["a", "b"] },
    tree: { properties: { children: { items: { type: "OBJECT" } } } },
  });
});

it.each([
  [undefined, 16_384],
  [70_000, 70_000],
])("tells Ollama the window, when the user's is %s", async (contextWindow, num_ctx) => {
  const { model, requests } = await vendor("ollama", "ollama/qwen3:8b", ["Fine."], { contextWindow });
  await hear(model);
  expect([requests[0], model.info.contextWindow]).toMatchObject([{ truncate: false, options: { num_ctx } }, num_ctx]);
});

it.each([
  ["anthropic/claude-x", { type: "error", error: { type: "overloaded_error", message: "Overloaded" } }, "server"],
  ["gemini/gemini-3", { error: { code: 429, status: "RESOURCE_EXHAUSTED", message: "Quota." } }, "rate_limit"],
  [
    "openai/gpt-5",
    { type: "response.failed", response: { error: { code: "context_length_exceeded", message: "No." } } },
    "context_overflow",
  ],
  ["ollama/qwen3", { error: "the runner has stopped" }, "server"],
])("%s gives an error inside a 200 stream its kind", async (spec, event, kind) => {
  const baseUrl = await listen((_request, response) => response.end(sse(event)));
  await expect(hear(resolveModel(spec, { baseUrl, profile: { api: "responses" } }))).rejects.toMatchObject({ kind });
});

describe("watsonx", () => {
  /** Issues numbered tokens, and takes only those that `isValid` allows. */
  async function cluster({ reply = sse({ output_text: "Hi." }), isValid = () => true, lifetime = 3600 } = {}) {
    const signIns = [];
    const baseUrl = await listen(async (request, response) => {
      if (request.url.startsWith("/ml/"))
        return response.writeHead(isValid(request.headers.authorization) ? 200 : 401).end(reply);
      signIns.push(request.url === "/token" ? await text(request) : await json(request));
      response.end(JSON.stringify({ access_token: `token-${signIns.length}`, expires_in: lifetime }));
    });
    const model = (options = { apiKey: "key", watsonx: { tokenUrl: `${baseUrl}/token` } }) =>
      resolveModel("watsonx/deployment/d", { baseUrl, ...options });
    return { signIns, model };
  }

  it("signs in once for many callers, and once more when the token is revoked", async () => {
    const { signIns, model } = await cluster({ isValid: (token) => token === "Bearer token-2" });
    const shared = model();
    await Promise.all(Array.from({ length: 10 }, () => hear(shared)));
    await hear(shared);
    expect(signIns).toEqual(
      Array(2).fill("grant_type=urn%3Aibm%3Aparams%3Aoauth%3Agrant-type%3Aapikey&apikey=key&response_type=cloud_iam"),
    );
  });

  it("signs in to Cloud Pak for Data by password or key, and again when a token is old", async () => {
    const { signIns, model } = await cluster({ lifetime: 0 });
    const byPassword = model({ watsonx: { username: "kim", password: "pw" } });
    for (const each of [byPassword, byPassword, model({ apiKey: "key", watsonx: { username: "kim" } })])
      await hear(each);
    expect(signIns).toEqual([
      { username: "kim", password: "pw" },
      { username: "kim", password: "pw" },
      { username: "kim", api_key: "key" },
    ]);
  });

  const SHAPES = {
    results: (said) => ({ results: [{ generated_text: said }] }),
    output_text: (said) => ({ output_text: said }),
    message: (said) => ({ message: said }),
    blocks: (said) => ({ message: { content: [{ type: "text", text: said }] } }),
    choices: (said) => ({ choices: [{ message: { content: said } }] }),
  };
  it.each(Object.entries(SHAPES))("reads replies as %s, cumulative or not", async (_, shape) => {
    const streams = [
      ["하하 ", "호호"],
      ["하", "하", " 호", "호"],
      ["하", "하하", "하하 호호", "하하 호호"],
      ["하", "하 ", "호호"],
      ["하하 ", "호호", "하하 호호"],
    ];
    for (const pieces of streams) {
      const { model } = await cluster({ reply: sse(...pieces.map(shape)) });
      expect((await hear(model())).text).toBe("하하 호호");
    }
    expect((await hear((await cluster({ reply: JSON.stringify(shape("Whole.")) })).model())).text).toBe("Whole.");
  });
});
