import { errorMessage } from "@keelson/core";
import { type ProbeReport, probeEndpoint } from "@keelson/providers";
import { mainTarget } from "../options/models.js";
import type { Setup } from "../setup.js";
import { askForKey, type Choice, settingsWith } from "./choice.js";
import { untilInterrupted } from "./interrupt.js";
import { askLine, pick, tell } from "./questions.js";

const SERVERS: [label: string, kind: { prefix: string; address?: string }][] = [
  ["vLLM", { prefix: "vllm", address: "http://localhost:8000/v1" }],
  ["Ollama", { prefix: "ollama", address: "http://localhost:11434" }],
  ["llama.cpp", { prefix: "llamacpp", address: "http://localhost:8080/v1" }],
  ["Another that speaks OpenAI's API", { prefix: "openai-compatible" }],
];

/** The probe needs a name, and reports the server's own names whether or not it knows this one. */
const ANY_MODEL = "default";
const TONES = { ok: "success", warn: "warn", fail: "error" } as const;

/** Asks for a server, and checks it as `keelson doctor` does, until it works or the user backs out. */
export async function chooseServer(setup: Setup): Promise<Choice | undefined> {
  const kind = await pick("What runs on the server?", SERVERS);
  const baseUrl = kind && (await askAddress(setup.settings.baseUrl ?? kind.address));
  if (!kind || !baseUrl) return undefined;

  let server: Omit<Choice, "model"> = { baseUrl };
  let id: string | undefined;
  const choice = (): Choice => ({ ...server, model: `${kind.prefix}/${id ?? ANY_MODEL}` });
  for (;;) {
    const report = await check(setup, choice());
    if (!id && report && (report.ok || report.models.length > 0)) {
      id = await chooseAmong(report.models);
      if (!id) return undefined;
      continue;
    }
    for (const { name, status, detail, advice } of report?.checks ?? []) {
      tell(TONES[status], [`${name}: ${detail}`, advice].filter(Boolean).join("\n"));
    }
    if (report?.ok) return choice();

    const remedy = await pick("What now?", [
      ["Try again", "retry"],
      ["Change the address", "address"],
      ["Give the server a key", "key"],
      ["Type the model's name", "model"],
    ] as const);
    if (!remedy) return undefined;
    if (remedy === "model") id = (await askLine("Which model?", id)) ?? id;
    if (remedy === "key") {
      const key = await askForKey("KEELSON_API_KEY");
      if (key) server = { baseUrl: server.baseUrl, ...key };
    }
    if (remedy === "address") {
      const address = await askAddress(server.baseUrl);
      // A key that was given for one server does not go to another.
      if (address && address !== server.baseUrl) [server, id] = [{ baseUrl: address }, undefined];
    }
  }
}

async function askAddress(suggestion: string | undefined): Promise<string | undefined> {
  const typed = await askLine("What is its address?", suggestion);
  if (!typed) return undefined;
  const address = typed.includes("://") ? typed : `http://${typed}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return address;
  tell("error", "Give an address such as http://localhost:8000/v1.");
  return askAddress(suggestion);
}

async function chooseAmong(models: string[]): Promise<string | undefined> {
  if (models.length === 0) return askLine("Which model?");
  return models.length === 1
    ? models[0]
    : pick(
        "Which model?",
        models.map((id) => [id, id]),
      );
}

/** Undefined where the probe could not even start, as on a closed network, or the user broke it off. */
async function check(setup: Setup, choice: Choice): Promise<ProbeReport | undefined> {
  tell("info", choice.model.endsWith(`/${ANY_MODEL}`) ? "Looking for its models…" : `Checking ${choice.model}…`);
  try {
    const { spec, options } = await mainTarget({ ...setup, settings: settingsWith(setup.settings, choice) });
    return await untilInterrupted((signal) => probeEndpoint(spec, { ...options, signal }));
  } catch (error) {
    tell("error", errorMessage(error));
    return undefined;
  }
}
