import { z } from "zod";

export const mcpSettings = {
  // Each entry is checked when it is used, so that a wrong one costs a warning and not the run.
  mcpServers: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("MCP servers by name, as in .mcp.json. false turns one off."),
};
