import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { conversationStore, eventLog, exportConversation } from "@keelson/memory";
import { scriptedModel } from "@keelson/testkit";

const folder = await mkdtemp(join(tmpdir(), "conversations-"));
const store = conversationStore(folder);
const model = scriptedModel(["Noted.", "It is due on Friday."]);

// The second agent resumes what the first one stored, as it would in another process.
for (const prompt of ["The report is due on Friday.", "When is it due?"]) {
  const agent = createAgent({ model, store, conversationId: "report", extensions: [eventLog(folder)] });
  await agent.run(prompt).result;
  await agent.dispose();
}

const fork = await store.fork("report", { at: 2 });
console.log(await exportConversation(await store.read(fork.id), "text"));
await rm(folder, { recursive: true });
