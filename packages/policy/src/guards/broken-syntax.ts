import { extname } from "node:path";
import type { CheckedCall, Extension } from "@keelson/core";
import { decodeText } from "@keelson/node";
import type { ProfileOf } from "../profiles/profiles.js";
import { TRY_AGAIN } from "../turn/call.js";
import { editedText } from "../turn/edits.js";

/** A weak model is given no larger file to rewrite, and a parser is slow on one. */
const MAX_BYTES = 1024 * 1024;

/** The position of the first syntax error, if there is one. */
type Parser = (text: string) => Promise<number | undefined>;

function firstError(tree: {
  cursor(): { type: { isError: boolean }; from: number; next(): boolean };
}): number | undefined {
  for (const cursor = tree.cursor(); cursor.next(); ) if (cursor.type.isError) return cursor.from;
  return undefined;
}

const script =
  (dialect: string): Parser =>
  async (text) =>
    firstError((await import("@lezer/javascript")).parser.configure({ dialect }).parse(text));

const python: Parser = async (text) => firstError((await import("@lezer/python")).parser.parse(text));

const json: Parser = async (text) => {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return Number(/position (\d+)/.exec(String(error))?.[1] ?? text.length);
  }
};

const yaml: Parser = async (text) =>
  (await import("yaml")).parseAllDocuments(text).flatMap(({ errors }) => errors)[0]?.pos[0];

/** A row with more or fewer cells than the first has them under the wrong headings. */
const csv: Parser = async (text) => {
  const { default: papa } = await import("papaparse");
  // A broken row would mislead a guess from the whole.
  const { delimiter } = papa.parse(text.split("\n", 1).join()).meta;
  const { data } = papa.parse<string[]>(text, { delimiter, skipEmptyLines: "greedy" });
  const ragged = data.find(({ length }) => length !== data[0]?.length);
  return ragged && Math.max(0, text.lastIndexOf(`\n${ragged[0]}`) + 1);
};

/** These know all of their language, so they can judge a new file too. */
const COMPLETE = [json, yaml];

const PARSERS: [RegExp, Parser][] = [
  [/^\.json$/, json],
  [/^\.ya?ml$/, yaml],
  [/^\.[ct]sv$/, csv],
  [/^\.py$/, python],
  [/^\.([cm]?js|jsx)$/, script("jsx")],
  [/^\.[cm]?ts$/, script("ts")],
  [/^\.tsx$/, script("ts jsx")],
];

/** The text after the call, where the call says it exactly. */
function textAfter({ name, input }: CheckedCall, before: string): string | undefined {
  if (name === "file_write") return String(input.content);
  return name === "file_edit" ? editedText(before, input) : undefined;
}

/** Refuses a weak model's change after which a file would no longer parse, and a new data file that would not. */
export function brokenSyntax(profileOf: ProfileOf): Extension {
  return {
    name: "broken-syntax",
    async beforeTool(call, context) {
      const [path] = call.access?.writes ?? [];
      const parse = path && PARSERS.find(([extensions]) => extensions.test(extname(path).toLowerCase()))?.[1];
      if (!path || !parse || !profileOf(context).supervise) return;
      // A file that is closed to us is for the permissions to judge.
      const size = (await context.workspace.stat(path).catch(() => undefined))?.size;
      if (size ? size > MAX_BYTES : !COMPLETE.includes(parse)) return;
      const before = size
        ? (await decodeText(await context.workspace.read(path)))?.text.replace(/^\ufeff|\r/g, "")
        : "";
      const after = before !== undefined && textAfter(call, before);
      // A parser that stumbles on the file as it stands may not know all of its language.
      if (!after || (before && (await parse(before)) !== undefined)) return;
      const at = await parse(after);
      if (at === undefined) return;
      const line = after.slice(0, at).split("\n").length;
      return { verdict: "deny", reason: `This would leave a syntax error in line ${line} of ${path}. ${TRY_AGAIN}` };
    },
  };
}
