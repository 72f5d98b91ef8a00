// Adds the errors that a change introduced to its result.
import { type AgentContext, type CheckedCall, type Extension, errorMessage } from "@keelson/core";
import type { LanguageClient } from "./client.js";
import { isMissingServer } from "./launch.js";
import { listHits } from "./listing.js";
import type { Pool } from "./pool.js";
import type { Problem } from "./replies.js";
import { readSource, stampOf } from "./source-files.js";

const MAX_ROWS = 10;
const MAX_FILES = 8;
const WAIT_MS = 20_000;

export function checkEdits(pool: Pool): Pick<Extension, "beforeTool" | "afterTool" | "afterRun"> {
  /** The text of each file before its call, by conversation and call. No server starts until the call has run. */
  const earlier = new Map<string, Map<string, string | undefined>>();
  const keyOf = (call: CheckedCall, { conversationId }: AgentContext): string => `${conversationId} ${call.id}`;

  async function report(path: string, before: string | undefined, context: AgentContext): Promise<string[]> {
    const { workspace } = context;
    const server = pool.serverFor(path);
    if (!server || !stampOf(path)) return [];
    const late = AbortSignal.timeout(WAIT_MS);
    const signal = AbortSignal.any([context.signal, late]);
    try {
      const errors = await pool.use(server, workspace.root, (client) => introduced(client, path, before, signal));
      return errors.length > 0 ? [await listHits(errors, "new error", workspace, MAX_ROWS)] : [];
    } catch (error) {
      if (isMissingServer(error)) return [];
      const cause = late.aborted ? "The language server did not answer in time." : errorMessage(error);
      return [`${(await workspace.locate(path)).display} was not checked for errors. ${cause}`];
    }
  }

  return {
    async beforeTool(call, context) {
      const texts = new Map<string, string | undefined>();
      for (const written of call.access?.writes?.filter((path) => pool.serverFor(path)).slice(0, MAX_FILES) ?? []) {
        const { path, inside } = await context.workspace.locate(written);
        // A file that cannot be read yet had no errors.
        if (inside) texts.set(path, await readSource(path).catch(() => undefined));
      }
      if (texts.size > 0) earlier.set(keyOf(call, context), texts);
    },
    async afterTool(result, call, context) {
      const texts = earlier.get(keyOf(call, context)) ?? [];
      earlier.delete(keyOf(call, context));
      if (result.isError) return undefined;
      const notes: string[] = [];
      for (const [path, before] of texts) notes.push(...(await report(path, before, context)));
      if (notes.length === 0) return undefined;
      return { ...result, content: [...result.content, { type: "text", text: `\n${notes.join("\n")}` }] };
    },
    afterRun(_result, { conversationId }) {
      for (const key of earlier.keys()) if (key.startsWith(`${conversationId} `)) earlier.delete(key);
    },
  };
}

/** An edit moves lines, so an old error is known by its message, and by its line's text where that tells two apart. */
async function introduced(
  client: LanguageClient,
  path: string,
  before: string | undefined,
  signal: AbortSignal,
): Promise<Problem[]> {
  const errorsIn = async (text?: string): Promise<Problem[]> =>
    (await client.diagnostics(path, { text, signal })).filter(({ severity }) => severity === "error");
  const now = await errorsIn();
  if (now.length === 0 || before === undefined) return now;
  const old = await errorsIn(before);
  const claim = (isSame: (problem: Problem) => boolean): boolean => {
    const index = old.findIndex(isSame);
    return index >= 0 && old.splice(index, 1).length > 0;
  };
  return now
    .filter(({ message, source }) => !claim((each) => each.message === message && each.source === source))
    .filter(({ message }) => !claim((each) => each.message === message));
}
