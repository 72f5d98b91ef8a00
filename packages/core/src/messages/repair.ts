import { createIdClaims } from "./call-ids.js";
import { belongsIn, isBlank, isCall, isToolResult } from "./inspect.js";
import type { CallPart, ContentPart, Message, Part, ToolResultPart } from "./message.js";
import { validateMessages } from "./validate.js";

/** A call, and the result found for it so far. */
interface Slot {
  call: CallPart;
  result?: ToolResultPart;
}

/**
 * Turns any history into a valid one without losing text. A result moves up to its call, a call with no result gets
 * an error, a result with no call becomes plain text, and a repeated id is renamed. Messages that need no change
 * keep their identity.
 */
export function repairMessages(messages: readonly Message[]): Message[] {
  if (validateMessages(messages).length === 0) return [...messages];

  const claimId = createIdClaims();
  /** The unanswered calls of the latest message that used each id. */
  const waiting = new Map<string, Slot[]>();
  const turns: { message: Message; slots: Slot[] }[] = [];

  for (const message of messages) {
    const slots: Slot[] = [];
    const idsHere = new Set<string>();

    const place = (part: Part): Part[] => {
      if (isCall(part) && message.role === "assistant") {
        const id = claimId(part.id);
        const slot = { call: id === part.id ? part : { ...part, id } };
        slots.push(slot);
        if (idsHere.has(part.id)) waiting.get(part.id)?.push(slot);
        else waiting.set(part.id, [slot]);
        idsHere.add(part.id);
        return [slot.call];
      }
      const answered = isToolResult(part) && waiting.get(part.callId)?.shift();
      if (answered) {
        answered.result = part.callId === answered.call.id ? part : { ...part, callId: answered.call.id };
        return [];
      }
      return belongsIn(message.role, part) && !isToolResult(part) ? [part] : asPlainContent(part);
    };

    const content = message.content.flatMap(place).filter((part) => !isBlank(part));
    if (content.length === 0) continue;
    const role = message.role === "tool" ? "user" : message.role;
    const unchanged = role === message.role && sameItems(content, message.content);
    turns.push({ message: unchanged ? message : { role, content }, slots });
  }

  const original = new Map(messages.filter(isLoneResult).map((message) => [message.content[0], message]));
  const answer = ({ call, result = missingResult(call) }: Slot): Message =>
    original.get(result) ?? { role: "tool", content: [result] };
  return turns.flatMap(({ message, slots }) => [message, ...slots.map(answer)]);
}

/** The answer to a call whose result was never recorded, as after a crash. */
export function missingResult({ id, name }: CallPart): ToolResultPart {
  const text =
    "Outcome unknown: the run was interrupted before this call's result was recorded. " +
    "It may or may not have taken effect, so check before you repeat it.";
  return { type: "tool_result", callId: id, name, content: [{ type: "text", text }], isError: true };
}

function asPlainContent(part: Part): ContentPart[] {
  switch (part.type) {
    case "tool_result":
      return [{ type: "text", text: `[${part.isError ? "Error from" : "Result of"} ${part.name}]` }, ...part.content];
    case "tool_call":
      return [{ type: "text", text: `[Call to ${part.name}] ${JSON.stringify(part.input)}` }];
    case "invalid_call":
      return [{ type: "text", text: `[Call to ${part.name}] ${part.rawInput}` }];
    case "reasoning":
      return [{ type: "text", text: part.text }];
    default:
      return [part];
  }
}

const isLoneResult = ({ role, content }: Message): boolean => role === "tool" && content.length === 1;

const sameItems = (a: readonly Part[], b: readonly Part[]): boolean =>
  a.length === b.length && a.every((part, index) => part === b[index]);
