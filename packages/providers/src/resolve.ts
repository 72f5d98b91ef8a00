import { isCall, isToolResult, type Message, type Model, type ModelEvent, modelError, textOf } from "@keelson/core";
import { isErrorValue, serverError } from "./errors/classify.js";
import { readValues } from "./http/body.js";
import { createTransport } from "./http/transport.js";
import { isObject, numberIn, objectIn, objectsIn, parseJson, stringIn } from "./json.js";

/** How to reach a model. */
export interface ModelOptions {
  baseUrl?: string;
  apiKey?: string;
  contextWindow?: number;
  fetch?: typeof fetch;
}

const BASE_URLS: Record<string, string> = { vllm: "http://localhost:8000/v1", llamacpp: "http://localhost:8080/v1" };

/** Makes a model from a name such as `vllm/Qwen3-32B`. */
export function resolveModel(spec: string, options: ModelOptions = {}): Model {
  const [prefix = "", ...rest] = spec.split("/");
  const baseUrl = options.baseUrl ?? BASE_URLS[prefix];
  if (rest.length === 0) throw modelError("invalid_request", `"${spec}" is not of the form PREFIX/ID.`);
  if (!baseUrl) throw modelError("invalid_request", `${spec} needs a base URL.`);
  const transport = createTransport(options);
  const headers = {
    "content-type": "application/json",
    ...(options.apiKey && { authorization: `Bearer ${options.apiKey}` }),
  };
  return {
    id: spec,
    info: { contextWindow: options.contextWindow },
    async *stream({ messages, tools, toolChoice, maxOutputTokens, signal }) {
      const body = JSON.stringify({
        model: rest.join("/"),
        stream: true,
        messages: messages.flatMap(encode),
        max_tokens: maxOutputTokens,
        ...(tools.length > 0 && {
          tool_choice: typeof toolChoice === "string" ? toolChoice : undefined,
          tools: tools.map(({ name, description, inputSchema: parameters }) => ({
            type: "function",
            function: { name, description, parameters },
          })),
        }),
      });
      const events: ModelEvent[] = [];
      const calls: { id: string; name: string; text: string }[] = [];
      const finish: ModelEvent = { type: "finish", stopReason: "end" };
      await readValues(
        await transport(`${baseUrl}/chat/completions`, { method: "POST", headers, body, signal }),
        (value) => {
          const chunk = objectIn(value);
          if (isErrorValue(chunk)) throw serverError(chunk);
          const choice = objectIn(objectsIn(chunk.choices)[0]);
          const delta = objectIn(choice.delta ?? choice.message);
          if (stringIn(delta.reasoning_content))
            events.push({ type: "reasoning_delta", text: String(delta.reasoning_content) });
          if (stringIn(delta.content)) events.push({ type: "text_delta", text: String(delta.content) });
          for (const { index, id, function: fn } of objectsIn(delta.tool_calls)) {
            const at = numberIn(index) ?? calls.length;
            calls[at] ??= { id: String(id), name: String(objectIn(fn).name), text: "" };
            calls[at].text += objectIn(fn).arguments ?? "";
          }
          if (choice.finish_reason === "length") finish.stopReason = "length";
          if (isObject(chunk.usage))
            finish.usage = {
              inputTokens: Number(chunk.usage.prompt_tokens),
              outputTokens: Number(chunk.usage.completion_tokens),
            };
        },
      );
      yield* events;
      for (const { id, name, text } of calls) {
        const input = parseJson(text);
        yield {
          type: "part",
          part: isObject(input)
            ? { type: "tool_call", id, name, input }
            : { type: "invalid_call", id, name, rawInput: text, reason: "malformed" },
        };
      }
      yield finish;
    },
  };
}

function encode(message: Message): object[] {
  if (message.role === "tool") {
    return message.content
      .filter(isToolResult)
      .map((part) => ({ role: "tool", tool_call_id: part.callId, content: textOf(part) }));
  }
  const calls = message.content.filter(isCall).map((call) => ({
    id: call.id,
    type: "function",
    function: { name: call.name, arguments: JSON.stringify(call.type === "tool_call" ? call.input : {}) },
  }));
  return [{ role: message.role, content: textOf(message), ...(calls.length > 0 && { tool_calls: calls }) }];
}
