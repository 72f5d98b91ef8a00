import type { Emit } from "../provider.js";
import { CALL_START } from "./history.js";

const THOUGHT_START = "<think>";
const THOUGHT_END = "</think>";

/** Reads the part of a reply that comes before a call. */
export interface ProseReader {
  /** Says so once the prose is over, because a call begins or the turn ends. */
  read(piece: string): "call" | "end" | undefined;
  /** Lets out what was held back as the possible start of a marker. */
  flush(): void;
}

interface ProseOptions {
  /** The end of the prompt, where a template may have opened a thought. */
  promptEnd: string;
  mayCall: boolean;
  /** The texts with which this model's template ends a turn. */
  stops: readonly string[];
}

export function proseReader({ promptEnd, mayCall, stops }: ProseOptions, emit: Emit): ProseReader {
  let isThinking = promptEnd.trimEnd().endsWith(THOUGHT_START);
  let hasSpoken = false;
  let isQuoting = false;
  let held = "";

  function release(length: number): void {
    const text = hasSpoken || isThinking ? held.slice(0, length) : held.slice(0, length).trimStart();
    held = held.slice(length);
    if (!text) return;
    emit({ type: isThinking ? "reasoning_delta" : "text_delta", text });
    if (isThinking) return;
    hasSpoken = true;
    // One backtick opens a quotation and three open a fence, so an odd count means that one is open.
    if (text.split("`").length % 2 === 0) isQuoting = !isQuoting;
  }

  function read(piece: string): "call" | "end" | undefined {
    held += piece;
    const markers = [...stops, ...(isThinking ? [THOUGHT_END] : [THOUGHT_START, CALL_START])];
    const [marker] = markers.filter((each) => held.includes(each)).sort((a, b) => held.indexOf(a) - held.indexOf(b));
    if (!marker) return void release(held.length - Math.max(...markers.map((each) => overlap(held, each))));

    release(held.indexOf(marker));
    const isMereText = marker === CALL_START ? isQuoting || !mayCall : marker === THOUGHT_START && hasSpoken;
    if (isMereText) release(marker.length);
    else if (marker === THOUGHT_START || marker === THOUGHT_END) {
      isThinking = marker === THOUGHT_START;
      held = held.slice(marker.length);
    } else {
      held = "";
      return marker === CALL_START ? "call" : "end";
    }
    return read("");
  }

  return { read, flush: () => release(held.length) };
}

/** How much of the marker's start is at the end of the text. */
function overlap(text: string, marker: string): number {
  let length = Math.min(text.length, marker.length - 1);
  while (length > 0 && !text.endsWith(marker.slice(0, length))) length--;
  return length;
}
