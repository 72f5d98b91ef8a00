// The measured process of a scenario. Usage: node run-scenario.mjs CLIENT_FILE BASE_URL
import { pathToFileURL } from "node:url";
import { tools } from "./tools.mjs";

const [file = "", baseUrl = ""] = process.argv.slice(2);
/** @type {{ run: import("./client.js").Client }} */
const { run } = await import(pathToFileURL(file).href);

const { text, error } = await run({ baseUrl, model: "vllm/scripted", prompt: "Begin.", tools, maxSteps: 10_000 });
if (error) throw new Error(error);
process.stdout.write(text);
