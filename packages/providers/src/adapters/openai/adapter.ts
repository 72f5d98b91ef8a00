import type { ModelRequest } from "@keelson/core";
import OpenAI from "openai";
import { OPENAI } from "../../convert/openai.js";
import type { HttpResponse } from "../../http/transport.js";
import { withVersion } from "../../http/url.js";
import type { Profile } from "../../profiles/profile.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { streamSettings } from "../chat/adapter.js";
import { discoverWindow } from "../chat/discover.js";
import { readChatReply } from "../chat/reply.js";
import { chatTool, wireMessages } from "../chat/request.js";
import { withParameters } from "../parameters.js";
import { SDK_SETTINGS, sendWithSdk } from "../sdk.js";
import { ownSignatures } from "../signatures.js";
import { readResponse } from "./responses-reply.js";
import { RESPONSES, responseItems, responseSettings, responseTool } from "./responses-request.js";

/** OpenAI's own host gets the Responses API. Gateways get chat completions, which all of them speak. */
export function openaiAdapter(endpoint: Endpoint): Adapter {
  const { id, transport, key } = endpoint;
  const url = new URL(withVersion(endpoint.baseUrl));
  const isOpenAI = url.hostname === "api.openai.com";
  const usesResponses = ({ api }: Profile): boolean => (api ? api === "responses" : isOpenAI);
  const signed = ownSignatures(RESPONSES, id);

  async function post(
    { signal }: ModelRequest,
    call: (client: OpenAI) => { asResponse(): Promise<Response> },
  ): Promise<HttpResponse> {
    const apiKey = await key();
    const address = { baseURL: url.origin + url.pathname, defaultQuery: Object.fromEntries(url.searchParams) };
    return sendWithSdk(transport, { authorization: apiKey && `Bearer ${apiKey}` }, signal, (fetch) =>
      call(new OpenAI({ ...SDK_SETTINGS, ...address, fetch })).asResponse(),
    );
  }

  const settings: NonNullable<Adapter["settings"]> = (request, profile) =>
    usesResponses(profile) ? responseSettings(request, profile) : streamSettings(request, profile);

  return {
    dialect: OPENAI,
    carries: { pdf: true },
    settings,
    // OpenAI's list states no window.
    discover: isOpenAI ? undefined : (signal) => discoverWindow(endpoint, signal),
    async send(request, profile, emit) {
      const { messages, tools } = request;
      const offered = tools.length > 0 ? tools.map(usesResponses(profile) ? responseTool : chatTool) : undefined;
      const fields = {
        ...withParameters({ ...settings(request, profile), tools: offered }, profile),
        model: id,
        stream: true as const,
      };
      if (usesResponses(profile)) {
        const input = messages.flatMap((message) => responseItems(signed(message, profile)));
        return readResponse(
          await post(request, (client) => client.responses.create({ store: false, ...fields, input })),
          id,
          emit,
        );
      }
      const wire: unknown[] = messages.flatMap((message) => wireMessages(message, profile.reasoningReplay));
      const body = { ...fields, messages: wire as OpenAI.ChatCompletionMessageParam[] };
      await readChatReply(await post(request, (client) => client.chat.completions.create(body)), tools, emit);
    },
  };
}
