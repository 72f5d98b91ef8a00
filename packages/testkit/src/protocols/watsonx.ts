import { chatRequestSchema, strictRules } from "../chat-rules.js";
import { chatEvents } from "./chat.js";
import { anyObject, checking } from "./check.js";
import type { Protocol } from "./protocol.js";

const UNKNOWN = ["model", "stream", "stream_options", "parallel_tool_calls"];
const TARGET = ["model_id", "project_id", "space_id"];
const asChat = checking(chatRequestSchema, strictRules);

/** watsonx.ai's model and deployment chat. It issues tokens at `/identity/token` and at Cloud Pak for Data's path. */
export const watsonx: Protocol = {
  generates: (path) => /^\/ml\/v1\/(deployments\/[^/]+\/)?text\/chat_stream\?version=\d{4}-\d\d-\d\d$/.test(path),
  other(path) {
    if (path === "/identity/token") return { access_token: "scripted-token", expires_in: 3600 };
    return path === "/icp4d-api/v1/authorize" && { token: "scripted-token" };
  },
  refusal(given, path) {
    const body = anyObject.parse(given);
    const isDeployment = path.includes("/deployments/");
    const unknown = [...UNKNOWN, ...(isDeployment ? TARGET : [])].find((key) => key in body);
    if (unknown) return `Json document validation error: ${unknown} is not a known field.`;
    if (!isDeployment && !(body.model_id && (body.project_id || body.space_id)))
      return "Missing model_id, project_id or space_id.";
    if (typeof body.tool_choice === "string" || (body.tool_choice && body.tool_choice_option))
      return "tool_choice must name one function.";
    return asChat({ model: "scripted", messages: body.messages, tools: body.tools });
  },
  respond: (reply) => chatEvents(reply).map((data, id) => `id: ${id}\nevent: message\n${data}`),
};
