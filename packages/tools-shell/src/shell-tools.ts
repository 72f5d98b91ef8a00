import type { Tool } from "@keelson/core";
import { gitTool } from "./git/tool.js";
import type { ShellOptions } from "./options.js";
import { chooseShell } from "./process/shell.js";
import { processTool } from "./process/tool.js";
import { buildRun, testLoop } from "./project/check-tools.js";
import { devEnvDetect } from "./project/dev-env.js";
import { taskTools } from "./tasks.js";

/** `process`, `git_tool`, `dev_env_detect`, `build_run`, `test_loop` and the {@link taskTools}. */
export function shellTools(options: ShellOptions = {}): Tool[] {
  const settled = { ...options, shell: chooseShell(options.shell) };
  return [
    processTool(settled),
    gitTool(settled),
    devEnvDetect(settled),
    buildRun(settled),
    testLoop(settled),
    ...taskTools(settled),
  ];
}
