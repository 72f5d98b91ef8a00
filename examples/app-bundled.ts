// These tools need files beside their code: ripgrep, the shell parser's wasm, and a program that runs apart.
import { createToolbox } from "@keelson/agent";
import { textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";

const permissions = { allow: ["process(echo *)"] };
const tools = await createToolbox({ model: scriptedModel([]), cwd: ".", permissions, shell: { sandbox: false } });
for (const [name, input] of Object.entries({
  grep: { pattern: "keelson", path: "package.json" },
  process: { command: "echo hello" },
  math: { expression: "6 * 7" },
})) {
  const result = await tools.callTool(name, input);
  if (result.isError) throw new Error(textOf(result));
  console.log(textOf(result));
}
await tools.dispose();
