import type { Tool } from "@keelson/core";
import type { DocumentToolOptions } from "../options.js";

export function officeTools(_options: DocumentToolOptions = {}): Tool[] {
  return [];
}
