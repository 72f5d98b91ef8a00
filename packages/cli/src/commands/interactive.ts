import { EXIT, usageError } from "../exit.js";
import type { Flags } from "../flags.js";
import { conversationToResume } from "../options/memory.js";
import { printError } from "../output/plain-text.js";
import { createSetup, type Setup } from "../setup.js";

const NO_TERMINAL = 'This is not a terminal that Keelson can draw on. Give a prompt, as in: keelson -p "Fix the test"';

/** `keelson`: a conversation in the terminal. Through a pipe it does one run, as `-p` does. */
export async function run(flags: Flags, words: string[]): Promise<number> {
  const { stdin, stdout, env } = process;
  if (!stdin.isTTY || !stdout.isTTY || env.TERM === "dumb") {
    if (stdin.isTTY && words.length === 0) throw usageError(NO_TERMINAL);
    return (await import("./print.js")).run({ ...flags, print: true }, words);
  }

  if (flags.jsonSchema !== undefined) throw usageError("--json-schema is for one run. Add -p.");

  // The transcript does not exist yet, so warnings wait for it.
  const early: string[] = [];
  let warn: Setup["warn"] = (text) => early.push(text);
  try {
    const setup = await createSetup(flags, (text) => warn(text));
    const conversationId = await conversationToResume(setup);
    const model = await (await import("../first-run/index.js")).chooseModel(setup);
    if (!model) return EXIT.cancelled;

    const { runTerminal } = await import("../terminal/start.js");
    const onReady = (inTranscript: Setup["warn"]): void => {
      warn = inTranscript;
      for (const text of early.splice(0)) warn(text);
    };
    return await runTerminal(setup, { model, conversationId, prompt: words.join(" ").trim(), onReady });
  } finally {
    for (const text of early) printError(`Warning: ${text}`);
  }
}
