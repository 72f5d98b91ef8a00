import { type CompactedMessages, compactMessages } from "@keelson/compaction";
import { fromOpenAI, toOpenAI } from "@keelson/providers";
import { startChatServer } from "@keelson/testkit";
import OpenAI from "openai";

// A stand-in for a server with an 8k window, which refuses longer requests. Its model reads 30 long pages.
const contextWindow = 8192;
const server = await startChatServer(
  (_, index) => (index < 30 ? { calls: [{ name: "read", input: { page: index + 1 } }] } : "The ledger is in order."),
  { contextWindow },
);
const openai = new OpenAI({ baseURL: server.baseUrl, apiKey: "none" });

const parameters = { type: "object", properties: { page: { type: "number" } } };
const read = { name: "read", description: "Read a page of the ledger.", parameters };
const history: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: "Check the ledger." }];
let fitted: CompactedMessages | undefined;
let inputTokens: number | undefined;

for (let step = 0; step < 50; step++) {
  // The history stays whole. Only what is sent is cut, and `state` keeps earlier cuts as they were.
  const tools = [{ ...read, inputSchema: parameters }];
  fitted = await compactMessages(fromOpenAI(history), { contextWindow, tools, state: fitted?.state, inputTokens });
  const { choices, usage } = await openai.chat.completions.create({
    model: "scripted",
    messages: toOpenAI(fitted.messages) as unknown as typeof history,
    tools: [{ type: "function", function: read }],
  });
  inputTokens = usage?.prompt_tokens;

  const reply = choices[0]?.message;
  if (reply) history.push(reply);
  if (!reply?.tool_calls?.length) break;
  for (const { id } of reply.tool_calls) {
    history.push({ role: "tool", tool_call_id: id, content: "An ordinary line of the ledger.\n".repeat(300) });
  }
}

console.log(history.at(-1)?.content, `The last request had ${inputTokens} tokens, for ${history.length} messages.`);
await server.close();
