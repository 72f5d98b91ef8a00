// No agent at all: one prompt with the files pasted in. The files in its reply are saved for it.
import { generate, textMessage, textOf } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import type { Turn } from "../contestant.js";
import { fileFrom, textFrom } from "../office.js";
import { bytesIn, pathsIn, writeFiles } from "../task.js";

const HOW_TO_WRITE =
  "Reply with only the file that you change or create: its name, and then all of its new content in one code block. " +
  "Do the same for a second file, if one must change too. Explain nothing.";
const HOW_TO_WRITE_OFFICE = "Write a .docx file as Markdown, and an .xlsx file as CSV.";
const MAX_OUTPUT_TOKENS = 1024;
/** Tables take about two characters a token, and the reply needs room too. */
const CHARS_PER_WINDOW_TOKEN = 1.5;
const FILE_NAME = /[\p{L}\p{N}_./-]*\.[a-z]\w+/giu;

const { task, prompt, model, baseUrl, contextWindow }: Turn = JSON.parse(process.argv[2] ?? "");
const present = pathsIn(".");
const named = present.filter((path) => prompt.includes(path));
const pasted = await Promise.all(
  (named.length > 0 ? named : present).map(async (path) => {
    const text = await textFrom(path, bytesIn(".", path));
    return `${path}:\n\`\`\`\n${text.slice(0, contextWindow * CHARS_PER_WINDOW_TOKEN).trimEnd()}\n\`\`\``;
  }),
);
// It is told whether files are wanted, which an agent has to work out.
const writesFiles = task.answer === undefined;
const howToWrite = task.mode === "cowork" ? [HOW_TO_WRITE, HOW_TO_WRITE_OFFICE] : [HOW_TO_WRITE];

console.log(JSON.stringify({ type: "step_start" }));
const { message, usage } = await generate(
  resolveModel(model, { baseUrl, contextWindow, apiKey: process.env.KEELSON_API_KEY }),
  {
    messages: [textMessage("user", [...pasted, prompt, ...(writesFiles ? howToWrite : [])].join("\n\n"))],
    maxOutputTokens: MAX_OUTPUT_TOKENS,
  },
);
const text = textOf(message);

/** The file that the words before a code block name, or else the last that the request names and no block has filled. */
function pathFor(lead: string, filled: readonly string[]): string | undefined {
  const known = [...(prompt.match(FILE_NAME) ?? []), ...present];
  const mentioned = lead.match(FILE_NAME)?.findLast((name) => known.some((path) => path.endsWith(name)));
  return mentioned ?? (filled.length === 0 ? (prompt.match(FILE_NAME)?.at(-1) ?? present[0]) : undefined);
}

const filled: string[] = [];
for (const [, lead = "", content = ""] of writesFiles
  ? text.matchAll(/([\s\S]*?)```[^\n]*\n([\s\S]*?)(?:```|$)/g)
  : []) {
  const path = pathFor(lead, filled);
  if (!path || filled.includes(path)) continue;
  filled.push(path);
  await writeFiles(".", { [path]: await fileFrom(path, content) });
}
console.log(JSON.stringify({ type: "finish", usage }));
console.log(JSON.stringify({ type: "result", outcome: "done", text, usage }));
