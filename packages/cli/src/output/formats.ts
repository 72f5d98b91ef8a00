import { type AgentEvent, type RunResult, textOf } from "@keelson/core";
import type { Flags } from "../flags.js";
import { activityLine } from "./activity.js";
import { print, printError } from "./plain-text.js";

/** How a run is printed. Standard output holds only what the format promises. */
interface Format {
  onEvent(event: AgentEvent): void;
  onResult(result: RunResult): void;
}

/** How the loop begins the result of a call that a rule or a mode refused. */
const DENIED = "Denied: ";

/** Warnings and refusals always reach standard error. The rest of the activity does if a person is watching. */
function report(event: AgentEvent): void {
  if (event.type === "answer" && event.request.type === "approval" && event.answer.decision === "no") {
    const { call, reason, always } = event.request;
    printError(`Denied ${call.name}: ${reason}${always ? ` To permit it, give --allow each rule: ${always}` : ""}`);
  }
  if (event.type === "tool_end" && event.result.isError && !process.stderr.isTTY) {
    const text = textOf(event.result);
    if (text.startsWith(DENIED)) printError(`Denied ${event.call.name}: ${text.slice(DENIED.length)}`);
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
