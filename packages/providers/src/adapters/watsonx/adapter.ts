import { type ModelInfo, type ModelRequest, modelError } from "@keelson/core";
import { OPENAI } from "../../convert/openai.js";
import { readJson } from "../../http/body.js";
import { type HttpResponse, jsonHeaders } from "../../http/transport.js";
import { type JsonObject, numberIn, objectIn, objectsIn } from "../../json.js";
import type { Profile } from "../../profiles/profile.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { readChatReply } from "../chat/reply.js";
import { chatBody, chatSettings } from "../chat/request.js";
import { withParameters } from "../parameters.js";
import { watsonxShapes } from "./shapes.js";
import { createTokens } from "./tokens.js";

const API_VERSION = "2026-08-05";
/** The service's own default of 1,024 tokens cuts calls short. Zero means the model's maximum. */
const NO_LIMIT = 0;

/** watsonx.ai's chat, for `watsonx/MODEL_ID` and `watsonx/deployment/ID_OR_NAME`. */
export function watsonxAdapter(endpoint: Endpoint): Adapter {
  const { id, baseUrl, transport, options } = endpoint;
  const {
    version = API_VERSION,
    spaceId,
    projectId = spaceId ? undefined : process.env.WATSONX_PROJECT_ID,
  } = options.watsonx ?? {};
  const deployment = /^deployments?\/(.+)/i.exec(id)?.[1];
  const tokenFor = createTokens(endpoint);

  function urlOf(path: string, query: Record<string, string> = {}): string {
    const root = baseUrl.replace(/(\/ml\/v1.*|\?.*)$/, "");
    return `${root}/ml/v1/${path}?${new URLSearchParams({ version, ...query })}`;
  }

  /** A token can be revoked before its time, so a refusal is tried once more with a new one. */
  async function authorised(url: string, signal: AbortSignal | undefined, body?: Buffer): Promise<HttpResponse> {
    const send = (token: string): Promise<HttpResponse> =>
      transport(url, { method: body ? "POST" : "GET", headers: jsonHeaders(token), body, signal });
    const token = await tokenFor();
    const response = await send(token);
    if (response.status !== 401) return response;
    response.body.destroy();
    return send(await tokenFor(token));
  }

  async function discover(signal: AbortSignal): Promise<ModelInfo> {
    const list = await readJson(
      await authorised(urlOf("foundation_model_specs", { filters: `modelid_${id}` }), signal),
    );
    const limits = objectIn(objectsIn(objectIn(list).resources).find(({ model_id }) => model_id === id)?.model_limits);
    return { contextWindow: numberIn(limits.max_sequence_length), maxOutputTokens: numberIn(limits.max_output_tokens) };
  }

  return {
    dialect: OPENAI,
    settings,
    discover: deployment ? undefined : discover,
    async send(request, profile, emit) {
      if (!deployment && !projectId && !spaceId) {
        throw modelError(
          "invalid_request",
          `watsonx/${id} needs watsonx.projectId or watsonx.spaceId, or WATSONX_PROJECT_ID.`,
        );
      }
      // A deployment refuses to be told its model or its project.
      const target = deployment
        ? {}
        : { model_id: id, ...(projectId ? { project_id: projectId } : { space_id: spaceId }) };
      const path = deployment ? `deployments/${encodeURIComponent(deployment)}/text/chat_stream` : "text/chat_stream";
      const body = chatBody(withParameters({ ...target, ...settings(request, profile) }, profile), request, profile);
      await readChatReply(await authorised(urlOf(path), request.signal, body), request.tools, emit, watsonxShapes());
    },
  };
}

function settings(request: ModelRequest, profile: Profile): JsonObject {
  const {
    tool_choice: choice,
    parallel_tool_calls: _unknownHere,
    max_tokens = NO_LIMIT,
    ...rest
  } = chatSettings(request, profile);
  return { ...rest, max_tokens, [typeof choice === "string" ? "tool_choice_option" : "tool_choice"]: choice };
}
