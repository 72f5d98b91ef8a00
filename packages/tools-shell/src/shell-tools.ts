import type { Tool } from "@keelson/core";
import type { ShellOptions } from "./options.js";
import { defaultShell } from "./process/shell.js";
import { processTool } from "./process/tool.js";
import { taskTools } from "./tasks.js";

/** `process`, `git_tool`, `dev_env_detect`, `build_run`, `test_loop` and the {@link taskTools}. */
export function shellTools(options: ShellOptions = {}): Tool[] {
  const settled = { ...options, shell: options.shell ?? defaultShell() };
  return [processTool(settled), ...taskTools(settled)];
}
