import { randomUUID } from "node:crypto";
import { type CallPart, type ModelRequest, modelError, type ToolDefinition } from "@keelson/core";
import type { LlamaGrammarEvaluationState, Token } from "node-llama-cpp";
import type { Adapter, Emit, Endpoint } from "../provider.js";
import { requiredTools } from "../request/reply-schema.js";
import { type Engine, withEngine } from "./engine.js";
import { fileOf, sourceOf } from "./files.js";
import { callGrammar, valueGrammar } from "./grammar.js";
import { CALL_START, historyOf } from "./history.js";
import { proseReader } from "./prose.js";
import { createSampler, type Sampler } from "./sampling.js";

/** A prompt that leaves less room than this has no use. */
const SHORTEST_REPLY = 16;
const CALL_NAME = /^\{\s*"name":\s*("(?:[^"\\]|\\.)*"),\s*"arguments":\s*/;

/** Runs a GGUF model in this process. */
export async function localAdapter({ id, options, info }: Endpoint): Promise<Adapter> {
  const file = await fileOf(sourceOf(id, options.modelsFolder));
  if (!file) {
    const advice = `Fetch it first, with downloadModel or the command: keelson download local/${id}`;
    throw modelError("invalid_request", `local/${id} has not been downloaded. ${advice}`);
  }
  const window = info.contextWindow;
  return {
    hasGrammar: true,
    discover: () => withEngine(file, window, async ({ sequence }) => ({ contextWindow: sequence.contextSize })),
    send: (request, _profile, emit) => withEngine(file, window, (engine) => reply(engine, request, emit)),
  };
}

/** The model writes freely until it opens a call. From there on a grammar holds it. */
async function reply(engine: Engine, request: ModelRequest, emit: Emit): Promise<void> {
  const { model, template, sequence } = engine;
  const { toolChoice = "auto", responseSchema } = request;
  // The template keeps its own markers apart from our text, so a file that holds one cannot end a turn.
  const { contextText, stopGenerationTriggers } = template.generateContextState({ chatHistory: historyOf(request) });
  const prompt = contextText.tokenize(model.tokenizer);
  checkFit(prompt.length, sequence.contextSize);

  const sampler = createSampler(engine, request);
  const tools = toolChoice === "auto" ? request.tools : requiredTools(request);
  const mayCall = tools.length > 0;
  let isCalling = mayCall && toolChoice !== "auto";
  let prose = "";
  if (!isCalling && responseSchema) {
    const grammar = await grammarState(engine, valueGrammar(responseSchema));
    for await (const text of sampler.continue(prompt, grammar)) emit({ type: "text_delta", text });
  } else if (!isCalling) {
    const stops = stopGenerationTriggers.map((stop) => model.detokenize(stop.tokenize(model.tokenizer), true));
    const promptEnd = model.detokenize(prompt.slice(-SHORTEST_REPLY), true);
    const reader = proseReader({ promptEnd, mayCall, stops: stops.filter(Boolean) }, emit);
    for await (const piece of sampler.continue(prompt)) {
      prose += piece;
      const ending = reader.read(piece);
      isCalling = ending === "call";
      if (ending) break;
    }
    reader.flush();
  }
  if (isCalling) {
    // The token that completed the tag may have run past it, so the reply so far is written out afresh.
    const opening = `${prose.slice(0, prose.lastIndexOf(CALL_START))}${CALL_START}\n`;
    const part = await writeCall(engine, sampler, [...prompt, ...model.tokenize(opening, true)], tools, emit);
    if (part) emit({ type: "part", part });
  }
  const usage = { inputTokens: prompt.length, outputTokens: sampler.written.length, cachedTokens: sampler.cached };
  emit({ type: "finish", stopReason: sampler.isCutOff ? "length" : isCalling ? "tool_calls" : "end", usage });
}

function checkFit(inputTokens: number, contextWindow: number): void {
  if (inputTokens + SHORTEST_REPLY <= contextWindow) return;
  const message = `The prompt has ${inputTokens} tokens, and the model's window holds ${contextWindow}.`;
  throw modelError("context_overflow", message, { inputTokens, contextWindow });
}

async function grammarState({ runtime, model }: Engine, grammar: string): Promise<LlamaGrammarEvaluationState> {
  return new runtime.LlamaGrammarEvaluationState({ model, grammar: await model.llama.createGrammar({ grammar }) });
}

/** Undefined where the reply was cut off before it named a tool. */
async function writeCall(
  engine: Engine,
  sampler: Sampler,
  tokens: Token[],
  tools: readonly ToolDefinition[],
  emit: Emit,
): Promise<CallPart | undefined> {
  const grammar = await grammarState(engine, callGrammar(tools));
  let name: string | undefined;
  let text = "";
  for await (const piece of sampler.continue(tokens, grammar)) {
    text += piece;
    const head = name === undefined && CALL_NAME.exec(text);
    if (head) name = String(JSON.parse(String(head[1])));
    if (name !== undefined) emit({ type: "tool_call_delta", name, text: head ? text.slice(head[0].length) : piece });
  }
  if (name === undefined) return undefined;
  const id = `call_${randomUUID().slice(0, 8)}`;
  if (sampler.isCutOff)
    return { type: "invalid_call", id, name, rawInput: text.replace(CALL_NAME, ""), reason: "truncated" };
  return { type: "tool_call", id, name, input: JSON.parse(text).arguments };
}
