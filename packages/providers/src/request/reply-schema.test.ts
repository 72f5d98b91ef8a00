import { json } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { resolveModel } from "../index.js";
import { hear, listen, sse } from "../wire.fixture.js";

const takes = (path) => ({ type: "object", properties: { path }, required: ["path"] });
const read = { name: "read_note", description: "Reads.", inputSchema: takes({ type: "string" }) };
const tools = [read, { ...read, name: "burn_note" }];
const narrowed = { ...read, inputSchema: takes({ enum: ["a"] }) };
const required = { tools, allowedTools: [narrowed], toolChoice: "required" };
const CALL = '{"name": "read_note", "arguments": {"path": "a"}}';
const called = [{ name: "read_note", input: { path: "a" } }];
const onlyCall = { anyOf: [{ properties: { name: { const: "read_note" }, arguments: narrowed.inputSchema } }] };
const verdict = { type: "object", properties: { answer: { enum: ["yes", "no"] } }, required: ["answer"] };

async function ask(service, request, content = CALL, { refuses, ...options } = {}) {
  const bodies = [];
  const baseUrl = await listen(async (incoming, response) => {
    if (!/\/chat(\/completions)?$/.test(incoming.url)) return response.end("{}");
    const body = await json(incoming);
    bodies.push(body);
    if (body[refuses]) return response.writeHead(400).end(JSON.stringify({ error: `${refuses} is not supported` }));
    if (service === "ollama") return response.end(`${JSON.stringify({ message: { content }, done: true })}\n`);
    response.end(sse({ choices: [{ delta: { content }, finish_reason: "stop" }] }));
  });
  const heard = await hear(resolveModel(`${service}/small`, { baseUrl, contextWindow: 8192, ...options }), request);
  const body = bodies.at(-1);
  return { heard, body, shown: body.tools?.map((tool) => tool.function.name) };
}

describe("a call that is required of some of the tools", () => {
  it("is a reply format on llama-server, with every tool described briefly", async () => {
    const { heard, body, shown } = await ask("llamacpp", required);
    expect(body.response_format.json_schema.schema).toMatchObject(onlyCall);
    expect(body.messages[0].content).toContain("read_note(path: string): Reads.\nburn_note(path: string): Reads.");
    expect([shown, heard.toolCalls]).toEqual([undefined, called]);
  });

  it("is a format on Ollama", async () => {
    const { heard, body } = await ask("ollama", required);
    expect(body.format).toMatchObject(onlyCall);
    expect(heard.toolCalls).toEqual(called);
  });

  it("is vLLM's own tool choice, over the allowed tools alone", async () => {
    const { body } = await ask("vllm", required);
    expect(body).toMatchObject({
      tool_choice: "required",
      tools: [{ function: { parameters: narrowed.inputSchema } }],
    });
    expect(body.response_format).toBeUndefined();
  });

  it("keeps its grammar where the tools are described in the prompt", async () => {
    const { body } = await ask("llamacpp", required, CALL, { profile: { tools: "prompt" } });
    expect([body.tools, body.response_format.json_schema.schema]).toMatchObject([undefined, onlyCall]);
  });

  it("is an instruction on an Ollama that refuses the format", async () => {
    const { heard, body } = await ask("ollama", required, CALL, { refuses: "format" });
    expect([body.format, heard.toolCalls]).toEqual([undefined, called]);
    expect(body.messages[0].content).toContain("Reply with one call");
  });

  it.each([
    `I will read it.\n\`\`\`json\n${CALL}\n\`\`\`\nIt says 42.`,
    `Sure: ${CALL.replaceAll('"', "'")} which gives 42.`,
    `${CALL}\nResult: 42\n${CALL.replace("read", "burn")}`,
  ])("is found where the server ignores the grammar, and what was made up after it is dropped: %j", async (text) => {
    const { heard } = await ask("llamacpp", required, text);
    expect(heard.toolCalls).toEqual(called);
    expect(heard.text).not.toContain("42");
  });
});

describe("a response schema", () => {
  const request = { tools: [], responseSchema: verdict };

  it.each([
    ["vllm", ({ response_format }) => response_format.json_schema.schema],
    ["llamacpp", ({ response_format }) => response_format.json_schema.schema],
    ["ollama", ({ format }) => format],
  ])("reaches %s", async (service, schemaIn) => {
    expect(schemaIn((await ask(service, request, '{"answer": "no"}')).body)).toEqual(verdict);
  });

  it("is left out once the server refuses it", async () => {
    expect((await ask("vllm", request, "No.", { refuses: "response_format" })).heard.text).toBe("No.");
  });
});
