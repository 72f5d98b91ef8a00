import { buffer } from "node:stream/consumers";
import { type Agent, type ContentPart, type Extension, errorMessage, type Tool } from "@keelson/core";
import { z } from "zod";
import { composeToolbox } from "../compose.js";
import { EXIT, interruption, usageError } from "../exit.js";
import type { Flags } from "../flags.js";
import { modelFor } from "../options/models.js";
import { print } from "../output/plain-text.js";
import { pipedText } from "../piped-text.js";
import { createSetup } from "../setup.js";
import { noModel } from "./no-model.js";

export const options = [["--input <json>", 'the arguments, or "-" to read them from standard input']] as const;

/** `keelson tool`: one tool, no model. The command itself is the user's approval. */
export async function run(flags: Flags & { input?: string }, [name]: string[]): Promise<number> {
  const setup = await createSetup(flags);
  const encoding = setup.settings.files?.encoding;
  const json = flags.input === "-" ? await pipedText(await buffer(process.stdin), encoding) : flags.input;
  const input = parseInput(json ?? "{}");
  const model = setup.settings.model ? await modelFor(setup) : noModel("Add --model PREFIX/ID.");
  const warnings: Extension = {
    name: "warnings",
    onEvent: (event) => (event.type === "warning" ? setup.warn(event.text) : undefined),
  };
  const agent = await composeToolbox(setup, { model, extensions: [warnings], ask: async () => ({ decision: "yes" }) });
  try {
    const tools = await toolsOf(agent);
    if (name === undefined) {
      print(tools.map((tool) => `${tool.name.padEnd(20)} ${tool.description.split(/(?<=\.)\s/)[0]}`).join("\n"));
      return EXIT.done;
    }
    if (!tools.some((tool) => tool.name === name)) {
      throw usageError(`There is no tool named "${name}". Use one of: ${tools.map((tool) => tool.name).join(", ")}.`);
    }
    const signal = interruption();
    const result = await agent.callTool(name, input, { signal });
    print(flags.outputFormat === "text" ? result.content.map(describe).join("\n") : JSON.stringify(result));
    if (signal.aborted) return EXIT.cancelled;
    return result.isError ? EXIT.failed : EXIT.done;
  } finally {
    await agent.dispose();
  }
}

function parseInput(json: string): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown(), "it is some other kind of value").parse(JSON.parse(json));
  } catch (error) {
    const cause = error instanceof z.ZodError ? error.issues[0]?.message : errorMessage(error);
    const advice = "If your shell drops the quotes, pipe the JSON to --input -";
    throw usageError(`--input must be a JSON object, such as '{"path":"README.md"}': ${cause}. ${advice}`);
  }
}

async function toolsOf(agent: Agent): Promise<readonly Tool[]> {
  let tools: readonly Tool[] = [];
  await agent.append((context) => {
    tools = context.tools;
  });
  return tools;
}

function describe(part: ContentPart): string {
  if (part.type === "text") return part.text;
  if (part.type === "opaque") return `[data for ${part.provider}]`;
  return `[${part.type}: ${part.mediaType}, ${Buffer.byteLength(part.data, "base64")} bytes]`;
}
