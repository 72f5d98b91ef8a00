// The Vercel AI SDK's streaming tool loop, on its provider for compatible servers.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { extractReasoningMiddleware, isStepCount, jsonSchema, streamText, wrapLanguageModel } from "ai";

/** @type {import("../clients/client.js").Client} */
export async function run({ baseUrl, model, prompt, tools, maxSteps, reasoningEffort, reasoningTag, ...settings }) {
  const asEntry = ({ name, parameters, ...tool }) => [name, { ...tool, inputSchema: jsonSchema(parameters) }];
  const provider = createOpenAICompatible({ name: "server", baseURL: baseUrl });
  const plain = provider(model.slice(model.indexOf("/") + 1));
  const middleware = reasoningTag && extractReasoningMiddleware({ tagName: reasoningTag });
  const { stream } = streamText({
    ...settings,
    model: middleware ? wrapLanguageModel({ model: plain, middleware }) : plain,
    prompt,
    tools: Object.fromEntries(tools.map(asEntry)),
    stopWhen: isStepCount(maxSteps),
    providerOptions: reasoningEffort && { server: { reasoningEffort } },
  });

  const heard = { text: "", reasoning: "" };
  try {
    for await (const part of stream) {
      if (part.type === "text-delta") heard.text += part.text;
      else if (part.type === "reasoning-delta") heard.reasoning += part.text;
      else if (part.type === "error") heard.error = String(part.error);
    }
  } catch (error) {
    heard.error = String(error);
  }
  return heard;
}
