import assert from "node:assert/strict";
import { createAgent } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { startChatServer } from "@keelson/testkit";

const server = await startChatServer([{ partial: "High ti", fault: "drop" }, "High tide is at noon."]);
const model = resolveModel("openai-compatible/scripted", { baseUrl: server.baseUrl });
const { text } = await createAgent({ model }).run("When is high tide?").result;
await server.close();

assert.equal(text, "High tide is at noon.");
assert.equal(server.requests.length, 2);
