export { isHostListed } from "./hosts.js";
export type { PermissionMode, PermissionOptions, PermissionRules } from "./options.js";
export { permissions } from "./permissions.js";
