import type { Tool } from "@keelson/core";
import { officeTools } from "./office/index.js";
import type { DocumentToolOptions } from "./options.js";
import { readTools } from "./read/index.js";
import { writeTools } from "./write/index.js";

/** The tools that read, create, edit and convert documents. They work in the agent's `workspace`. */
export function documentTools(options: DocumentToolOptions = {}): Tool[] {
  return [...readTools(options), ...writeTools(options), ...officeTools()];
}
