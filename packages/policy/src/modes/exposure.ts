import { type Entry, type Extension, foldLog, isToolResult, type Tool, textOf } from "@keelson/core";
import { creatorOf } from "../protocol/formats.js";
import { isRefusal } from "../turn/call.js";
import { isNudge } from "../turn/nudge.js";
import { describeSearch, TOOL_SEARCH, toolSearch } from "./tool-search.js";

/** Up to this many tools cost less to offer than to search for. */
const FEW = 10;
const FEW_CHARS = 8000;
/** At about four characters a token, loaded tools may fill a sixth of the window. */
const CHARS_PER_WINDOW_TOKEN = 0.7;
const SCANNED_CHARS = 2000;

/** Only names with an underscore, since `diff` and `json` are also words. */
const namesIn = (text: string): string[] => text.slice(0, SCANNED_CHARS).match(/\b[a-z]+(?:_+[a-z\d-]+)+\b/gi) ?? [];

const creatorsFor = (text: string): string[] =>
  (text.slice(0, SCANNED_CHARS).match(/\.[a-z]{4}\b/gi) ?? []).flatMap((extension) => creatorOf(extension) ?? []);

/** The tools that the entry points the model to. Many servers let a model call only what is offered. */
function pointedTo(entry: Entry): string[] {
  if (entry.type !== "message") return [];
  const { message, origin, access, details } = entry;
  if (origin === "user" || isNudge(entry)) return [...namesIn(textOf(message)), ...creatorsFor(textOf(message))];
  return message.content.filter(isToolResult).flatMap((result) => {
    // An error of the tool's own says what to call next, and so does the start of a background task.
    const advises = details?.taskId || (result.isError && access && details?.exitCode === undefined);
    // A tool that was called unseen, and wrongly, needs its schema shown.
    const wasMisused = result.isError && !isRefusal(textOf(result));
    return [...(wasMisused ? [result.name] : []), ...(advises ? namesIn(textOf(result)) : [])];
  });
}

/** Names in the order of their loading. Some are no tool's. */
const loadedNames = foldLog(
  () => new Set<string>(),
  (names, entry) => {
    const found = entry.type === "message" ? entry.details?.loadedTools : undefined;
    for (const name of Array.isArray(found) ? found : []) {
      names.delete(name);
      names.add(name);
    }
    for (const name of pointedTo(entry)) names.add(name);
    return names;
  },
);

const sizeOf = (tools: readonly Tool[]): number =>
  tools.reduce((sum, { description, inputSchema }) => sum + description.length + JSON.stringify(inputSchema).length, 0);

/** Offers the everyday tools in their order, and the rest as they are loaded. Every tool can be called by name. */
export function exposure(everyday: readonly string[], unlisted: readonly string[] = []): Extension {
  return {
    name: "tool-exposure",
    // A copy for each step, whose description is filled in below, where the other tools are known.
    tools: () => [{ ...toolSearch }],
    beforeStep({ tools, log, model }) {
      const room = (model.info.contextWindow ?? Number.POSITIVE_INFINITY) * CHARS_PER_WINDOW_TOKEN;
      const byName = new Map(tools.map((tool) => [tool.name, tool]));
      const others = tools.filter(({ name }) => name !== TOOL_SEARCH && !everyday.includes(name));
      const groups = [false, true].map((isMcp) => others.filter(({ name }) => name.startsWith("mcp__") === isMcp));
      const direct = groups.filter((group) => group.length <= FEW && sizeOf(group) <= Math.min(FEW_CHARS, room)).flat();
      const deferred = new Set(others.filter((tool) => !direct.includes(tool)));

      const loaded = [...loadedNames(log)]
        .flatMap((name) => byName.get(name) ?? [])
        .filter((tool) => deferred.has(tool));
      while (loaded.length > 1 && sizeOf(loaded) > room) loaded.shift();

      const search = deferred.size > 0 ? byName.get(TOOL_SEARCH) : undefined;
      const listed = [...deferred].filter(({ name }) => !unlisted.includes(name));
      if (search && listed.length > 0) Object.assign(search, { description: describeSearch(listed) });
      const rest = [...direct, ...(search ? [search] : []), ...loaded].map(({ name }) => name);
      return { options: { activeTools: [...new Set([...everyday, ...rest])] } };
    },
  };
}

/** Chat mode offers only the tools that the app names, and runs no other that the model calls all the same. */
export function noTools(except: readonly string[]): Extension {
  return {
    name: "tool-exposure",
    beforeStep: () => ({ options: { activeTools: except } }),
    beforeTool: ({ name }) =>
      except.includes(name) ? undefined : { verdict: "deny", reason: "Chat mode has no tools. Answer in text." },
  };
}
