import { fileURLToPath } from "node:url";
import { createAgent, textOf } from "@keelson/core";
import { connectMcp, mcpTools } from "@keelson/mcp";
import { scriptedModel } from "@keelson/testkit";

const program = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"));
const everything = { command: process.execPath, args: [program] };

// Alone, as a client.
const server = await connectMcp("everything", everything);
console.log(textOf(await server.callTool("echo", { message: "안녕하세요" })));
await server.close();

// In an agent. With no `permissions()` among its extensions, every call runs unasked.
const model = scriptedModel([{ calls: [{ name: "mcp__everything__get-sum", input: { a: 2, b: 3 } }] }, "It is 5."]);
const agent = createAgent({ model, extensions: [mcpTools({ servers: { everything } })] });
for await (const event of agent.run("What is 2 + 3?")) {
  if (event.type === "tool_end") console.log(textOf(event.result));
  if (event.type === "warning") console.warn(event.text);
}
await agent.dispose();
