// The Vercel AI SDK's streaming tool loop, on its provider for compatible servers.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { jsonSchema, stepCountIs, streamText } from "ai";

/** @type {import("../clients/client.js").Client} */
export async function run({ baseUrl, model, prompt, tools, maxSteps, reasoningEffort, ...settings }) {
  const asEntry = ({ name, parameters, ...tool }) => [name, { ...tool, inputSchema: jsonSchema(parameters) }];
  const { fullStream } = streamText({
    ...settings,
    model: createOpenAICompatible({ name: "server", baseURL: baseUrl })(model.slice(model.indexOf("/") + 1)),
    prompt,
    tools: Object.fromEntries(tools.map(asEntry)),
    stopWhen: stepCountIs(maxSteps),
    providerOptions: reasoningEffort && { server: { reasoningEffort } },
  });

  const heard = { text: "", reasoning: "" };
  try {
    for await (const part of fullStream) {
      if (part.type === "text-delta") heard.text += part.text;
      else if (part.type === "reasoning-delta") heard.reasoning += part.text;
      else if (part.type === "error") heard.error = String(part.error);
    }
  } catch (error) {
    heard.error = String(error);
  }
  return heard;
}
