import { password } from "@clack/prompts";
import { errorMessage } from "@keelson/core";
import { type Change, writeSettings } from "../settings/file.js";
import { settingsFiles } from "../settings/layers.js";
import type { Settings } from "../settings/schema.js";
import type { Setup } from "../setup.js";
import { answerTo, askLine, pick, tell } from "./questions.js";

/** Holds a pasted key until the program ends. Commands that the agent runs do not see a variable named like this. */
const PASTED_KEY = "KEELSON_PASTED_API_KEY";

/** A model that the user has picked, and how to reach it. */
export interface Choice {
  model: string;
  baseUrl?: string;
  apiKeyCommand?: string;
  /** A key was pasted, and from the next run on this variable has to hold it. */
  pastedFor?: string;
}

export async function askForKey(variable: string): Promise<Pick<Choice, "apiKeyCommand" | "pastedFor"> | undefined> {
  const way = await pick("Keelson stores no keys. How should it get this one?", [
    [`Paste it now, and set ${variable} for later runs`, "paste"],
    ["Run a command that prints it, such as a password manager's", "command"],
  ] as const);
  if (way === "command") {
    const apiKeyCommand = await askLine("Which command?");
    return apiKeyCommand ? { apiKeyCommand } : undefined;
  }
  const validate = (typed = ""): string | undefined => (typed.trim() ? undefined : "Paste the key.");
  const key = way && (await answerTo(password({ message: "Paste the key", validate })));
  if (!key) return undefined;
  process.env[PASTED_KEY] = key.trim();
  return { pastedFor: variable };
}

/** The settings for this run. The choice becomes a named model, so that its key never follows another model. */
export function settingsWith(settings: Settings, { model, baseUrl, apiKeyCommand, pastedFor }: Choice): Settings {
  if (!baseUrl && !apiKeyCommand && !pastedFor) return { ...settings, model };
  const named = { baseUrl, apiKeyCommand, apiKeyEnv: pastedFor && PASTED_KEY };
  return { ...settings, model, baseUrl: undefined, models: { ...settings.models, [model]: named } };
}

/** Saves the choice, so that it is asked for once. A home that cannot be written to is no reason to stop. */
export async function remember(setup: Setup, { model, baseUrl, apiKeyCommand, pastedFor }: Choice): Promise<void> {
  const file = settingsFiles(setup).user;
  const changes: Change[] = [[["model"], model]];
  if (baseUrl || apiKeyCommand) changes.push([["models", model], { baseUrl, apiKeyCommand }]);
  await writeSettings(file, changes).then(
    () => tell("success", `Saved in ${file}. To choose again, run: keelson config unset model`),
    (error) => tell("warn", `This choice holds for this run alone. ${errorMessage(error)}`),
  );
  if (pastedFor) tell("warn", `The key was not saved. Before the next run, set ${pastedFor}.`);
}
