import type { Tool } from "@keelson/core";
import { fileEdit } from "./edit/file-edit.js";
import { fileManage } from "./edit/file-manage.js";
import { fileWrite } from "./edit/file-write.js";
import { folderMap } from "./map/folder-map.js";
import type { FileToolOptions } from "./options.js";
import { fileInfo } from "./read/file-info.js";
import { fileRead, multiRead } from "./read/file-read.js";
import { codeSearch } from "./search/code-search.js";
import { glob } from "./search/glob.js";
import { grep } from "./search/grep.js";
import { textSource } from "./search/texts.js";

/** The tools that read, change and search files. They work in the agent's `workspace`. */
export function fileTools(options: FileToolOptions = {}): Tool[] {
  const texts = textSource(options);
  return [
    fileRead(options),
    fileWrite(options),
    fileEdit(options),
    glob(),
    grep(options, texts),
    folderMap(),
    multiRead(options),
    fileInfo(options),
    fileManage(),
    codeSearch(texts),
  ];
}
