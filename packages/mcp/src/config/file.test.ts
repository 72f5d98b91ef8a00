// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the format under test has placeholders of that shape.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseMcpServers, readMcpConfig } from "../index.js";
import { scratchFolder } from "../servers.fixture.js";

function read(content) {
  const file = join(scratchFolder(), ".mcp.json");
  if (content !== undefined) writeFileSync(file, content);
  return readMcpConfig(file, {});
}

const servers = { 위키: { command: "node", args: ["위키.js", "80"] } };
const plain = JSON.stringify({ mcpServers: servers }, null, 2);

test.each([
  ["plain", plain],
  ["with a BOM and CRLF", `\uFEFF${plain.replaceAll("\n", "\r\n")}`],
  ["as PowerShell saves it", Buffer.from(`\uFEFF${plain}`, "utf16le")],
  ["with comments and a bare number", '// ours\n{"mcpServers":{"위키":{"command":"node","args":["위키.js",80,],},}}'],
  ["for other agents", JSON.stringify({ inputs: [], servers: { 위키: { ...servers.위키, type: "stdio", trust: 1 } } })],
])("a file %s gives the same servers", async (_, content) => {
  expect(await read(content)).toEqual({ servers, disabled: [], problems: [] });
});

test.each([undefined, "", "{}"])("a file of %j has no servers and no problem", async (content) => {
  expect(await read(content)).toEqual({ servers: {}, disabled: [], problems: [] });
});

test.each([
  ['{\n"mcpServers": {"a": {"command": "C:\\Program"}}}', "line 2 is not JSON"],
  [JSON.stringify(servers), 'it must have the form { "mcpServers"'],
  ["[]", "it must have the form"],
  [Buffer.from([0x22, 0xc0, 0xa7, 0x22]), "not UTF-8"],
  [" ".repeat(2 ** 20 + 1), "at most 1 MB"],
])("a broken file names the cause: %#", async (content, cause) => {
  expect((await read(content)).problems).toEqual([expect.stringContaining(cause)]);
});

test("variables are filled in, and a wrong entry costs only itself", () => {
  const config = parseMcpServers(
    {
      web: { type: "streamable-http", url: "${BASE:-http://wiki.test}/mcp", headers: { Key: "${env:KEY}" } },
      unset: { command: "${MISSING}" },
      wrong: { command: "node", args: "a.js" },
      off: { command: "${MISSING}", disabled: true },
      gone: false,
    },
    { KEY: "$&${KEY}" },
  );
  expect(config).toEqual({
    servers: { web: { type: "http", url: "http://wiki.test/mcp", headers: { Key: "$&${KEY}" } } },
    disabled: ["off", "gone"],
    problems: [expect.stringContaining("variable MISSING"), expect.stringContaining('"wrong" is left out: args: give')],
  });
});
