import type { ModelOptions } from "../provider.js";
import type { ProbeReport } from "./report.js";

/**
 * Tries a model's server with three small requests: the connection, the window, native tool calls, the reasoning
 * field and the optional parameters. A server that fails is a report, and only a wrong name or a cancel rejects.
 */
export async function probeEndpoint(
  spec: string,
  options: ModelOptions & { signal?: AbortSignal } = {},
): Promise<ProbeReport> {
  return (await import("./probe.js")).probe(spec, options);
}
