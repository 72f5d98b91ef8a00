// The protocol calls a conversation a "session". Its id is the conversation's, so `keelson -r` resumes it too.
import { isAbsolute } from "node:path";
import {
  type AgentContext,
  agent,
  type ClientCapabilities,
  type InitializeResponse,
  type ListSessionsResponse,
  type McpServer,
  PROTOCOL_VERSION,
  RequestError,
  type Stream,
} from "@agentclientprotocol/sdk";
import { errorMessage } from "@keelson/core";
import manifest from "../../package.json" with { type: "json" };
import type { Flags } from "../flags.js";
import { storeFor } from "../options/memory.js";
import { createSetup } from "../setup.js";
import { EditorConversation } from "./conversation.js";

const INTRODUCTION: InitializeResponse = {
  protocolVersion: PROTOCOL_VERSION,
  agentInfo: { name: "keelson", title: "Keelson", version: manifest.version },
  agentCapabilities: {
    loadSession: true,
    promptCapabilities: { image: true, embeddedContext: true },
    mcpCapabilities: { http: true, sse: true },
    sessionCapabilities: { list: {}, resume: {}, close: {} },
  },
  authMethods: [],
};

const INTERNAL_ERROR = -32603;

/** The SDK would reduce any other error to "Internal error", which is all that editors show. */
function explained<Context, Result>(handler: (context: Context) => Promise<Result>): typeof handler {
  return async (context) => {
    try {
      return await handler(context);
    } catch (error) {
      throw error instanceof RequestError ? error : new RequestError(INTERNAL_ERROR, errorMessage(error));
    }
  };
}

interface Opening {
  client: AgentContext;
  params: { cwd: string; mcpServers?: McpServer[] };
}

/** Serves one editor, and releases its conversations when it leaves or `signal` aborts. */
export async function serveEditor(stream: Stream, flags: Flags, signal: AbortSignal): Promise<void> {
  const conversations = new Map<string, EditorConversation>();
  let capabilities: ClientCapabilities | undefined;

  function find(id: string): EditorConversation {
    const found = conversations.get(id);
    if (!found) throw RequestError.invalidParams(undefined, `the conversation "${id}" is not open`);
    return found;
  }

  async function close(id: string): Promise<void> {
    const conversation = conversations.get(id);
    conversations.delete(id);
    await conversation?.close();
  }

  async function open({ client, params: { cwd, mcpServers = [] } }: Opening, id?: string): Promise<EditorConversation> {
    if (!isAbsolute(cwd)) throw RequestError.invalidParams(undefined, `cwd must be an absolute path, not "${cwd}"`);
    // The editor may bring other servers this time, and only one agent can hold a conversation.
    const wasOpen = id !== undefined && conversations.has(id);
    if (wasOpen) await close(id);
    const editor = { client, showsNotices: Boolean(capabilities?.session?.notices) };
    const options = { flags: { ...flags, cwd }, mcpServers, id, mustBeStored: id !== undefined && !wasOpen };
    const conversation = await EditorConversation.open(editor, options);
    conversations.set(conversation.id, conversation);
    if (connection.signal.aborted) await close(conversation.id);
    return conversation;
  }

  const connection = agent({ name: "keelson" })
    .onRequest("initialize", ({ params }) => {
      capabilities = params.clientCapabilities;
      return INTRODUCTION;
    })
    .onRequest(
      "session/new",
      explained(async (request) => {
        const { id, modes } = await open(request);
        return { sessionId: id, modes };
      }),
    )
    .onRequest(
      "session/load",
      explained(async (request) => {
        const conversation = await open(request, request.params.sessionId);
        await conversation.replay();
        return { modes: conversation.modes };
      }),
    )
    .onRequest(
      "session/resume",
      explained(async (request) => ({ modes: (await open(request, request.params.sessionId)).modes })),
    )
    .onRequest(
      "session/list",
      explained(({ params }) => listConversations(flags, params.cwd ?? undefined)),
    )
    .onRequest(
      "session/prompt",
      explained(({ params, signal }) => find(params.sessionId).prompt(params.prompt, signal)),
    )
    .onRequest("session/set_mode", ({ params }) => find(params.sessionId).setMode(params.modeId))
    .onRequest("session/close", ({ params }) => close(params.sessionId))
    .onNotification("session/cancel", ({ params }) => conversations.get(params.sessionId)?.cancel())
    .connect(stream);

  signal.addEventListener("abort", () => connection.close());
  await connection.closed;
  await Promise.all([...conversations.keys()].map(close));
}

async function listConversations(flags: Flags, cwd: string | undefined): Promise<ListSessionsResponse> {
  const stored = await storeFor(await createSetup(flags)).list({ cwd });
  return {
    sessions: stored.flatMap(({ id, cwd, title, updatedAt }) =>
      cwd ? { sessionId: id, cwd, title, updatedAt: new Date(updatedAt).toISOString() } : [],
    ),
  };
}
