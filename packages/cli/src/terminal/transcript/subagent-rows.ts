import type { AgentEvent, Outcome } from "@keelson/core";
import { type Row, stacked } from "../text/layout.js";
import { count } from "../text/quantities.js";
import { style } from "../text/style.js";
import { oneLine } from "../text/untrusted.js";
import { headline } from "./call-rows.js";

type Custom = Extract<AgentEvent, { type: "custom" }>;

/** One live line for each subagent at work, which says how far it is. */
export class SubagentRows {
  private readonly working = new Map<string, { calls: number; latest?: string }>();

  get isEmpty(): boolean {
    return this.working.size === 0;
  }

  /** Returns the finished row of a subagent that has ended. */
  onEvent({ name, data }: Custom): Row | undefined {
    if (!name.startsWith("subagent.")) return undefined;
    const { id, text, outcome } = data as { id: string; text?: string; outcome?: Outcome };
    const known = this.working.get(id);
    if (name === "subagent.started") this.working.set(id, { calls: 0 });
    if (!known) return undefined;
    if (name === "subagent.progress") this.working.set(id, { calls: known.calls + 1, latest: text });
    if (name !== "subagent.ended") return undefined;
    this.working.delete(id);
    const mark = outcome === "done" ? style.green("✓") : style.red("✗");
    return headline(mark, style.bold(oneLine(id)), `${outcome} after ${count(known.calls, "call")}`);
  }

  live(spinner: string): Row {
    return stacked(
      ...[...this.working].map(([id, { calls, latest }]) =>
        headline(spinner, style.bold(oneLine(id)), latest && `${count(calls, "call")} · ${latest}`),
      ),
    );
  }

  clear(): void {
    this.working.clear();
  }
}
