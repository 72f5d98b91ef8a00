import type { Document } from "../model/document.js";
import type { PivotQuery, PivotResult } from "./query.js";

/**
 * Filters, groups and aggregates a list of objects, or a table of a document. It rejects with an error that
 * names the row, if a value is not the number or the date that the query needs.
 */
export async function pivot(source: Document | readonly unknown[], query: PivotQuery): Promise<PivotResult> {
  const { computePivot } = await import("./compute.js");
  if (!("blocks" in source)) return computePivot([(await import("@keelson/tables")).recordGrid(source)], query);
  return computePivot((await import("../render/grids.js")).gridsOf(source.blocks), query, source.warnings);
}
