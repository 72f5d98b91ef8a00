import type { ToolCallPart, ToolDefinition } from "@keelson/core";

/** The names that models learned from other agents. */
const TOOL_ALIASES: Record<string, string[]> = {
  file_read: ["read", "read_file", "read_text_file", "view", "view_file", "open_file", "cat"],
  file_write: ["write", "write_file", "write_to_file", "create_file", "save_file"],
  file_edit: ["edit", "edit_file", "str_replace", "replace", "replace_in_file", "search_replace"],
  glob: ["find_files", "file_search", "glob_search"],
  grep: ["rg", "ripgrep", "grep_search", "search_file_content", "search_code"],
  process: [
    "bash",
    "sh",
    "shell",
    "terminal",
    "exec",
    "run_command",
    "execute_command",
    "run_shell_command",
    "run_terminal_cmd",
  ],
  folder_map: ["ls", "list_dir", "list_directory", "list_files", "tree"],
  multi_read: ["read_files", "read_many_files"],
  document_read: ["read_document", "read_pdf", "read_docx", "read_excel"],
  docx_create: ["create_docx", "word_create"],
  excel_create: ["create_excel", "create_xlsx", "xlsx_create"],
  pptx_create: ["create_pptx", "ppt_create"],
  user_ask: ["ask_user", "ask_user_question"],
  plan_submit: ["exit_plan_mode", "submit_plan"],
  tool_search: ["search_tools"],
};

const ARGUMENT_ALIASES: Record<string, string[]> = {
  path: ["file_path", "file", "filename", "absolute_path", "target_file", "directory", "dir"],
  command: ["cmd"],
  content: ["contents", "file_text"],
  old_string: ["old_str", "old_text"],
  new_string: ["new_str", "new_text"],
};

/** A name without its letter case and separators. */
export const folded = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The one of `known` that the name means. Where two fit, it is none. */
function meaning(name: string, known: readonly string[], aliases: Record<string, string[]>): string | undefined {
  const wanted = folded(name);
  const spelled = known.filter((candidate) => folded(candidate) === wanted);
  const aliased = Object.entries(aliases).find(([, others]) => others.some((other) => folded(other) === wanted))?.[0];
  const fits = spelled.length > 0 ? spelled : known.filter((candidate) => candidate === aliased);
  return fits.length === 1 ? fits[0] : undefined;
}

/** The call under its tool's real name and argument names, or undefined if no tool fits. */
export function resolveAliases(call: ToolCallPart, tools: readonly ToolDefinition[]): ToolCallPart | undefined {
  const names = tools.map(({ name }) => name);
  // Namespaces and channel markers leak from chat templates: `functions.grep:0`, `grep<|channel|>commentary`.
  const bare = call.name.replace(/<\|.*|:\d+$/, "").replace(/^(functions?|tools?|default_api)[.:/]/i, "");
  const name = names.includes(call.name) ? call.name : meaning(bare, names, TOOL_ALIASES);
  const schema = tools.find((tool) => tool.name === name)?.inputSchema;
  if (!name || !schema) return undefined;
  // A tool that takes any key may mean something by each.
  if (schema.additionalProperties) return { ...call, name };

  const fields = Object.keys(schema.properties ?? {});
  const missing = fields.filter((field) => !(field in call.input));
  const input = Object.entries(call.input).map(([key, value]) => [
    fields.includes(key) ? key : (meaning(key, missing, ARGUMENT_ALIASES) ?? key),
    value,
  ]);
  return { ...call, name, input: Object.fromEntries(input) };
}
