export type { ChatRequest } from "./chat-rules.js";
export { type ChatServer, type ChatServerOptions, startChatServer } from "./chat-server.js";
export { logStoreConformance } from "./log-store-conformance.js";
export { protocols } from "./protocols/index.js";
export type { Protocol } from "./protocols/protocol.js";
export { type ConformanceTarget, providerConformance } from "./provider-conformance.js";
export type { Script, ScriptedReply } from "./script.js";
export { type ScriptedModel, scriptedModel } from "./scripted-model.js";
export { type ScriptedServer, startServer } from "./server.js";
