import { defineTool, errorMessage, type Tool } from "@keelson/core";
import { z } from "zod";
import type { Connection } from "./connection.js";
import type { McpResource } from "./listings.js";
import { prefixOf } from "./names.js";

const PAGE = 100;
const LONGEST_NOTE = 160;

function describe(server: string, { uri, name, description, mimeType }: McpResource): string {
  const note = [name, mimeType, description].filter(Boolean).join(", ").replace(/\s+/g, " ").slice(0, LONGEST_NOTE);
  return `${server} ${uri}${note && ` (${note})`}`;
}

/** The tools that list and read the resources of these servers. */
export function resourceTools(servers: () => Connection[]): Tool[] {
  function find(wanted: string | undefined): Connection[] {
    // The model may know a server only as its tools spell it.
    const found = servers().filter(({ name }) => !wanted || name === wanted || prefixOf(name) === `mcp__${wanted}__`);
    if (found.length > 0) return found;
    throw new Error(`No MCP server "${wanted}" has resources. Use one of: ${namesOf(servers())}.`);
  }

  const list = defineTool({
    name: "mcp_list_resources",
    description: "List what MCP servers offer to read, as server and URI. Fill in the {braces} of a template.",
    input: z.object({ server: z.string().optional(), offset: z.int().min(0).optional() }),
    readOnly: true,
    async execute({ server, offset = 0 }, { signal }) {
      const listOne = (connection: Connection): Promise<string[]> =>
        connection.listResources({ signal }).then(
          (resources) => resources.map((resource) => describe(connection.name, resource)),
          (error) => [errorMessage(error)],
        );
      const lines = (await Promise.all(find(server).map(listOne))).flat();
      const left = lines.length - offset - PAGE;
      const more = left > 0 ? [`${left} more. Go on with offset ${offset + PAGE}.`] : [];
      const content = [...lines.slice(offset, offset + PAGE), ...more].join("\n") || "There are no resources.";
      return { content, details: { summary: `${lines.length} listed` } };
    },
  });

  // It is not marked read-only, so permissions ask: a URI can name any file or host that the server can reach.
  const read = defineTool({
    name: "mcp_read_resource",
    description: "Read a resource of an MCP server.",
    input: z.object({ uri: z.string().min(1), server: z.string().optional() }),
    async execute({ server, uri }, { signal }) {
      const found = find(server);
      const [connection] = found;
      if (!connection || found.length > 1) throw new Error(`Also give the server: ${namesOf(found)}.`);
      const content = await connection.readResource(uri, { signal });
      return content.length > 0 ? { content } : "The resource is empty.";
    },
  });

  return [list, read];
}

const namesOf = (connections: Connection[]): string => connections.map(({ name }) => name).join(", ");
