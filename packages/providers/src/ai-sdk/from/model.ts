import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { type Model, type ModelEvent, type ModelRequest, modelError } from "@keelson/core";
import { checked, matchRules, mergeProfiles } from "../../profiles/match.js";
import type { Profile } from "../../profiles/profile.js";
import { withRepair } from "../../with-repair.js";
import { typedError } from "./errors.js";
import { readParts } from "./reply.js";
import { callOptions, type Specification } from "./request.js";

/** A language model of the AI SDK, version 5, 6 or 7. It is described by shape, so that all three fit. */
export interface AiSdkModel {
  readonly specificationVersion: "v2" | "v3" | "v4";
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<unknown>;
}

/** The last argument of {@link fromAiSdk}. */
export interface FromAiSdkOptions {
  /** The AI SDK's models do not state their window, and compaction needs it. */
  contextWindow?: number;
  profile?: Profile;
  /** Sent with every request, as in `streamText`. */
  providerOptions?: Record<string, Record<string, unknown>>;
}

const SPECIFICATIONS: readonly Specification[] = ["v2", "v3", "v4"];

/** Makes a model of the Vercel AI SDK a Keelson model, with the repairs and typed errors of a built-in one. */
export function fromAiSdk(source: AiSdkModel, options: FromAiSdkOptions = {}): Model {
  if (!SPECIFICATIONS.includes(source?.specificationVersion)) {
    const advice = 'Pass a model object of AI SDK 5, 6 or 7, such as openai("gpt-5") or gateway("openai/gpt-5").';
    throw modelError("invalid_request", `fromAiSdk cannot use this value. ${advice}`);
  }
  const id = `${source.provider}/${source.modelId}`;
  const own = mergeProfiles(checked(options.profile), checked({ contextWindow: options.contextWindow }));
  const { contextWindow, maxOutputTokens, vision, prices, idle } = mergeProfiles(matchRules("", id), own);

  async function* stream(request: ModelRequest): AsyncGenerator<ModelEvent> {
    try {
      const sent = callOptions(request, source.specificationVersion, options.providerOptions);
      const reply = (await source.doStream(sent as never)) as { stream: AsyncIterable<LanguageModelV3StreamPart> };
      yield* readParts(reply.stream);
    } catch (error) {
      request.signal?.throwIfAborted();
      throw typedError(error);
    }
  }

  return withRepair({ id, info: { contextWindow, maxOutputTokens, vision, prices, idle }, stream }, own);
}
