import type { ModelRequest } from "@keelson/core";
import { OPENAI } from "../../convert/openai.js";
import { jsonHeaders } from "../../http/transport.js";
import { urlAt, withVersion } from "../../http/url.js";
import type { JsonObject } from "../../json.js";
import type { Profile } from "../../profiles/profile.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { withParameters } from "../parameters.js";
import { discoverWindow } from "./discover.js";
import { readChatReply } from "./reply.js";
import { chatBody, chatSettings } from "./request.js";

export const streamSettings = (request: ModelRequest, profile: Profile): JsonObject => ({
  stream_options: { include_usage: true },
  ...chatSettings(request, profile),
});

/** Chat completions with no SDK, since compatible servers deviate in ways on which the SDK throws. */
export function chatAdapter(endpoint: Endpoint): Adapter {
  const { id, transport, key } = endpoint;
  const url = urlAt(withVersion(endpoint.baseUrl), "/chat/completions");
  return {
    dialect: OPENAI,
    settings: streamSettings,
    discover: (signal) => discoverWindow(endpoint, signal),
    async send(request, profile, emit) {
      const fields = withParameters({ model: id, stream: true, ...streamSettings(request, profile) }, profile);
      const body = chatBody(fields, request, profile);
      const response = await transport(url, {
        method: "POST",
        headers: jsonHeaders(await key()),
        body,
        signal: request.signal,
      });
      await readChatReply(response, request.tools, emit);
    },
  };
}
