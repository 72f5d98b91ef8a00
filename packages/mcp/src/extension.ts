import { type Extension, errorMessage, type SetupContext, type Tool } from "@keelson/core";
import { Connection } from "./client/connection.js";
import { inSeconds, settlesWithin } from "./client/deadline.js";
import { prefixOf } from "./client/names.js";
import { resourceTools } from "./client/resource-tools.js";
import type { McpServerConfig } from "./config/server.js";

/** The argument of {@link mcpTools}. */
export interface McpToolOptions {
  servers: Record<string, McpServerConfig>;
  /** How long a step waits for servers to list their tools. Later ones join a later step. The default is 10,000. */
  waitMs?: number;
}

const DEFAULT_WAIT_MS = 10_000;

/**
 * The tools and resources of MCP servers. They start together at the agent's first step, in its workspace, and end
 * with the agent. One that is dead or slow costs a warning.
 */
export function mcpTools({ servers, waitMs = DEFAULT_WAIT_MS }: McpToolOptions): Extension {
  let connections: Connection[] | undefined;
  let isDisposed = false;
  /** A server can fail between runs, when nobody listens. */
  const warnings: string[] = [];
  const withResources = (): Connection[] => connections?.filter(({ hasResources }) => hasResources) ?? [];
  const forResources = resourceTools(withResources);

  function connectAll(cwd: string): Connection[] {
    const byPrefix = new Map<string, Connection>();
    for (const [name, config] of Object.entries(servers)) {
      // Permission rules ignore case.
      const prefix = prefixOf(name).toLowerCase();
      const rival = byPrefix.get(prefix)?.name;
      if (rival) warnings.push(`The MCP server "${name}" is left out: its name is too like "${rival}". Rename one.`);
      else byPrefix.set(prefix, new Connection(name, config, { cwd, onWarning: (text) => warnings.push(text) }));
    }
    return [...byPrefix.values()];
  }

  async function refresh(connection: Connection, signal: AbortSignal): Promise<void> {
    const listing = connection.tools().catch((error) => warnings.push(errorMessage(error)));
    if ((await settlesWithin(listing, waitMs, signal)) || signal.aborted) return;
    const delay = `has not listed its tools after ${inSeconds(waitMs)}`;
    warnings.push(`The MCP server "${connection.name}" ${delay}. They will join when it does.`);
  }

  async function tools({ workspace, signal, warn }: SetupContext): Promise<Tool[]> {
    if (isDisposed) return [];
    connections ??= connectAll(workspace.root);
    await Promise.all(connections.filter(({ isStale }) => isStale).map((stale) => refresh(stale, signal)));
    for (const text of warnings.splice(0)) warn(text);
    return [...connections.flatMap(({ known }) => known), ...(withResources().length > 0 ? forResources : [])];
  }

  return {
    name: "mcp",
    tools,
    async dispose() {
      isDisposed = true;
      await Promise.all(connections?.map((connection) => connection.close()) ?? []);
    },
  };
}
