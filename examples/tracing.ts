import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { tracing } from "@keelson/tracing";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";

const exporter = new InMemorySpanExporter();
const tracerProvider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });

const model = scriptedModel([{ text: "Hello.", usage: { inputTokens: 12, outputTokens: 2 } }]);
const agent = createAgent({ model, extensions: [tracing({ tracerProvider })] });
await agent.run("Say hello.").result;
await agent.dispose();

for (const { name, attributes } of exporter.getFinishedSpans()) {
  console.log(name, attributes["gen_ai.usage.input_tokens"]); // chat model 12, then invoke_agent keelson 12
}
