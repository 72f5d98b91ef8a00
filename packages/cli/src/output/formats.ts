import type { AgentEvent, RunResult } from "@keelson/core";
import type { Flags } from "../flags.js";
import { activityLine } from "./activity.js";
import { print, printError } from "./plain-text.js";

/** How a run is printed. Standard output holds only what the format promises. */
interface Format {
  onEvent(event: AgentEvent): void;
  onResult(result: RunResult): void;
}

/** Warnings and refusals always reach standard error. The rest of the activity does if a person is watching. */
function report(event: AgentEvent): void {
  if (event.type === "answer" && event.request.type === "approval" && event.answer.decision === "no") {
    printError(
      `Denied ${event.request.call.name}: ${event.request.reason} Use --allow or --permission-mode to permit it.`,
    );
  }
  const line = (process.stderr.isTTY || event.type === "warning") && activityLine(event);
  if (line) printError(line);
}

export function reportEnding({ outcome, reason, caveats = [] }: RunResult): void {
  for (const caveat of caveats) printError(`Note: ${caveat}`);
  if (outcome !== "done") printError(`The run did not finish (${outcome}). ${reason ?? ""}`);
}

const plainResult = ({ error, ...result }: RunResult): object => ({
  ...result,
  error: error && { kind: error.kind, message: error.message },
});

export const formats: Record<Flags["outputFormat"], Format> = {
  text: {
    onEvent: report,
    onResult(result) {
      if (result.text) print(result.text);
      reportEnding(result);
    },
  },
  json: {
    onEvent: report,
    onResult(result) {
      print(JSON.stringify(plainResult(result)));
      reportEnding(result);
    },
  },
  "stream-json": {
    onEvent(event) {
      if (event.type !== "run_end") print(JSON.stringify(event));
    },
    onResult(result) {
      print(JSON.stringify({ type: "result", ...plainResult(result) }));
      reportEnding(result);
    },
  },
};
