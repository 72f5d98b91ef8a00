export { type LanguageClient, startLanguageClient } from "./client.js";
export { type LanguageServerOptions, languageServers } from "./extension.js";
export type { Hit, Place, Problem } from "./replies.js";
export { knownServers } from "./servers.js";
export type { ClientOptions } from "./session.js";
