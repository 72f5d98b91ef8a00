import { expect, it, onTestFinished } from "vitest";
import { startChatServer } from "./index.js";

const user = { role: "user", content: "hi" };
const calling = (id, text = "{}") => ({
  role: "assistant",
  tool_calls: [{ id, type: "function", function: { name: "t", arguments: text } }],
});
const answer = (id) => ({ role: "tool", tool_call_id: id, content: "ok" });

async function serve(script, options) {
  const server = await startChatServer(script, options);
  onTestFinished(server.close);
  const post = (fields) =>
    fetch(`${server.baseUrl}/chat/completions`, {
      method: "POST",
      body: JSON.stringify({ model: "m", messages: [user], ...fields }),
    });
  return { ...server, post };
}

it("answers in one piece, and keeps the request", async () => {
  const { post, requests } = await serve(["Hello."]);
  const messages = [user, calling("a"), answer("a")];
  expect((await (await post({ messages })).json()).choices).toMatchObject([
    { message: { content: "Hello." }, finish_reason: "stop" },
  ]);
  expect(requests).toMatchObject([{ messages }]);
});

it("streams a call in fragments, then the usage and the end mark", async () => {
  const { post } = await serve([
    { calls: [{ name: "t", input: { text: "a b c" } }], usage: { inputTokens: 3, outputTokens: 4 } },
  ]);
  const data = (await (await post({ stream: true })).text())
    .trim()
    .split("\n\n")
    .map((line) => line.slice("data: ".length));
  expect(data.pop()).toBe("[DONE]");
  const chunks = data.map((text) => JSON.parse(text));
  const fragments = chunks.flatMap(({ choices }) => choices[0]?.delta.tool_calls?.[0].function.arguments ?? []);
  expect(fragments).toEqual(["", '{"text":"a', " b", ' c"}']);
  expect(chunks.slice(-2)).toMatchObject([
    { choices: [{ finish_reason: "tool_calls" }] },
    { usage: { total_tokens: 7 } },
  ]);
});

it.each([
  [/follows no such call/, { messages: [user, answer("a")] }],
  [/no tool message: a/, { messages: [user, calling("a"), user, answer("a")] }],
  [/used twice/, { messages: [user, calling("a"), answer("a"), calling("a"), answer("a")] }],
  [/JSON object/, { messages: [user, calling("a", "{"), answer("a")] }],
  [/at the beginning/, { messages: [user, { role: "system", content: "late" }] }],
  [/No user query/, { messages: [{ role: "system", content: "alone" }] }],
  [/no content/, { messages: [user, { role: "assistant", content: "" }] }],
  [/tool_choice/, { tool_choice: "auto" }],
  [/tools/, { tools: [] }],
  [/maximum context length is 500/, { max_tokens: 499 }],
  [/own rule/, { temperature: 2 }],
])("refuses with %s, and uses up no reply", async (why, fields) => {
  const rules = [({ temperature }) => (temperature ? "Our own rule." : undefined)];
  const { post, refusals } = await serve(["first"], { contextWindow: 500, rules });
  const refused = await post(fields);
  expect([refused.status, (await refused.json()).error.message]).toEqual([400, refusals[0]]);
  expect(refusals[0]).toMatch(why);
  expect(await (await post()).text()).toContain("first");
});

it("plays faults: a status, a cut connection, and a script that has run out", async () => {
  const { post } = await serve([
    { status: 429, headers: { "retry-after": "2" } },
    { partial: "half", fault: "drop" },
  ]);
  const limited = await post();
  expect([limited.status, limited.headers.get("retry-after")]).toEqual([429, "2"]);
  await expect(post({ stream: true }).then((response) => response.text())).rejects.toThrow();
  expect(await (await post()).text()).toContain("The script has 2 replies");
});

it("closes even while a stream stalls", async () => {
  const server = await startChatServer([{ partial: "half", fault: "stall" }]);
  const body = JSON.stringify({ model: "m", messages: [user], stream: true });
  const response = await fetch(`${server.baseUrl}/chat/completions`, { method: "POST", body });
  await server.close();
  await expect(response.text()).rejects.toThrow();
});

it.each([
  [false, 500],
  [true, undefined],
])("with hideWindow %s lists the window as %s", async (hideWindow, listed) => {
  const { baseUrl } = await serve([], { contextWindow: 500, hideWindow });
  expect((await (await fetch(`${baseUrl}/models`)).json()).data[0].max_model_len).toBe(listed);
});
