import { type GenerateContentParameters, GoogleGenAI } from "@google/genai";
import type { ModelRequest, ToolChoice, ToolDefinition } from "@keelson/core";
import { GEMINI, type GeminiHistory, toGemini } from "../../convert/gemini.js";
import { withoutVersion } from "../../http/url.js";
import type { JsonObject } from "../../json.js";
import type { Profile } from "../../profiles/profile.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { withParameters } from "../parameters.js";
import { PLACEHOLDER_KEY, sendWithSdk } from "../sdk.js";
import { ownSignatures } from "../signatures.js";
import { readGeminiReply } from "./reply.js";
import { geminiSchema } from "./schema.js";

/** Google's documented stand-in for the signature of a call that this model did not make. */
const FOREIGN_CALL = "skip_thought_signature_validator";
const BUDGETS = { none: 0, minimal: 512, low: 2048, medium: 8192, high: 24_576 };

/** Gemini's `generateContent`. */
export function geminiAdapter({ id, baseUrl, transport, key }: Endpoint): Adapter {
  const signed = ownSignatures(GEMINI, id);
  return {
    dialect: GEMINI,
    carries: { pdf: true },
    settings,
    async send(request, profile, emit) {
      const { systemInstruction, contents } = toGemini(request.messages.map((message) => signed(message, profile)));
      const tools = request.tools.length > 0 ? [{ functionDeclarations: request.tools.map(declarationOf) }] : undefined;
      const config = withParameters({ systemInstruction, tools, ...settings(request, profile) }, profile);
      const parameters: GenerateContentParameters = { model: id, contents: contents.map(withSignature), config };
      const response = await sendWithSdk(transport, { "x-goog-api-key": await key() }, request.signal, (fetch) => {
        const httpOptions = { baseUrl: withoutVersion(baseUrl), fetch };
        return new GoogleGenAI({ apiKey: PLACEHOLDER_KEY, vertexai: false, httpOptions }).models.generateContentStream(
          parameters,
        );
      });
      await readGeminiReply(response, id, emit);
    },
  };
}

function settings(request: ModelRequest, { thinking }: Profile): JsonObject {
  const { reasoningEffort: effort, maxOutputTokens, temperature, tools, toolChoice } = request;
  const amount =
    effort &&
    (thinking === "level"
      ? { thinkingLevel: (effort === "none" ? "minimal" : effort).toUpperCase() }
      : { thinkingBudget: BUDGETS[effort] });
  const functionCallingConfig = tools.length > 0 ? modeOf(toolChoice) : undefined;
  return {
    maxOutputTokens,
    temperature,
    thinkingConfig: amount && { ...amount, includeThoughts: effort !== "none" },
    toolConfig: functionCallingConfig && { functionCallingConfig },
  };
}

function modeOf(choice: ToolChoice = "auto"): JsonObject | undefined {
  if (typeof choice === "object") return { mode: "ANY", allowedFunctionNames: [choice.name] };
  return choice === "auto" ? undefined : { mode: choice === "none" ? "NONE" : "ANY" };
}

/** An object with no properties is refused, so such a tool has no `parameters` at all. */
function declarationOf({ name, description, inputSchema }: ToolDefinition): JsonObject {
  const parameters = geminiSchema(inputSchema, inputSchema);
  return { name, description, ...(Boolean(parameters.properties ?? parameters.anyOf) && { parameters }) };
}

/** The first call of each step must be signed. */
function withSignature(turn: GeminiHistory["contents"][number]): GeminiHistory["contents"][number] {
  const first = turn.parts.findIndex(({ functionCall }) => functionCall);
  return first < 0
    ? turn
    : { ...turn, parts: turn.parts.with(first, { thoughtSignature: FOREIGN_CALL, ...turn.parts[first] }) };
}
