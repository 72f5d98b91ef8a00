// Takes one step on each wire case, side by side, and prints the outcomes. Usage: node run-cases.mjs CLIENT_FILE JOBS
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file = "", jobsFile = ""] = process.argv.slice(2);
/** @type {{ run: import("./client.js").Client }} */
const { run } = await import(pathToFileURL(file).href);
/** @type {import("./client.js").Job[]} */
const jobs = JSON.parse(readFileSync(jobsFile, "utf8"));

/** @param {import("./client.js").Job} job */
async function outcomeOf(job) {
  /** @type {{ name: string, input: unknown }[]} */
  const toolCalls = [];
  const tools = job.tools.map((tool) => ({
    ...tool,
    execute(/** @type {unknown} */ input) {
      toolCalls.push({ name: tool.name, input });
      return "ok";
    },
  }));
  return { ...(await run({ ...job, tools })), toolCalls };
}

console.log(JSON.stringify(await Promise.all(jobs.map(outcomeOf))));
