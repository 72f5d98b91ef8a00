import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
  LanguageModelV3StreamResult,
} from "@ai-sdk/provider";
import { generate, type Model, type ModelEvent, type Reply } from "@keelson/core";
import { contentOf, endingOf, unfenced, withFreshIds } from "./reply.js";
import { requestFrom, warningsFor } from "./request.js";
import { streamWriter } from "./stream.js";

/** The last argument of {@link toAiSdk}. */
export interface ToAiSdkOptions {
  /** How often a passing fault is retried. It takes the place of the SDK's own setting. The default is 3. */
  maxRetries?: number;
}

const wantsJson = ({ responseFormat }: LanguageModelV3CallOptions): boolean => responseFormat?.type === "json";

/** Makes a Keelson model, with its repairs, a model for `streamText` and `generateText` of the AI SDK 6 or 7. */
export function toAiSdk(model: Model, { maxRetries }: ToAiSdkOptions = {}): LanguageModelV3 {
  async function answer(options: LanguageModelV3CallOptions, onEvent?: (event: ModelEvent) => void): Promise<Reply> {
    const request = requestFrom(options);
    const reply = await generate(model, { ...request, maxRetries, onEvent }).catch((error) => {
      // The SDK knows a cancel only by the signal's own reason.
      options.abortSignal?.throwIfAborted();
      throw error;
    });
    const content = withFreshIds(reply.message.content, request.messages);
    return { ...reply, message: { role: "assistant", content: wantsJson(options) ? content.map(unfenced) : content } };
  }

  /** It settles with the first output, so that a refused request rejects as it does for the SDK's own models. */
  function doStream(options: LanguageModelV3CallOptions): Promise<LanguageModelV3StreamResult> {
    const readerLeft = new AbortController();
    const abortSignal = AbortSignal.any([readerLeft.signal, ...(options.abortSignal ? [options.abortSignal] : [])]);
    return new Promise((resolve, reject) => {
      const stream = new ReadableStream<LanguageModelV3StreamPart>({
        async start(controller) {
          const writer = streamWriter((part) => {
            controller.enqueue(part);
            queueMicrotask(() => resolve({ stream }));
          }, wantsJson(options));
          controller.enqueue({ type: "stream-start", warnings: warningsFor(options) });
          try {
            writer.end(await answer({ ...options, abortSignal }, writer.add));
          } catch (error) {
            reject(error);
            if (abortSignal.aborted) return controller.error(error);
            controller.enqueue({ type: "error", error });
          }
          controller.close();
        },
        cancel: (reason) => readerLeft.abort(reason),
      });
    });
  }

  return {
    specificationVersion: "v3",
    provider: "keelson",
    modelId: model.id,
    // The SDK then fetches each file itself, and passes its bytes.
    supportedUrls: {},
    doStream,
    async doGenerate(options) {
      const reply = await answer(options);
      return { content: reply.message.content.flatMap(contentOf), ...endingOf(reply), warnings: warningsFor(options) };
    },
  };
}
