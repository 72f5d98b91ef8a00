import { valueFromText } from "../reply/coerce.js";
import { parseLoose, skipSpace } from "../reply/loose-json.js";
import { offeredName } from "../reply/names.js";
import { brokenCall, type Found, hasRequired, matchAt, type Source, wholeCall } from "./syntax.js";

/** How a syntax that gives each argument a tag of its own spells them. */
export interface ArgumentTags {
  /** Sticky. It captures the key, and then "true" or "false" if it says whether the value is a string. */
  open: RegExp;
  /** Global. What ends a value: only an end tag that is followed by more markup, so a value may hold the tag. */
  close: RegExp;
  /** Sticky. What ends the call. */
  end: RegExp;
  /** The template puts each value on lines of its own. */
  padded?: boolean;
}

/** Reads the tagged arguments that follow a head which named the tool. */
export function readTagged(source: Source, written: string, from: number, tags: ArgumentTags): Found | undefined {
  const { text, tools, wasCut } = source;
  const tool = tools.get(offeredName(written, tools) ?? "");
  if (!tool) return undefined;
  const { name } = tool;

  const members: [string, unknown][] = [];
  let at = from;
  for (let open = matchAt(tags.open, text, at); open; open = matchAt(tags.open, text, at)) {
    const [key = "", isString] = open.groups;
    tags.close.lastIndex = open.end;
    const close = tags.close.exec(text);
    if (!close) return brokenCall(source, name, from, text.length);
    const raw = text.slice(open.end, close.index);
    const value = tags.padded ? raw.replace(/^\r?\n/, "").replace(/\r?\n$/, "") : raw;
    if (isString) members.push([key, isString === "true" ? value : (parseLoose(value) ?? value)]);
    else members.push([key, valueFromText(value, key, tool.inputSchema)]);
    at = close.index + close[0].length;
  }

  const input = Object.fromEntries(members);
  // A server that stops at the end tag leaves it out.
  const endsReply = skipSpace(text, at) === text.length && !wasCut && members.length > 0;
  const end = matchAt(tags.end, text, at)?.end ?? (endsReply && hasRequired(name, input, tools) ? at : undefined);
  if (end !== undefined) return { calls: [wholeCall(name, input)], end };
  return members.length > 0 || wasCut ? brokenCall(source, name, from, at) : undefined;
}
