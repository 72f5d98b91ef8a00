import type { AgentContext, Log, ToolDefinition } from "@keelson/core";
import { ASSUMED_WINDOW } from "../budgets.js";
import { type Count, countFrom } from "../tokens/calibration.js";
import { itemTokens, sum, toolTokens } from "../tokens/estimate.js";
import { textTokens } from "../tokens/text.js";
import { type Learned, recordsOf } from "./records.js";

/** The size of the next request, and of the window that it must fit. */
export interface Measure extends Count {
  /** The estimated tokens of the instructions and tools. */
  overhead: number;
  tools: readonly ToolDefinition[];
  contextWindow: number;
  /** False while the window is only assumed or guessed. */
  isWindowKnown: boolean;
  learned?: Learned;
}

/** What only sharpens the count. After a restart, the next reply supplies it again. */
interface Gauge {
  model: string;
  learned?: Learned;
  staleFigure?: number;
  scale: number;
  instructions: string;
  instructionTokens: number;
  /** The overhead of the anchor's request, which tools loaded since then have changed. */
  anchor?: { id: number; overhead: number };
  overhead?: number;
  tools?: readonly ToolDefinition[];
}

const gauges = new WeakMap<Log, Gauge>();

/** It starts afresh when what it was calibrated on no longer holds. */
function gaugeFor(log: Log, basis: Pick<Gauge, "model" | "learned" | "staleFigure">): Gauge {
  const { model, learned, staleFigure } = basis;
  const known = gauges.get(log);
  if (known?.model === model && known.learned === learned && known.staleFigure === staleFigure) return known;
  const gauge = { ...basis, scale: learned?.scale ?? 1, instructions: "", instructionTokens: 0, tools: known?.tools };
  gauges.set(log, gauge);
  return gauge;
}

/** Outside a step, the tools are taken to be those that the last step offered. */
export function measure(context: AgentContext, offered?: readonly ToolDefinition[]): Measure {
  const { log, model, instructions } = context;
  const records = recordsOf(log);
  const declared = model.info.contextWindow;
  const lesson = records.learned.get(model.id);
  const learned = lesson && (declared === lesson.declared || declared === lesson.contextWindow) ? lesson : undefined;

  const gauge = gaugeFor(log, { model: model.id, learned, staleFigure: records.staleFigure });
  if (gauge.instructions !== instructions) {
    Object.assign(gauge, { instructions, instructionTokens: textTokens(instructions) });
  }
  gauge.tools = offered ?? gauge.tools;
  const tools = gauge.tools ?? context.tools;
  const overhead = gauge.instructionTokens + sum(tools, toolTokens);
  const estimate = overhead + itemTokens(log.view);

  const { anchor } = records;
  const position = anchor?.model === model.id ? log.view.findLastIndex(({ id }) => id === anchor.id) : -1;
  let counted: Parameters<typeof countFrom>[2];
  if (anchor && position >= 0) {
    if (gauge.anchor?.id !== anchor.id) gauge.anchor = { id: anchor.id, overhead: gauge.overhead ?? overhead };
    const added = itemTokens(log.view.slice(position)) + overhead - gauge.anchor.overhead;
    counted = { reported: anchor.reported, estimate: estimate - added };
  }
  const count = countFrom(estimate, gauge.scale, counted);
  Object.assign(gauge, { overhead, scale: count.scale });

  const retryWindow = records.overflows > 0 ? learned?.retryWindow : undefined;
  return {
    ...count,
    overhead,
    tools,
    learned,
    contextWindow: retryWindow ?? learned?.contextWindow ?? (declared || ASSUMED_WINDOW),
    isWindowKnown: learned ? !learned.isGuess : !!declared,
  };
}
