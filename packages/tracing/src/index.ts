export { type OtlpOptions, otlpTracing } from "./otlp.js";
export { type TracingOptions, tracing } from "./tracing.js";
