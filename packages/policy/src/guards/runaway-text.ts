import { type Extension, type Model, type ModelEvent, type ModelRequest, modelError } from "@keelson/core";
import { caveatsOn } from "../gates/verification.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { nudge } from "../turn/nudge.js";
import { remarksOf, turnOf } from "../turn/turn.js";
import { endsInRepeats, watchText } from "./repetition.js";
import { modelWatcher } from "./watch-model.js";

const NAME = "runaway-text";
const REASON = "The model repeated the same text without end.";
/** The cause of the error that breaks off a reply. */
const RUNAWAY = Symbol(NAME);

/** Characters of unbroken repetition. An answer or a file may repeat itself on purpose, so they get more room. */
const SPANS = { reasoning: 6000, text: 16_000, call: 64_000, atOutputLimit: 1000 };

async function* watchedStream(model: Model, request: ModelRequest): AsyncIterable<ModelEvent> {
  const watchers = () => ({
    reasoning_delta: watchText(SPANS.reasoning),
    text_delta: watchText(SPANS.text),
    tool_call_delta: watchText(SPANS.call),
  });
  let watching = watchers();

  function runsAway(event: ModelEvent): boolean {
    if (event.type === "reset") watching = watchers();
    if (event.type === "text_delta" || event.type === "reasoning_delta" || event.type === "tool_call_delta") {
      return watching[event.type].add(event.text);
    }
    if (event.type !== "finish" || event.stopReason !== "length") return false;
    return [watching.text_delta, watching.reasoning_delta].some(({ tail }) =>
      endsInRepeats(tail(), SPANS.atOutputLimit),
    );
  }

  // Leaving the loop closes the provider's stream, and with it the request.
  for await (const event of model.stream(request)) {
    if (runsAway(event)) throw modelError("server", REASON, { cause: RUNAWAY, retryable: false });
    yield event;
  }
}

/** Breaks off a reply that repeats without end. None of it reaches the log, where it would invite more of the same. */
export function runawayText(profileOf: ProfileOf): Extension {
  const watched = modelWatcher(watchedStream);
  return {
    name: NAME,
    beforeStep({ log, model }) {
      const turn = turnOf(log);
      if (remarksOf(turn, NAME).at(-1)?.type !== "note") return { options: { model: watched(model) } };
      return { stop: { outcome: "stuck", reason: REASON, caveats: caveatsOn(turn) } };
    },
    onModelError(error, context) {
      if (error.cause !== RUNAWAY) return;
      const turn = turnOf(context.log);
      // This hook cannot end a run, so it leaves a note on which `beforeStep` does.
      if (remarksOf(turn, NAME).length >= profileOf(context).retries.reply) {
        return { retry: true, entries: [{ type: "note", key: "gave_up" }] };
      }
      return {
        retry: true,
        entries: [nudge(turn, "Your reply kept repeating itself, and was dropped. Try again, briefly.")],
      };
    },
  };
}
