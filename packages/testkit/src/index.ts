export type { ChatRequest, ChatRule } from "./chat-rules.js";
export { type ChatServer, type ChatServerOptions, type Fault, startChatServer } from "./chat-server.js";
export { logStoreConformance } from "./log-store-conformance.js";
export type { Script, ScriptedReply } from "./script.js";
export { type ScriptedModel, scriptedModel } from "./scripted-model.js";
