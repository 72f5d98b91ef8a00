import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

const homeWith = (settings, files = {}) => folderWith({ "settings.json": JSON.stringify(settings), ...files });
const run = (settings, args = [], env = {}, files = {}) =>
  keelson(["-p", "Hi.", "--mode", "chat", ...args], { home: homeWith(settings, files), env });
const refusing = (key) => ({ rules: [(request) => (key in request ? `Unknown parameter: ${key}` : undefined)] });

it("runs a named model with its own server, key and profile", async () => {
  const server = await serve(["Hello."]);
  const work = {
    model: "vllm/scripted",
    baseUrl: server.baseUrl,
    apiKeyEnv: "WORK_KEY",
    profile: { body: { top_k: 20 } },
  };
  const profiles = [{ family: "SCRIPTED", profile: { parameters: { stream_options: false } } }];
  const { stdout } = await run({ models: { work }, profiles }, ["--model", "work"], { WORK_KEY: "work-key" });
  expect([stdout, server.headers[0].authorization, server.requests[0].top_k]).toEqual([
    "Hello.\n",
    "Bearer work-key",
    20,
  ]);
  expect(server.requests[0]).not.toHaveProperty("stream_options");
});

it("falls back, and gives each server only its own key", async () => {
  const [down, spare] = [await serve(() => ({ status: 503 })), await serve(["From the spare."])];
  const models = {
    main: { model: "vllm/a", baseUrl: down.baseUrl, fallback: "spare" },
    spare: { model: "vllm/b", baseUrl: spare.baseUrl, fallback: ["main"] },
  };
  const { stdout } = await run({ model: "main", models }, [], { KEELSON_API_KEY: "main-key" });
  expect([stdout, down.headers[0].authorization, spare.headers[0].authorization]).toEqual([
    "From the spare.\n",
    "Bearer main-key",
    undefined,
  ]);
});

it("takes a key from a command, under a prefix from the settings", async () => {
  const server = await serve(["Hello."]);
  const corp = { baseUrl: server.baseUrl, apiKeyCommand: "echo printed-key" };
  await run({ model: "corp/team/model", providers: { corp } });
  expect([server.requests[0].model, server.headers[0].authorization]).toEqual(["team/model", "Bearer printed-key"]);
});

it("loads a provider from a file beside the settings", async () => {
  const plugin = 'export default { async *stream(_, { id }) { yield { type: "text_delta", text: "I am " + id }; } };';
  const { stdout } = await run(
    { model: "own/one", providers: { own: { module: "./own.mjs" } } },
    [],
    {},
    { "own.mjs": plugin },
  );
  expect(stdout).toBe("I am one\n");
});

it("keeps one provider's server and key from another's model", async () => {
  const [first, second] = [await serve([]), await serve(["Hello."])];
  const settings = { model: "vllm/a", baseUrl: first.baseUrl, apiKeyEnv: "FIRST_KEY" };
  await run(settings, second.flags, { FIRST_KEY: "first-key" });
  expect([first.requests.length, second.headers[0].authorization]).toEqual([0, undefined]);
});

it("refuses, before any request, a fallback that a closed network does not list", async () => {
  const server = await serve([]);
  const models = { spare: { model: "vllm/b", baseUrl: server.baseUrl.replace("127.0.0.1", "localhost") } };
  const { code, stderr } = await run(
    { models, fallback: "spare", permissions: { allowedHosts: ["127.0.0.1"] } },
    server.flags,
  );
  expect([code, server.requests.length]).toEqual([2, 0]);
  expect(stderr).toContain("does not list localhost");
});

it.each([
  [{ model: "wrok", models: { work: { model: "vllm/a" } } }, "one of the names in the settings: work"],
  [{ model: "vlm/a" }, 'There is no provider "vlm"'],
  [{ model: "own/a", providers: { own: { module: "./absent.mjs" } } }, "Cannot load the provider ./absent.mjs"],
])("names the mistake in %j", async (settings, message) => {
  expect(await run(settings)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it("doctor names the likely flag, and saves a profile that spares the refusal", async () => {
  const call = '<think>Hm.</think><tool_call>{"name":"get_weather","arguments":{"city":"Busan"}}</tool_call>';
  const server = await serve(() => call, { contextWindow: 16_384, ...refusing("stream_options") });
  const home = homeWith({ model: "vllm/Qwen3-32B", baseUrl: server.baseUrl });
  const { code, stdout } = await keelson(["doctor", "--save"], { home });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /16,384 tokens.*--tool-call-parser hermes.*--reasoning-parser qwen3.*Refused: stream_options/s,
  );
  expect(JSON.parse(readFileSync(join(home, "settings.json"), "utf8")).profiles).toHaveLength(1);
  await keelson(["doctor"], { home });
  expect(server.refusals).toHaveLength(1);
});

it("doctor finds no fault with a llama-server whose forced call arrives as text", async () => {
  const call = { name: "get_weather", input: { city: "Busan" } };
  const server = await serve(["OK.", { calls: [call] }, JSON.stringify({ name: call.name, arguments: call.input })]);
  const home = homeWith({ model: "llamacpp/Qwen3-4B", baseUrl: server.baseUrl });
  const { stdout } = await keelson(["doctor"], { home });
  expect(server.requests.at(-1)).toHaveProperty("response_format");
  expect(stdout).toContain("Native calls work.");
});

it("doctor fails on a refused key", async () => {
  const server = await serve(() => ({ status: 401, message: "Unauthorized" }));
  const { code, stdout } = await keelson(["doctor", "--output-format", "json", ...server.flags]);
  expect([code, JSON.parse(stdout).checks]).toMatchObject([1, [{ name: "connection", status: "fail" }]]);
});
