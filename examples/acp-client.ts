import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { client, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";

// An editor would start `keelson acp`. The model's server comes from KEELSON_BASE_URL.
const program = fileURLToPath(new URL("dist/bin.js", import.meta.resolve("@keelson/cli/package.json")));
const child = spawn(process.execPath, [program, "acp", "--model", "vllm/Qwen3-32B"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const stream = ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>);

await client({ name: "example" })
  .onNotification("session/update", ({ params: { update } }) => {
    if (update.sessionUpdate === "tool_call") console.log(`> ${update.title}`);
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      process.stdout.write(update.content.text);
    }
  })
  .onRequest("session/request_permission", () => ({ outcome: { outcome: "selected", optionId: "reject_once" } }))
  .connectWith(stream, async (agent) => {
    await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION });
    const { sessionId } = await agent.request("session/new", { cwd: process.cwd(), mcpServers: [] });
    await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text: "What is this project?" }] });
  })
  .finally(() => child.stdin.end());
