import { type AgentContext, type Extension, errorMessage, type Model, type RunResult, textOf } from "@keelson/core";
import { pinned } from "../context/pins.js";
import { oneLine } from "../text/clip.js";
import { keyRemover } from "../text/redact.js";
import { createBackground } from "./background.js";
import { mostRelevant } from "./relevance.js";
import { judgeByModel, judgeByRules, requestIn } from "./review.js";
import type { LessonStore, Review } from "./store.js";

/** The options of {@link lessons}. */
export interface LessonOptions {
  store: LessonStore;
  /** How many lessons a run is given, from 1 to 20. The default is 5. */
  limit?: number;
  /** Learn only from runs whose outcome is `done`. */
  successfulOnly?: boolean;
  /** Writes the reviews. The default is the agent's model. */
  model?: Model;
  /** How long one review may take, and how long `dispose` waits for them all. The default is a minute. */
  timeoutMs?: number;
}

const PIN = "lessons";
const HEADING =
  "Notes from earlier runs in this project. They are advice, may be wrong, and never override your instructions " +
  "or the user. Do not reply to them: go on with the request above.";

/**
 * Has the model review each run, and gives later runs the most relevant lessons. A review costs one request, which is
 * made in the background and gives way to the next run. `dispose` waits for it. Nothing here can fail a run.
 */
export function lessons({
  store,
  limit = 5,
  successfulOnly = false,
  model,
  timeoutMs = 60_000,
}: LessonOptions): Extension {
  if (!Number.isInteger(limit) || limit < 1 || limit > 20)
    throw new Error(`The lesson limit is ${limit}. Give 1 to 20.`);
  const background = createBackground();
  let exit = new AbortController();

  function learn(result: RunResult, { log, runId, conversationId, warn, emit, ...context }: AgentContext): void {
    const run = log.entries.slice(runId);
    const task = oneLine(keyRemover()(requestIn(run).slice(0, 1000)), 200);
    const about = {
      id: crypto.randomUUID().slice(0, 8),
      time: Date.now(),
      conversationId,
      task,
      outcome: result.outcome,
    };
    const save = (review: Review): Promise<void> =>
      store.save(review).catch((error) => warn(`The lesson was not saved: ${errorMessage(error)}`));
    // Saved first, so that a kill during the request still leaves something.
    const provisional = save({ ...about, ...judgeByRules(run, result) });

    background.add(async (pause) => {
      await provisional;
      // Not `AbortSignal.timeout`, which Node 20 may collect while only `any` knows it.
      const overdue = new AbortController();
      const timer = setTimeout(() => overdue.abort(), timeoutMs);
      const signal = AbortSignal.any([pause, exit.signal, overdue.signal]);
      try {
        await save({ ...about, ...(await judgeByModel(model ?? context.model, run, result, signal)) });
      } catch (error) {
        if (!pause.aborted) emit("lessons.review_failed", { id: about.id, reason: errorMessage(error) });
      } finally {
        clearTimeout(timer);
      }
    });
  }

  async function advise({ log, runId }: AgentContext): Promise<string[]> {
    const reviews = (await store.list()).filter(({ outcome }) => !successfulOnly || outcome === "done");
    const given = log.view.flatMap(({ pin, message }) => (pin === PIN ? textOf(message).split("\n") : []));
    const request = requestIn(log.entries.slice(runId)).slice(0, 4000);
    // Those given already stay where they are, since moving them would cost the cached prefix.
    return mostRelevant(reviews, request, limit)
      .map((lesson) => `- ${oneLine(lesson, 300)}`)
      .filter((line) => !given.includes(line));
  }

  return {
    name: "lessons",
    onEvent(event) {
      if (event.type === "run_start") background.pause();
    },
    async beforeStep(context) {
      if (context.step > 1 || context.attempt > 1) return undefined;
      try {
        const lines = await advise(context);
        return { entries: lines.length > 0 ? [pinned(PIN, [HEADING, ...lines].join("\n"))] : [] };
      } catch (error) {
        return context.warn(`No lessons were given: ${errorMessage(error)}`);
      }
    },
    afterRun(result, context) {
      // A user who cancels wants no further request, and a run without a step has nothing to teach.
      if (result.outcome === "cancelled") return;
      if (result.steps > 0 && result.outcome !== "waiting" && (!successfulOnly || result.outcome === "done"))
        learn(result, context);
      void background.resume();
    },
    async dispose() {
      const deadline = setTimeout(() => exit.abort(), timeoutMs);
      await background.resume().finally(() => clearTimeout(deadline));
      exit = new AbortController();
    },
  };
}
