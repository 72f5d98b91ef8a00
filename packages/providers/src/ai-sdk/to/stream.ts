import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { isCall, type ModelEvent, modelError, type Reply } from "@keelson/core";
import { contentOf, endingOf, metadataOf } from "./reply.js";
import type { Carried } from "./request.js";

type Kind = "text" | "reasoning";

export interface StreamWriter {
  add(event: ModelEvent): void;
  end(reply: Reply): void;
}

/**
 * Writes a reply as the SDK's stream parts. Calls wait for the end, since the SDK runs a call as soon as it sees one
 * and the reply may yet be void. So does text, if `holdsText`.
 */
export function streamWriter(write: (part: LanguageModelV3StreamPart) => void, holdsText: boolean): StreamWriter {
  let open: { kind: Kind; id: string } | undefined;
  let blocks = 0;
  let hasShownText = false;

  function close(carried: Carried = {}): void {
    if (open) write({ type: `${open.kind}-end`, id: open.id, ...metadataOf(carried) });
    open = undefined;
  }

  function extend(kind: Kind, delta: string): void {
    if (open?.kind !== kind) {
      close();
      open = { kind, id: String(blocks++) };
      write({ type: `${kind}-start`, id: open.id });
    }
    if (delta) write({ type: `${kind}-delta`, id: open.id, delta });
    hasShownText ||= kind === "text" && delta.trim() !== "";
  }

  function whole(kind: Kind, text: string, carried: Carried): void {
    close();
    extend(kind, text);
    close(carried);
  }

  return {
    add(event) {
      if (event.type === "reasoning_delta") extend("reasoning", event.text);
      else if (event.type === "part_end") close({ vendor: event.vendor });
      else if (event.type === "text_delta") holdsText ? close() : extend("text", event.text);
      else if (event.type === "reset") {
        // The SDK cannot take text back, so a second try would be joined to the first.
        if (event.retry && hasShownText) throw modelError("network", event.reason, { retryable: false });
        close();
      } else if (event.type === "part") {
        const { part } = event;
        if (part.type === "opaque") whole("reasoning", "", { opaque: part });
        else if (part.type === "reasoning" || (part.type === "text" && !holdsText)) {
          whole(part.type, part.text, { vendor: part.vendor });
        }
      }
    },
    end(reply) {
      close();
      for (const part of reply.message.content) {
        if (part.type === "text" && holdsText) whole("text", part.text, { vendor: part.vendor });
        if (!isCall(part) && part.type !== "image" && part.type !== "file") continue;
        for (const content of contentOf(part)) write(content as LanguageModelV3StreamPart);
      }
      write({ type: "finish", ...endingOf(reply) });
    },
  };
}
