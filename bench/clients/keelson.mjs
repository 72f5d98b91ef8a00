import { createAgent, defineTool } from "@keelson/core";
import { resolveModel } from "@keelson/providers";

/** @type {import("./client.js").Client} */
export async function run({ baseUrl, model, prompt, tools, toolChoice, reasoningTag: _unneeded, ...settings }) {
  const agent = createAgent({
    ...settings,
    model: resolveModel(model, { baseUrl }),
    tools: tools.map(({ parameters, ...tool }) => defineTool({ ...tool, input: parameters })),
    extensions: toolChoice ? [{ name: "choice", beforeStep: () => ({ options: { toolChoice } }) }] : [],
  });
  const running = agent.run(prompt);
  let heard = { text: "", reasoning: "" };
  for await (const event of running) {
    if (event.type === "text_delta") heard.text += event.text;
    else if (event.type === "reasoning_delta") heard.reasoning += event.text;
    else if (event.type === "reset") heard = { text: "", reasoning: "" };
  }
  const { error } = await running.result;
  await agent.dispose();
  return { ...heard, error: error?.message };
}
