import type { Extension } from "@keelson/core";
import { usageError } from "../exit.js";
import { collector, USUAL_COLLECTOR } from "../settings/keys/tracing.js";
import type { Setup } from "../setup.js";
import { checkEndpoint } from "./permissions.js";

/** OpenTelemetry's own variables: one names the whole address, and the other its base. */
function endpointInEnvironment(): string | undefined {
  const { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: whole, OTEL_EXPORTER_OTLP_ENDPOINT: base } = process.env;
  const endpoint = whole || (base && `${base.replace(/\/$/, "")}/v1/traces`);
  if (!endpoint || collector.safeParse(endpoint).success) return endpoint || undefined;
  throw usageError(
    `The OTLP endpoint in the environment is "${whole || base}". Give a URL such as ${USUAL_COLLECTOR}.`,
  );
}

export async function tracingFor(setup: Setup): Promise<Extension[]> {
  if (!setup.settings.tracing?.enabled) return [];
  const { endpoint = endpointInEnvironment() ?? USUAL_COLLECTOR, captureContent } = setup.settings.tracing;
  checkEndpoint(setup, endpoint);
  const { otlpTracing } = await import("@keelson/tracing");
  const extension = await otlpTracing({
    endpoint,
    captureContent,
    serviceName: process.env.OTEL_SERVICE_NAME || undefined,
  });
  // The run is over when spans are sent, so its own listeners would not show the warning.
  return [
    { ...extension, afterRun: (result, context) => extension.afterRun?.(result, { ...context, warn: setup.warn }) },
  ];
}
