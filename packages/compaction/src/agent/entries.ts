import type { NewEntry, ViewItem } from "@keelson/core";
import type { Compacted } from "../stages/pipeline.js";
import { COMPACTION, SUMMARY_PIN, UNLOGGED } from "../summary/memory.js";
import { cutNote } from "./records.js";

/** The entries that turn `view` into the compacted one, and the note that records it. */
export function entriesFor(view: readonly ViewItem[], { draft, report, summaryWait }: Compacted): NewEntry[] {
  const { usage, summaryFailure: _failure, ...figures } = report;
  if (report.stages.length === 0 && !usage) return [];

  const staying = new Map(draft.items.map((item) => [item.id, item]));
  const entries: NewEntry[] = [];
  let range: Extract<NewEntry, { type: "replacement" }> | undefined;
  let lastRange = range;
  for (const { id, message } of view) {
    const after = staying.get(id);
    if (after) range = undefined;
    else if (range) range.to = id;
    else {
      range = { type: "replacement", origin: COMPACTION, from: id, to: id };
      lastRange = range;
      entries.push(range);
    }
    after?.message.content.forEach((part, index) => {
      if (part === message.content[index]) return;
      entries.push({ type: "part_replacement", origin: COMPACTION, target: id, index, part });
    });
  }

  const note = staying.get(UNLOGGED);
  const isSummarized = !!note && report.stages.includes("summary");
  if (note && lastRange)
    Object.assign(lastRange, { pin: SUMMARY_PIN, message: note.message }, isSummarized && { usage });
  const data = { ...figures, summaryWait, memory: lastRange && draft.memory };
  return [...entries, cutNote(data, isSummarized ? undefined : usage)];
}
