import type { IncomingHttpHeaders } from "node:http";
import { errorMessage, isModelError, type ModelError, modelError } from "@keelson/core";
import { serverError } from "../../errors/classify.js";
import { isObject, numberIn, objectIn, parseJson, stringIn } from "../../json.js";

const OUR_MISTAKE = /^AI_(InvalidArgument|InvalidPrompt|UnsupportedFunctionality|NoSuchModel|LoadSetting)Error$/;

/** Gives the SDK's errors their kinds, on which retries and overflow recovery depend. By shape, for any version. */
export function typedError(cause: unknown): ModelError {
  if (isModelError(cause)) return cause;
  const { name, statusCode, responseBody, responseHeaders, isRetryable } = objectIn(cause);
  const message = errorMessage(cause);
  const status = numberIn(statusCode);
  if (status !== undefined && status >= 300) {
    const body = stringIn(responseBody) ?? message;
    return serverError(parseJson(body) ?? body, { status, headers: objectIn(responseHeaders) as IncomingHttpHeaders });
  }
  if (name === "AI_LoadAPIKeyError") return modelError("auth", message, { cause });
  if (OUR_MISTAKE.test(String(name))) return modelError("invalid_request", message, { cause });
  // fetch reports a dropped connection as a TypeError that has a cause.
  const wasDropped = cause instanceof TypeError && isObject(cause.cause);
  if (wasDropped || isRetryable || name === "AI_APICallError") return modelError("network", message, { cause });
  return serverError(cause instanceof Error ? message : cause);
}
