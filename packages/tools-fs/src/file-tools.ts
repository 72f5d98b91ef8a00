import type { Tool } from "@keelson/core";
import { fileEdit } from "./edit/file-edit.js";
import { fileWrite } from "./edit/file-write.js";
import type { FileToolOptions } from "./options.js";
import { fileRead, multiRead } from "./read/file-read.js";
import { glob } from "./search/glob.js";
import { grep } from "./search/grep.js";

/** The tools that read, change and search files. They work in the agent's `workspace`. */
export function fileTools(options: FileToolOptions = {}): Tool[] {
  return [fileRead(options), fileWrite(options), fileEdit(options), glob(), grep(options), multiRead(options)];
}
