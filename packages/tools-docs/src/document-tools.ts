import type { Tool } from "@keelson/core";
import { formatConvert } from "./convert/format-convert.js";
import { officeTools } from "./office/index.js";
import type { DocumentToolOptions } from "./options.js";
import { dataPivot } from "./pivot/data-pivot.js";
import { documentRead } from "./read/tool/document-read.js";
import { writeTools } from "./write/index.js";

/** The tools that read, create, edit and convert documents. They work in the agent's `workspace`. */
export function documentTools(options: DocumentToolOptions = {}): Tool[] {
  return [documentRead(options), formatConvert(options), dataPivot(options), ...writeTools(options), ...officeTools()];
}
