import Anthropic from "@anthropic-ai/sdk";
import { isCall, type ModelRequest, type ToolChoice } from "@keelson/core";
import { ANTHROPIC, type AnthropicHistory, toAnthropic } from "../../convert/anthropic.js";
import { withoutVersion } from "../../http/url.js";
import type { JsonObject } from "../../json.js";
import type { Profile } from "../../profiles/profile.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { objectSchema } from "../../request/reply-schema.js";
import { discoverWindow } from "../chat/discover.js";
import { withParameters } from "../parameters.js";
import { SDK_SETTINGS, sendWithSdk } from "../sdk.js";
import { ownSignatures } from "../signatures.js";
import { readAnthropicReply } from "./reply.js";

/** The API demands an output limit. This one counts against rate limits, so it is not the model's largest. */
const USUAL_OUTPUT = 32_000;
const UNKNOWN_MODEL_OUTPUT = 8192;
const BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 16_384 };

/** Anthropic's Messages API. */
export function anthropicAdapter(endpoint: Endpoint): Adapter {
  const { id, transport, key, info } = endpoint;
  const signed = ownSignatures(ANTHROPIC, id);
  const outputLimit = ({ maxOutputTokens }: ModelRequest): number =>
    maxOutputTokens ?? Math.min(info.maxOutputTokens ?? UNKNOWN_MODEL_OUTPUT, USUAL_OUTPUT);

  /** Thinking cannot be combined with a forced call, nor begin in a turn that another model started. */
  function mayThink({ toolChoice = "auto", messages }: ModelRequest, profile: Profile): boolean {
    if (toolChoice !== "auto" && toolChoice !== "none") return false;
    const turnStart = messages.findLastIndex(({ role, content }) => role === "assistant" && !content.some(isCall));
    const opening = messages.slice(turnStart + 1).find(({ role }) => role === "assistant");
    return profile.thinking === "level" || !opening || signed(opening, profile).content[0]?.type === "reasoning";
  }

  function thinkingFor(request: ModelRequest, profile: Profile): JsonObject | undefined {
    const { reasoningEffort: effort = "none" } = request;
    if (effort === "none" || !mayThink(request, profile)) return undefined;
    if (profile.thinking === "level") {
      return {
        thinking: { type: "adaptive", display: "summarized" },
        output_config: { effort: effort === "minimal" ? "low" : effort },
      };
    }
    const budget = Math.min(BUDGETS[effort], Math.floor(outputLimit(request) / 2));
    return budget >= BUDGETS.minimal ? { thinking: { type: "enabled", budget_tokens: budget } } : undefined;
  }

  const settings: NonNullable<Adapter["settings"]> = (request, profile) => ({
    tool_choice: request.tools.length > 0 ? choiceOf(request.toolChoice, profile) : undefined,
    ...(thinkingFor(request, profile) ?? { temperature: request.temperature }),
  });

  return {
    dialect: ANTHROPIC,
    carries: { pdf: true, resultMedia: true },
    settings,
    discover: info.contextWindow ? undefined : (signal) => discoverWindow(endpoint, signal),
    async send(request, profile, emit) {
      const history = withBreakpoints(toAnthropic(request.messages.map((message) => signed(message, profile))));
      const tools = request.tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: objectSchema(inputSchema),
      }));
      const fields = {
        model: id,
        stream: true,
        max_tokens: outputLimit(request),
        tools: tools.length > 0 ? tools : undefined,
      };
      const body = withParameters({ ...fields, ...settings(request, profile), ...history }, profile);
      // Not messages.create, which writes to the console at every request for a model that is due to retire.
      const response = await sendWithSdk(transport, { "x-api-key": await key() }, request.signal, (fetch) =>
        new Anthropic({ ...SDK_SETTINGS, baseURL: withoutVersion(endpoint.baseUrl), fetch })
          .post("/v1/messages", { body, stream: true })
          .asResponse(),
      );
      await readAnthropicReply(response, id, emit);
    },
  };
}

function choiceOf(choice: ToolChoice = "auto", { parallelCalls }: Profile): JsonObject | undefined {
  if (choice === "none") return { type: "none" };
  const serial = parallelCalls === false ? { disable_parallel_tool_use: true } : undefined;
  if (choice === "auto") return serial && { type: "auto", ...serial };
  return choice === "required" ? { type: "any", ...serial } : { type: "tool", name: choice.name, ...serial };
}

/** Three of the four that are allowed: the instructions, where the last request ended, and where this one ends. */
function withBreakpoints({ system, messages }: AnthropicHistory): AnthropicHistory {
  const marked = (blocks: JsonObject[], marks: boolean): JsonObject[] =>
    blocks.map(({ cache_control: _imported, ...block }, at) =>
      marks && at === blocks.length - 1 ? { ...block, cache_control: { type: "ephemeral" } } : block,
    );
  return {
    system: system && marked(system, true),
    messages: messages.map(({ role, content }, at) => ({
      role,
      content: marked(content, role === "user" && at >= messages.length - 3),
    })),
  };
}
