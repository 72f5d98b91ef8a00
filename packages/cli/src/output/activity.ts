import { type AgentEvent, type CallPart, textOf } from "@keelson/core";

const WIDTH = 70;

function firstLine(text: string): string {
  const characters = Array.from(
    text
      .trimStart()
      .slice(0, WIDTH * 4)
      .split("\n")[0] ?? "",
  );
  return characters.length > WIDTH ? `${characters.slice(0, WIDTH - 1).join("")}…` : characters.join("");
}

/** A call's first text argument is its subject: the path, the pattern or the command. */
function subjectOf(call: CallPart): string {
  const subject = call.type === "tool_call" && Object.values(call.input).find((value) => typeof value === "string");
  return subject ? ` ${firstLine(subject)}` : "";
}

/** One line for an event that someone who watches a run would want to see. */
export function activityLine(event: AgentEvent): string | undefined {
  switch (event.type) {
    case "tool_end": {
      const { call, result } = event;
      const outcome = firstLine(result.details?.summary ?? textOf(result));
      return `${result.isError ? "✗" : "✓"} ${call.name}${subjectOf(call)}${outcome && ` → ${outcome}`}`;
    }
    case "reset":
      return event.retry && `Trying again: ${event.reason}`;
    case "warning":
      return `Warning: ${event.text}`;
    default:
      return undefined;
  }
}
