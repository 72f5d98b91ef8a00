export { fileTools } from "./file-tools.js";
export type { FileToolOptions } from "./options.js";
export { diskWorkspace, type WorkspaceOptions } from "./workspace/disk-workspace.js";
