export type { TableReader, UtilityOptions } from "./options.js";
export { utilityTools } from "./utility-tools.js";
