// Runs the example package's own tests, so that they are checked with the other examples.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

execFileSync(process.execPath, [fileURLToPath(new URL("provider-plugin/index.test.js", import.meta.url))], {
  stdio: "inherit",
});
