import { type Extension, errorMessage } from "@keelson/core";
import { type TracingOptions, tracing } from "./tracing.js";

/** The argument of {@link otlpTracing}. */
export interface OtlpOptions extends Omit<TracingOptions, "tracerProvider"> {
  /** The collector, such as `http://localhost:4318`. Where it has no path, `/v1/traces` is added. */
  endpoint: string;
  /** Sent with each batch, beside those in `OTEL_EXPORTER_OTLP_HEADERS`. */
  headers?: Record<string, string>;
  /** The default is `keelson`. */
  serviceName?: string;
}

/** A collector that is down holds up the next run, or the end of the program, for no longer than this. */
const EXPORT_TIMEOUT_MS = 2000;

/**
 * As {@link tracing}, for a program with no OpenTelemetry setup of its own. It sends the spans to a collector over
 * OTLP/HTTP, and registers nothing globally. A collector that is down costs one warning. It serves one agent.
 */
export async function otlpTracing({
  endpoint,
  headers,
  serviceName = "keelson",
  ...options
}: OtlpOptions): Promise<Extension> {
  const url = new URL(endpoint);
  if (url.pathname === "/") url.pathname = "/v1/traces";
  const [{ BasicTracerProvider, BatchSpanProcessor }, { resourceFromAttributes }, { OTLPTraceExporter }] =
    await Promise.all([
      import("@opentelemetry/sdk-trace-base"),
      import("@opentelemetry/resources"),
      import("@opentelemetry/exporter-trace-otlp-proto"),
    ]);
  const exporter = new OTLPTraceExporter({ url: url.href, headers, timeoutMillis: EXPORT_TIMEOUT_MS });
  const tracerProvider = new BasicTracerProvider({
    resource: resourceFromAttributes({ "service.name": serviceName }),
    spanProcessors: [new BatchSpanProcessor(exporter)],
  });
  let hasWarned = false;

  return {
    ...tracing({ ...options, tracerProvider }),
    async afterRun(_result, { warn }) {
      await tracerProvider.forceFlush().catch((errors) => {
        const [cause] = [errors].flat();
        if (!hasWarned) warn(`Traces could not be sent to ${url.origin}: ${errorMessage(cause) || cause.code}`);
        hasWarned = true;
      });
    },
    // Nobody is left to warn, and lost spans must not fail work that is done.
    dispose: async () => void (await Promise.allSettled([tracerProvider.shutdown()])),
  };
}
