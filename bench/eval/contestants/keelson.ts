import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentEvent, RunResult } from "@keelson/core";
import { at } from "../../../scripts/workspace.mjs";
import type { Contestant } from "../contestant.js";

/** How to read what the CLI prints. */
export const keelsonEvents: Omit<Contestant, "command"> = {
  stepEvent: "step_start",
  usageIn(line) {
    const event = line as AgentEvent;
    return event.type === "finish" ? (event.usage ?? { inputTokens: 0, outputTokens: 0 }) : undefined;
  },
  endingIn(line) {
    const event = line as RunResult & { type: string };
    return event.type === "result" ? event : undefined;
  },
};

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
  ...keelsonEvents,
});
