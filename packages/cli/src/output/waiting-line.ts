import type { AgentEvent } from "@keelson/core";

const ERASE_LINE = "\r\x1b[K";

/**
 * Shows on a terminal how far a reply has come, since a model on a CPU takes minutes over one. Any other event erases
 * the line, so that it can be printed in its place.
 */
export function waitingLine(stream: Pick<NodeJS.WriteStream, "isTTY" | "write">): (event: AgentEvent) => void {
  let written = 0;

  function wordsFor(event: AgentEvent): string {
    switch (event.type) {
      case "step_start":
        written = 0;
        return "Waiting for the model…";
      case "reasoning_delta":
      case "text_delta":
      case "tool_call_delta":
        written += event.text.length;
        return `Writing… ${written} characters`;
      default:
        return "";
    }
  }
  return (event) => {
    if (stream.isTTY) stream.write(ERASE_LINE + wordsFor(event));
  };
}
