import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentEvent, Usage } from "@keelson/core";
import { at } from "../../../scripts/workspace.mjs";
import type { Contestant } from "../contestant.js";

export function keelsonUsage(line: unknown): Usage | undefined {
  const event = line as AgentEvent;
  return event.type === "finish" ? (event.usage ?? { inputTokens: 0, outputTokens: 0 }) : undefined;
}

/** The CLI, with its defaults but for these settings. */
export const keelson = (settings: object = {}): Contestant => ({
  command({ task, prompt, isFirst, model, baseUrl, contextWindow, maxSteps, home }) {
    writeFileSync(
      join(home, "settings.json"),
      JSON.stringify({ model, baseUrl, contextWindow, maxSteps, ...settings }),
    );
    const flags = ["--mode", task.mode, "--permission-mode", "bypass", "--output-format", "stream-json"];
    return [process.execPath, at("packages/cli/dist/bin.js"), "-p", prompt, ...flags, ...(isFirst ? [] : ["-c"])];
  },
  stepEvent: "step_start",
  usageIn: keelsonUsage,
});
