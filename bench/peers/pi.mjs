// pi's agent on a chat-completions server, set up as its README shows, with the light imports that it recommends.
import { Agent } from "@earendil-works/pi-agent-core";
import { openAICompletionsApi } from "@earendil-works/pi-ai/api/openai-completions.lazy";
import { createModels, createProvider } from "@earendil-works/pi-ai/models";

/** @type {import("../clients/client.js").Client} */
export async function run({ baseUrl, model: spec, prompt, tools, maxSteps, ...settings }) {
  const { toolChoice, maxOutputTokens, maxRetries, reasoningEffort } = settings;
  const id = spec.slice(spec.indexOf("/") + 1);
  const model = {
    id,
    name: id,
    api: "openai-completions",
    provider: "server",
    baseUrl,
    reasoning: Boolean(reasoningEffort),
    input: ["text"],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 1_000_000,
    maxTokens: 32_000,
  };
  const auth = { apiKey: { name: "None", resolve: async () => ({ auth: { apiKey: "none" } }) } };
  const models = createModels();
  models.setProvider(createProvider({ id: "server", baseUrl, auth, models: [model], api: openAICompletionsApi() }));

  let steps = 0;
  const asPiTool = ({ execute, ...tool }) => ({
    ...tool,
    label: tool.name,
    execute: async (_id, input) => ({ content: [{ type: "text", text: execute(input) }], details: {} }),
  });
  const agent = new Agent({
    initialState: { model, tools: tools.map(asPiTool), thinkingLevel: reasoningEffort },
    streamFn: (chosen, context, options) =>
      models.streamSimple(chosen, context, { ...options, toolChoice, maxRetries, maxTokens: maxOutputTokens }),
    finishTurn: () => (++steps >= maxSteps ? { action: "end" } : undefined),
  });

  const heard = { text: "", reasoning: "" };
  agent.subscribe(({ assistantMessageEvent: event }) => {
    if (event?.type === "text_delta") heard.text += event.delta;
    else if (event?.type === "thinking_delta") heard.reasoning += event.delta;
  });
  await agent.prompt(prompt);
  return { ...heard, error: agent.state.errorMessage };
}
