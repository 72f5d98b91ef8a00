import type { ToolCallPart } from "../messages/message.js";
import type { Access } from "./access.js";

/** Something that only the user can decide. */
export type AskRequest =
  | {
      type: "approval";
      call: ToolCallPart;
      access?: Access;
      reason: string;
      /** The exact change as a unified diff, where the tool can show one. */
      preview?: string;
      /** What the answer `always` would allow from now on. Where it is absent, do not offer that answer. */
      always?: string;
    }
  | { type: "question"; question: string; options?: string[] }
  | { type: "plan"; plan: string };

/** The user's decision. */
export interface Answer {
  decision: "yes" | "always" | "no";
  /** The answer to a question, the reason for a refusal, or the changes that a refused plan needs. */
  text?: string;
}

/** How the app puts a request to its user. The signal aborts when the answer is no longer needed. */
export type Ask = (request: AskRequest, options: { signal: AbortSignal }) => Promise<Answer>;

/** Under `ask: "later"`, the answer to a request that cannot be taken up again by another process. */
export const cannotWait: Ask = async () => ({
  decision: "no",
  text: "The user answers later, and work that is under way cannot wait for that. Say what you need in your answer.",
});

/** Fails closed where the app has no way to ask. */
export const nobodyToAsk: Ask = async () => ({ decision: "no", text: "Nobody can be asked in this run." });
