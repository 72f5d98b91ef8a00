import { type ChatRequest, type ChatRule, chatRequestSchema, strictRules } from "./chat-rules.js";
import { chat } from "./protocols/chat.js";
import { checking } from "./protocols/check.js";
import { replyFrom, type Script, type ScriptedReply } from "./script.js";
import { type Fault, type ScriptedServer, startServer } from "./server.js";

/** How strict a {@link ChatServer} is. */
export interface ChatServerOptions {
  /** Refuses a request whose prompt and output limit together pass this many tokens. */
  contextWindow?: number;
  /** Leaves the window out of the model list. */
  hideWindow?: boolean;
  /** The default is one token for three bytes. */
  countTokens?(text: string): number;
  /** Refusals to add to the usual ones. */
  rules?: ChatRule[];
}

/** A chat-completions server on the loopback address. Its base URL ends in `/v1`. */
export type ChatServer = ScriptedServer<ChatRequest>;

/** Serves a script over real HTTP, counts tokens, and refuses what strict servers refuse. A refusal uses up no reply. */
export async function startChatServer(
  script: Script<ChatRequest, ScriptedReply | Fault>,
  options: ChatServerOptions = {},
): Promise<ChatServer> {
  const {
    contextWindow,
    hideWindow,
    rules = [],
    countTokens = (text) => Math.ceil(Buffer.byteLength(text) / 3),
  } = options;
  const promptTokens = ({ tools, messages }: ChatRequest): number => countTokens(JSON.stringify([tools, messages]));

  const fitsWindow: ChatRule = (request) => {
    if (!contextWindow) return undefined;
    const [prompt, output] = [promptTokens(request), request.max_tokens ?? request.max_completion_tokens ?? 0];
    if (prompt + output <= contextWindow) return undefined;
    const asked = `${prompt + output} tokens (${prompt} in the messages, ${output} in the completion)`;
    return `This model's maximum context length is ${contextWindow} tokens. However, you requested ${asked}.`;
  };

  async function counted(request: ChatRequest, index: number): Promise<ScriptedReply | Fault> {
    const scripted = await replyFrom(script, request, index);
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    if ("status" in reply || "fault" in reply || reply.usage) return reply;
    return {
      ...reply,
      usage: { inputTokens: promptTokens(request), outputTokens: countTokens(JSON.stringify(reply)) },
    };
  }

  const models = { data: [{ id: "scripted", max_model_len: hideWindow ? undefined : contextWindow }] };
  const server = await startServer(
    {
      ...chat,
      other: (path) => path === "/v1/models" && models,
      refusal: checking(chatRequestSchema, [fitsWindow, ...strictRules, ...rules]),
    },
    counted,
  );
  return { ...server, baseUrl: `${server.baseUrl}/v1` };
}
