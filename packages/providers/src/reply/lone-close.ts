import { extractCalls } from "../text-calls/extract.js";
import { followQuoting } from "../text-calls/quoting.js";
import type { Tools } from "./calls.js";

const TAG = "</think>";
/** After this many that were only mentioned, the reply is about the tag. It also keeps the work linear. */
const MOST_MENTIONS = 8;

/**
 * Some templates open the think block in the prompt, so that only its end tag is streamed. The watcher takes each
 * piece of the answer, and returns the two halves of all the text so far once such a tag has come.
 */
export function watchLoneClose(tools: Tools): (text: string) => { reasoning: string; answer: string } | undefined {
  let said = "";
  let tail = "";
  let mentions = 0;

  return (text) => {
    if (mentions >= MOST_MENTIONS) return undefined;
    said += text;
    if (!tail && !text.includes("<")) return undefined;
    const recent = tail + text;
    const offset = said.length - recent.length;
    let at = recent.indexOf(TAG);
    // The character after the tag is part of the evidence, so a tag at the very end waits for the next piece.
    for (; at >= 0 && at + TAG.length < recent.length; at = recent.indexOf(TAG, at + 1)) {
      const [reasoning, answer] = [said.slice(0, offset + at), said.slice(offset + at + TAG.length)];
      if (endsReasoning(reasoning, answer, tools)) return { reasoning, answer };
      if (++mentions >= MOST_MENTIONS) break;
    }
    const last = recent.lastIndexOf("<");
    tail = last >= 0 && TAG.startsWith(recent.slice(last)) ? recent.slice(last) : "";
    return undefined;
  };
}

function endsReasoning(before: string, after: string, tools: Tools): boolean {
  const isInSentence = /(?:(?<![.!?]) |["'(“‘])$/.test(before) && !/^[\r\n]/.test(after);
  if (isInSentence || before.includes("<think>")) return false;
  const quoting = followQuoting();
  quoting.read(before);
  const lastCall = extractCalls({ text: before, tools, wasCut: true }).at(-1)?.calls.at(-1);
  const isInArguments = lastCall?.type === "invalid_call" && lastCall.reason === "truncated";
  return !quoting.isInside() && !isInArguments;
}
