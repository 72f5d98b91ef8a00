export type { ConversationInfo } from "./conversations/info.js";
export type { ConversationFilter } from "./conversations/listing.js";
export { type ConversationStore, conversationStore } from "./conversations/store.js";
