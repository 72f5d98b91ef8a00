import { belongsIn, isBlank, isCall, isToolResult } from "./inspect.js";
import type { Message } from "./message.js";

/** One way in which a history would be refused by a strict server. */
export interface HistoryIssue {
  code:
    | "empty_content"
    | "misplaced_part"
    | "missing_id"
    | "duplicate_id"
    | "reused_id"
    | "unanswered_call"
    | "orphan_result";
  /** The position of the message at fault. */
  index: number;
  callId?: string;
}

/**
 * Lists what is wrong with a history. In a valid one, no message is empty, every call has an id of its own, and
 * each call is answered exactly once by the tool messages that directly follow it.
 */
export function validateMessages(messages: readonly Message[]): HistoryIssue[] {
  const issues: HistoryIssue[] = [];
  const firstUse = new Map<string, number>();
  const open = new Map<string, number>();

  const closeBatch = (): void => {
    for (const [callId, index] of open) issues.push({ code: "unanswered_call", index, callId });
    open.clear();
  };

  const openCall = (callId: string, index: number): void => {
    const earlier = firstUse.get(callId);
    if (callId === "") issues.push({ code: "missing_id", index });
    else if (earlier === undefined) firstUse.set(callId, index);
    else issues.push({ code: open.has(callId) ? "duplicate_id" : "reused_id", index, callId });
    open.set(callId, index);
  };

  for (const [index, { role, content }] of messages.entries()) {
    if (role !== "tool" && open.size > 0) closeBatch();
    if (content.length === 0 || content.some(isBlank)) issues.push({ code: "empty_content", index });
    for (const part of content) {
      if (!belongsIn(role, part)) issues.push({ code: "misplaced_part", index });
      else if (isCall(part)) openCall(part.id, index);
      else if (isToolResult(part) && !open.delete(part.callId)) {
        issues.push({ code: "orphan_result", index, callId: part.callId });
      }
    }
  }
  closeBatch();
  return issues;
}
