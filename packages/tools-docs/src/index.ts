export { documentTools } from "./document-tools.js";
export * from "./model/index.js";
export * from "./office/index.js";
export type { DocumentToolOptions } from "./options.js";
export * from "./read/index.js";
export * from "./write/index.js";
