import {
  type CallPart,
  type Extension,
  isCall,
  isToolCall,
  type Model,
  type ModelEvent,
  type ModelRequest,
} from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { plainPath } from "../turn/deed.js";
import { modelWatcher } from "./watch-model.js";

const pathOf = (call: CallPart): string | undefined =>
  call.type === "tool_call" && typeof call.input.path === "string" ? plainPath(call.input.path) : undefined;

/** Either path may be absolute. */
const isSameFile = (one = "", other = ""): boolean => `/${one}`.endsWith(`/${other}`) || other.endsWith(`/${one}`);

const isRead = ({ name }: CallPart, { tools }: ModelRequest): boolean =>
  tools.some((tool) => tool.name === name && "readOnly" in tool && tool.readOnly === true);

/** The read that must come first, if the call edits a file that no earlier call has opened. */
function readBefore(call: CallPart, { messages, tools }: ModelRequest): CallPart | undefined {
  const path = call.name === "file_edit" ? pathOf(call) : undefined;
  if (!path || !tools.some(({ name }) => name === "file_read")) return undefined;
  const opens = (other: CallPart): boolean => other.name.startsWith("file_") && isSameFile(pathOf(other), path);
  const isKnown = messages.some(({ content }) => content.filter(isToolCall).some(opens));
  return isKnown ? undefined : { type: "tool_call", id: call.id, name: "file_read", input: { path } };
}

async function* withoutBlindChanges(model: Model, request: ModelRequest): AsyncIterable<ModelEvent> {
  let hasRead = false;
  for await (const event of model.stream(request)) {
    if (event.type === "reset") hasRead = false;
    if (event.type !== "part" || !isCall(event.part)) {
      yield event;
      continue;
    }
    const call = readBefore(event.part, request) ?? event.part;
    const isKept = !hasRead || isRead(call, request) || pathOf(call) === undefined;
    const kind = isKept ? call !== event.part && "edit_made_read" : "change_dropped";
    if (kind) yield { type: "repair", kind, detail: event.part.name };
    if (isKept) yield { type: "part", part: call };
    hasRead ||= isRead(call, request);
  }
}

/**
 * A small model edits a file that it has not seen, or reads a value and in the same reply writes down a guess at it.
 * Refused, it tends to act out the rest in words. So only the read reaches the log, and the model goes on from there.
 */
export function blindChange(profileOf: ProfileOf): Extension {
  const watched = modelWatcher(withoutBlindChanges);
  return {
    name: "blind-change",
    beforeStep: (context) =>
      profileOf(context).supervise ? { options: { model: watched(context.model) } } : undefined,
  };
}
