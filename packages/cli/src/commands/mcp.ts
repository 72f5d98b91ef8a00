import { type Ask, errorMessage } from "@keelson/core";
import { connectMcp, type McpServerConfig, serveMcp } from "@keelson/mcp";
import manifest from "../../package.json" with { type: "json" };
import { composeToolbox } from "../compose.js";
import { EXIT, interruption, usageError } from "../exit.js";
import type { Flags } from "../flags.js";
import { mcpServersFor } from "../options/mcp.js";
import { print } from "../output/plain-text.js";
import { reserveStdout } from "../output/reserve-stdout.js";
import { createSetup, type Setup } from "../setup.js";
import { noModel } from "./no-model.js";

export const USAGE = "Use keelson mcp list, or keelson mcp serve [--cwd FOLDER]. Add servers in .mcp.json.";

/** `keelson mcp`: lists the servers that a run would use, or serves Keelson's own tools. */
export async function run(flags: Flags, [action = "list", ...rest]: string[]): Promise<number> {
  if (rest.length > 0 || (action !== "list" && action !== "serve")) throw usageError(USAGE);
  const setup = await createSetup(flags);
  return action === "serve" ? serve(setup) : list(setup);
}

interface Status {
  name: string;
  tools?: string[];
  error?: string;
}

async function list(setup: Setup): Promise<number> {
  const { servers, problems } = await mcpServersFor(setup);
  for (const problem of problems) setup.warn(problem);
  const statuses = await Promise.all(Object.entries(servers).map(([name, server]) => probe(name, server, setup.cwd)));
  const none = 'No MCP server is in use. Add one under "mcpServers", in .mcp.json or the settings.';
  print(setup.flags.outputFormat === "text" ? statuses.map(describe).join("\n") || none : JSON.stringify(statuses));
  return problems.length > 0 || statuses.some(({ error }) => error) ? EXIT.failed : EXIT.done;
}

async function probe(name: string, server: McpServerConfig, cwd: string): Promise<Status> {
  try {
    const connection = await connectMcp(name, server, { cwd });
    const tools = await connection.tools().finally(() => connection.close());
    return { name, tools: tools.map((tool) => tool.name) };
  } catch (error) {
    return { name, error: errorMessage(error) };
  }
}

function describe({ name, tools = [], error }: Status): string {
  if (error) return `✗ ${error}`;
  return [`✓ ${name}: ${tools.length} ${tools.length === 1 ? "tool" : "tools"}`, ...tools].join("\n    ");
}

async function serve(setup: Setup): Promise<number> {
  reserveStdout("an MCP client");
  // The client asks its own user before each call, so what is left to judge here is where a call reaches.
  if (setup.permissionMode !== "plan") setup.permissionMode = "accept-edits";
  const ask: Ask = async () => ({
    decision: "no",
    text: "This server cannot ask. Its user can permit the call with --allow.",
  });
  // The user's rules may open outside paths to Keelson's own runs, but not to another agent.
  const options = { model: noModel("The MCP server has none."), confined: true, ask };
  const agent = await composeToolbox(setup, options, ["documents", "lsp"]);
  try {
    const instructions = `Paths are relative to ${setup.cwd}, and cannot lead out of it.`;
    await serveMcp(agent, { name: "keelson", version: manifest.version, instructions, signal: interruption() });
    return EXIT.done;
  } finally {
    await agent.dispose();
  }
}
