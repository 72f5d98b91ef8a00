// Where there is one thing left to do, a weak model does it far better in a request with no tools and no talk of them.
import { type Message, type Model, type ModelEvent, type ModelRequest, textMessage } from "@keelson/core";
import { z } from "zod";
import { type Edit, editsFor } from "./functions.js";
import type { Outline } from "./outline.js";
import { object, THOUGHT_CHARS, text } from "./schema.js";
import { block } from "./view.js";

const FIX = 'You fix code. Reply in JSON: {"thought": what is wrong, briefly, "code": the whole corrected function}';
const WRITE =
  "You write code. Reply with one code block that holds the whole function, with no comments and no explanation.";
const fixSchema = z.object({ thought: z.string(), code: z.string() });

/** Begins the id of an edit that gives a function a body which was written without sight of the old one. */
export const ANEW = "anew_";

export const withoutTools = (request: ModelRequest, messages: readonly Message[]): ModelRequest => ({
  ...request,
  messages,
  tools: [],
  toolChoice: undefined,
});

/** The answer to a question, from what has been shown. */
export const plainAnswer = (model: Model, request: ModelRequest, view: readonly Message[]): AsyncIterable<ModelEvent> =>
  model.stream(withoutTools(request, view));

/** Passes on the events of a reply, but keeps its text back, and returns that. */
async function* heldBack(events: AsyncIterable<ModelEvent>): AsyncGenerator<ModelEvent, string> {
  let reply = "";
  for await (const event of events) {
    if (event.type === "reset") reply = "";
    if (event.type === "text_delta") reply += event.text;
    else yield event;
  }
  return reply;
}

const codeIn = (reply: string): string => /```\w*\n([\s\S]*?)(?:```|$)/.exec(reply)?.[1] ?? reply;

function parsed(reply: string): z.infer<typeof fixSchema> {
  try {
    return fixSchema.parse(JSON.parse(reply));
  } catch {
    // A server with no grammar lets the model answer in its own way, which is a code block.
    return { thought: "", code: codeIn(reply) };
  }
}

/** Code that replaces no function becomes an edit that fails, so that it counts as a failed attempt. */
const asCalls = (id: string, path: string | undefined, edits: readonly Edit[], code: string): ModelEvent[] =>
  (edits.length > 0 ? edits : [{ old_string: code, new_string: code }]).map((edit, n) => ({
    type: "part",
    part: { type: "tool_call", id: `${id}${n}`, name: "file_edit", input: { path, ...edit } },
  }));

/** Has a function corrected, and gives the edits that put it in the file that holds its namesake. */
export async function* fixFunction(
  model: Model,
  request: ModelRequest,
  view: readonly Message[],
  texts: ReadonlyMap<string, string>,
): AsyncIterable<ModelEvent> {
  const reply = yield* heldBack(
    model.stream({
      ...withoutTools(request, [textMessage("system", FIX), ...view]),
      responseSchema: object({ thought: { ...text, maxLength: THOUGHT_CHARS }, code: text }),
    }),
  );
  const { thought, code: given } = parsed(reply);
  // A grammar allows no raw line break in a string, and a small model may then write only the indentation after it.
  const code = given.includes("\n") ? given : given.replace(/(?<=\S)(?=( {2,}|\t+)\S)/g, "\n");
  const candidates = [...texts].map(([path, known]) => ({ path, edits: editsFor(known, code) }));
  const { path, edits = [] } = candidates.find((each) => each.edits.length > 0) ?? candidates[0] ?? {};
  yield { type: "reasoning_delta", text: thought };
  yield* asCalls("rewrite_", path, edits, code);
}

/** Has a function's body written from its name, its comments and the rest of its file. */
export async function* writeFunction(
  model: Model,
  request: ModelRequest,
  instructions: readonly Message[],
  path: string,
  outline: Outline,
): AsyncIterable<ModelEvent> {
  const order = `${block(path, outline.text)}\n\nWrite the body of: ${outline.header}`;
  const messages = [textMessage("system", WRITE), ...instructions, textMessage("user", order)];
  const code = codeIn(yield* heldBack(model.stream(withoutTools(request, messages))));
  yield* asCalls(ANEW, path, outline.edits(code), code);
}
