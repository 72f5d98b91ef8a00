import { json } from "node:stream/consumers";
import { textMessage } from "@keelson/core";
import { describe, expect, it } from "vitest";
import { resolveModel } from "../../index.js";
import { hear, listen, sse } from "../../wire.fixture.js";

const messages = [
  textMessage("user", "Go."),
  { role: "assistant", content: [{ type: "tool_call", id: "a", name: "read_note", input: { path: "a" } }] },
  { role: "tool", content: [{ type: "tool_result", callId: "a", name: "read_note", content: [] }] },
];

/** A llama-server that gives these answers to `/props` in turn: a status, or what its template can do. */
async function serve(answers, options = {}, content = "Fine.") {
  const seen = { props: 0, bodies: [] };
  const baseUrl = await listen(async (request, response) => {
    if (request.url === "/props") {
      const answer = answers[seen.props++];
      if (typeof answer === "number") return response.writeHead(answer).end();
      return response.end(JSON.stringify({ chat_template_caps: answer }));
    }
    seen.bodies.push(await json(request));
    response.end(sse({ choices: [{ delta: { content }, finish_reason: "stop" }] }));
  });
  const model = resolveModel("llamacpp/Qwen3-4B", { baseUrl, contextWindow: 8192, ...options });

  async function send() {
    await hear(model, { messages });
    const body = seen.bodies.at(-1);
    return {
      nativeTools: "tools" in body,
      toolsInPrompt: JSON.stringify(body).includes("You can call these tools"),
      nativeCalls: body.messages.some(({ tool_calls }) => tool_calls),
    };
  }
  return { seen, send, model };
}

const NATIVE = { nativeTools: true, toolsInPrompt: false, nativeCalls: true };
const CALLS_AS_TEXT = { ...NATIVE, nativeCalls: false };
const NO_CALLS = { supports_tools: true, supports_tool_calls: false };

describe("a chat template on llama-server", () => {
  it.each([
    ["has everything", { supports_tools: true, supports_tool_calls: true }, NATIVE],
    ["leaves out earlier calls", NO_CALLS, CALLS_AS_TEXT],
    ["leaves out the tools", { supports_tools: false, supports_tool_calls: true }, { ...NATIVE, toolsInPrompt: true }],
    [
      "leaves out both",
      { supports_tools: false, supports_tool_calls: false },
      { ...CALLS_AS_TEXT, nativeTools: false, toolsInPrompt: true },
    ],
    ["is not described, on an older build", undefined, NATIVE],
    ["is not described, behind a gateway", 404, NATIVE],
  ])("that %s is asked about once, and gets all that the model must see", async (_what, answer, sent) => {
    const { seen, send } = await serve([answer]);
    expect([await send(), await send(), seen.props]).toEqual([sent, sent, 1]);
  });

  it("is asked about again once the model has loaded", async () => {
    const { send } = await serve([503, NO_CALLS]);
    expect([await send(), await send()]).toEqual([NATIVE, CALLS_AS_TEXT]);
  });

  it("does not overrule the user's profile", async () => {
    const { send } = await serve([NO_CALLS], { profile: { flatten: false } });
    expect(await send()).toEqual(NATIVE);
  });
});

describe("a forced call on llama-server", () => {
  const path = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
  const tools = [
    { name: "read_note", description: "Reads.", inputSchema: path },
    { name: "plant", description: "Plants.", inputSchema: { properties: { tree: { $ref: "#" } } } },
  ];

  async function ask(toolChoice, options) {
    const { seen, model } = await serve([{}], options, '{"name": "read_note", "arguments": {"path": "b"}}');
    const heard = await hear(model, { messages, tools, toolChoice });
    const { response_format: format, tool_choice: choice } = seen.bodies[0];
    const shapes = format?.json_schema.schema.anyOf.map(({ properties }) => [
      properties.name.const,
      properties.arguments,
    ]);
    return { heard, shapes, choice };
  }

  it("is a reply format that only a call fits, and the text that comes back is that call", async () => {
    const { heard, shapes, choice } = await ask("required");
    expect(shapes).toEqual([
      ["read_note", path],
      ["plant", { type: "object" }],
    ]);
    expect(choice).toBeUndefined();
    expect(heard.toolCalls).toEqual([{ name: "read_note", input: { path: "b" } }]);
  });

  it.each([
    [400, "JSON schema conversion failed"],
    [500, "Failed to parse grammar"],
    [400, "Bad request"],
  ])("is only an instruction once the server answers %i %j", async (status, message) => {
    const bodies = [];
    const baseUrl = await listen(async (request, response) => {
      if (request.url === "/props") return response.end("{}");
      bodies.push(await json(request));
      if (bodies.at(-1).response_format) return response.writeHead(status).end(JSON.stringify({ error: { message } }));
      response.end(sse({ choices: [{ delta: { content: "Fine." }, finish_reason: "stop" }] }));
    });
    const model = resolveModel("llamacpp/Qwen3-4B", { baseUrl, contextWindow: 8192 });
    expect((await hear(model, { tools, toolChoice: "required" })).repairs).toEqual(["tool_choice"]);
    expect(bodies[1]).toMatchObject({ tools: { length: 2 } });
    expect(JSON.stringify(bodies[1])).toContain("You must call a tool now.");
  });

  it("allows only the tool that is named", async () => {
    expect((await ask({ name: "read_note" })).shapes).toEqual([["read_note", path]]);
  });

  it.each([
    ["auto", {}, undefined],
    ["none", {}, "none"],
    ["required", { profile: { forcedChoice: "native" } }, "required"],
  ])("sets no format for %s with %j", async (toolChoice, options, choice) => {
    expect(await ask(toolChoice, options)).toMatchObject({ shapes: undefined, choice });
  });
});
