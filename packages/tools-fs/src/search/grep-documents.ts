import type { AgentContext } from "@keelson/core";
import { type GrepRequest, type Hits, lineOf, MAX_COLLECTED, searchFor } from "./grep-search.js";
import type { Scope } from "./scope.js";
import { placeOf, type TextSource } from "./texts.js";

/** Searches the text of documents. It too goes through ripgrep, so that a pattern means the same as in other files. */
export async function searchDocuments(
  request: GrepRequest,
  scope: Scope,
  context: AgentContext,
  textsOf: TextSource,
): Promise<Hits & { searched: number }> {
  const { glob, include_ignored: includeIgnored, files_only: filesOnly } = request;
  const { files, notes } = await textsOf({ scope, glob, includeIgnored, documentsOnly: true }, context);
  const hits: Hits & { searched: number } = { files: new Map(), isCut: false, notes, searched: files.length };
  if (files.length === 0) return hits;

  // Empty lines keep the context of a match inside its own document.
  const around = filesOnly ? 0 : (request.context ?? 0);
  const lengths = files.map(({ text }) => text.split("\n").length);
  let [at, start, collected] = [0, 1, 0];
  let isCut = false;
  const onOutput = (records: Buffer): boolean => {
    for (const [, number, column, text = ""] of records.toString("latin1").matchAll(/^(\d+)(?::(\d+):|-)([^\n]*)/gm)) {
      while (at < files.length && Number(number) >= start + (lengths[at] ?? 0) + around)
        start += (lengths[at++] ?? 0) + around;
      const [file, line] = [files[at], Number(number) - start];
      if (!file || line >= (lengths[at] ?? 0) || (filesOnly && hits.files.has(file.path))) continue;
      isCut = column !== undefined && ++collected > MAX_COLLECTED;
      if (isCut) return false;
      if (!hits.files.has(file.path)) hits.files.set(file.path, []);
      hits.files.get(file.path)?.push(lineOf(placeOf(file, line), column, text));
    }
    return true;
  };
  const input = files.map(({ text }) => text + "\n".repeat(around + 1));
  const args = [`--context=${around}`, "--no-filename", "--text", "--encoding=none", "--", "-"];
  const more = await searchFor(request, { args, input, cwd: scope.cwd, signal: context.signal, onOutput });
  return { ...hits, isCut, notes: [...notes, ...more] };
}
