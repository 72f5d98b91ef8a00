import { errorMessage } from "@keelson/core";
import { z } from "zod";
import { endpointSchema, type McpServerConfig, programSchema } from "./server.js";

/** The servers that can be used, and what is wrong with the others. */
export interface McpConfig {
  servers: Record<string, McpServerConfig>;
  /** The names of the entries that are switched off. */
  disabled: string[];
  problems: string[];
}

type Variables = Record<string, string | undefined>;

const entrySchema = z.record(z.string(), z.unknown(), 'give an object with a "command" or a "url"');
const VARIABLE = /\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g;
/** A value is a string, or a list or a map of them. */
const DEEPEST = 2;

/**
 * Checks the value of an `mcpServers` key, and fills in `${NAME}` and `${NAME:-default}` from `env`. A wrong entry
 * costs only itself.
 */
export function parseMcpServers(entries: Record<string, unknown>, env: Variables = process.env): McpConfig {
  const config: McpConfig = { servers: {}, disabled: [], problems: [] };
  for (const [name, value] of Object.entries(entries)) {
    try {
      const entry = entrySchema.parse(value === false ? { disabled: true } : value);
      if (entry.disabled === true || entry.enabled === false) config.disabled.push(name);
      else config.servers[name] = (entry.url ? endpointSchema : programSchema).parse(expand(entry, env));
    } catch (error) {
      config.problems.push(`The MCP server "${name}" is left out: ${explain(error)}.`);
    }
  }
  return config;
}

function expand(value: unknown, env: Variables, depth = 0): unknown {
  if (typeof value === "string") {
    return value.replace(VARIABLE, (_, name: string, fallback?: string) => {
      const found = env[name] || (fallback ?? env[name]);
      if (found === undefined) throw new Error(`it needs the variable ${name}, which is not set`);
      return found;
    });
  }
  if (typeof value !== "object" || value === null || depth === DEEPEST) return value;
  if (Array.isArray(value)) return value.map((item) => expand(item, env, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item, env, depth + 1)]));
}

function explain(error: unknown): string {
  if (!(error instanceof z.ZodError)) return errorMessage(error);
  return error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; ");
}
