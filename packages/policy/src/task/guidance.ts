import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { nudge } from "../turn/nudge.js";
import { remarksOf, turnOf } from "../turn/turn.js";
import type { RequestKind, TaskScope, TaskType } from "./classify.js";

const NAME = "guidance";

const BY_TYPE: Partial<Record<TaskType, string>> = {
  bugfix: "Find the cause before you edit, and check the fix.",
  feature: "Follow the code that is already there, and check the result.",
  refactor: "Keep the behaviour, and update every caller.",
  review: "Report findings from P0 (worst) to P3, each with its file and line.",
};

const BY_SCOPE: Partial<Record<TaskScope, string>> = {
  localized: "Go straight to what is named, and read only what you need.",
  topic: "Search first, then read only the parts that match.",
  "repo-wide": "Search for every place concerned, rather than reading file by file.",
};

const CREATORS: Record<string, string> = {
  docx: "docx_create",
  xlsx: "excel_create",
  pptx: "pptx_create",
  html: "html_create",
  csv: "csv_create",
  pdf: "format_convert",
};

/** Names only tools that exist. Naming one also has it offered. */
function adviceFor(request: RequestKind, has: (tool: string) => boolean): string {
  const { type, scope, documents } = request;
  // Pointed to a tool that creates, a small model makes the content up.
  if (request.isConversion && has("format_convert")) return "Use format_convert, unless the content must change.";
  if (scope === "creation" || documents.length > 0) {
    // Only the first is named, since the definitions of several would fill the first request.
    const tool = documents.flatMap(({ extension }) => CREATORS[extension] ?? []).find(has);
    const what = documents.length > 1 ? "each, starting" : "it";
    const how = tool ? `${what} with ${tool}` : "it";
    return `Read only the sources that the document needs, then create ${how}. Do not explore the folder.`;
  }
  if (request.aboutLayout && has("folder_map")) return "Start with folder_map.";
  if (request.aboutSymbols && has("lsp_code_intel")) return "Use lsp_code_intel for definitions and callers.";
  return type === "general" ? "" : [BY_SCOPE[scope], BY_TYPE[type]].filter(Boolean).join(" ");
}

/** Gives one short piece of advice at the start of a task. Small talk and plain questions get none. */
export function guidance(profileOf: ProfileOf): Extension {
  return {
    name: NAME,
    beforeStep(context) {
      const turn = turnOf(context.log);
      if (!profileOf(context).guidance || turn.replies.length + remarksOf(turn, NAME).length > 0) return;
      const advice = adviceFor(turn.request, (name) => context.tools.some((tool) => tool.name === name));
      return advice ? { entries: [nudge(turn, advice)] } : undefined;
    },
  };
}
