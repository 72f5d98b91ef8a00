import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type ContentBlock,
  type EmbeddedResourceResource,
  type McpServer,
  RequestError,
} from "@agentclientprotocol/sdk";
import type { ContentPart } from "@keelson/core";
import type { McpServerConfig } from "@keelson/mcp";
import { fenced } from "./markdown.js";

const text = (value: string): ContentPart => ({ type: "text", text: value });

/** A prompt as the agent takes it. Editors split a sentence at each mention of a file, so that text is joined again. */
export function inputFrom(blocks: ContentBlock[], cwd: string): ContentPart[] {
  let said = "";
  const attached: ContentPart[] = [];
  for (const block of blocks) {
    if (block.type === "audio") throw RequestError.invalidParams(undefined, "Keelson takes no audio");
    if (block.type === "image") {
      attached.push({ type: "image", mediaType: block.mimeType, data: block.data });
      continue;
    }
    const words = block.type === "text" ? block.text : placeOf("uri" in block ? block.uri : block.resource.uri, cwd);
    said += /\S$/.test(said.slice(-1)) && /^\S/.test(words) ? ` ${words}` : words;
    if (block.type === "resource") attached.push(...contentOf(block.resource, words));
  }
  if (!said.trim() && attached.length === 0) throw RequestError.invalidParams(undefined, "the prompt is empty");
  return [...(said.trim() ? [text(said)] : []), ...attached];
}

/** Other binary files, such as workbooks, are left to the tools, which read them by their path. */
function contentOf(resource: EmbeddedResourceResource, place: string): ContentPart[] {
  if ("text" in resource) return [text(`\n\n${place}:\n${fenced(resource.text)}`)];
  const { mimeType: mediaType, blob: data } = resource;
  return mediaType && /^image\/(png|jpeg|gif|webp)$/.test(mediaType) ? [{ type: "image", mediaType, data }] : [];
}

/** A file's path as the tools take it, with the lines that the editor selected. Any other URI stays as it is. */
function placeOf(uri: string, cwd: string): string {
  try {
    const path = fileURLToPath(uri);
    const inside = relative(cwd, path);
    return (/^\.\.([\\/]|$)/.test(inside) || isAbsolute(inside) ? path : inside || ".") + new URL(uri).hash;
  } catch {
    return uri;
  }
}

export function serversFrom(servers: McpServer[]): Record<string, McpServerConfig> {
  const byName = (pairs: { name: string; value: string }[]): Record<string, string> =>
    Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
  const configOf = (server: McpServer): McpServerConfig =>
    "url" in server
      ? { type: server.type, url: server.url, headers: byName(server.headers) }
      : { command: server.command, args: server.args, env: byName(server.env) };
  return Object.fromEntries(servers.map((server) => [server.name, configOf(server)]));
}
