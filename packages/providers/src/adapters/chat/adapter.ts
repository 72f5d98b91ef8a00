import { OPENAI } from "../../convert/openai.js";
import { jsonHeaders } from "../../http/transport.js";
import { urlAt, withVersion } from "../../http/url.js";
import type { Adapter, Endpoint } from "../../provider.js";
import { withParameters } from "../parameters.js";
import { discoverWindow } from "./discover.js";
import { readChatReply } from "./reply.js";
import { chatBody, chatSettings } from "./request.js";

export const STREAM_USAGE = { stream_options: { include_usage: true } };

/** Chat completions with no SDK, since compatible servers deviate in ways on which the SDK throws. */
export function chatAdapter(endpoint: Endpoint): Adapter {
  const { id, transport, key } = endpoint;
  const url = urlAt(withVersion(endpoint.baseUrl), "/chat/completions");
  return {
    dialect: OPENAI,
    discover: (signal) => discoverWindow(endpoint, signal),
    async send(request, profile, emit) {
      const fields = withParameters(
        { model: id, stream: true, ...STREAM_USAGE, ...chatSettings(request, profile) },
        profile,
      );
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
