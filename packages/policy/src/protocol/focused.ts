// Where there is one thing left to do, a weak model does it far better in a request with no tools and no talk of them.
import { type Message, type Model, type ModelEvent, type ModelRequest, textMessage } from "@keelson/core";
import { z } from "zod";
import { editsFor } from "./functions.js";
import { object, THOUGHT_CHARS, text } from "./schema.js";

const REPAIR = 'You fix code. Reply in JSON: {"thought": what is wrong, briefly, "code": the whole corrected function}';
const repairSchema = z.object({ thought: z.string(), code: z.string() });

const withoutTools = (request: ModelRequest, messages: readonly Message[]): ModelRequest => ({
  ...request,
  messages,
  tools: [],
  toolChoice: undefined,
});

/** The answer to a question, from what has been shown. */
export const plainAnswer = (model: Model, request: ModelRequest, view: readonly Message[]): AsyncIterable<ModelEvent> =>
  model.stream(withoutTools(request, view));

function parsed(reply: string): z.infer<typeof repairSchema> {
  try {
    return repairSchema.parse(JSON.parse(reply));
  } catch {
    // A server with no grammar lets the model answer in its own way, which is a code block.
    return { thought: "", code: /```\w*\n([\s\S]*?)```/.exec(reply)?.[1] ?? reply };
  }
}

/** Has a function written anew, and gives the edits that put it in the file that holds its namesake. */
export async function* rewrite(
  model: Model,
  request: ModelRequest,
  view: readonly Message[],
  texts: ReadonlyMap<string, string>,
): AsyncIterable<ModelEvent> {
  const messages = [textMessage("system", REPAIR), ...view];
  let reply = "";
  for await (const event of model.stream({
    ...withoutTools(request, messages),
    responseSchema: object({ thought: { ...text, maxLength: THOUGHT_CHARS }, code: text }),
  })) {
    if (event.type === "reset") reply = "";
    if (event.type === "text_delta") reply += event.text;
    else yield event;
  }
  const { thought, code: given } = parsed(reply);
  // A grammar allows no raw line break in a string, and a small model may then write only the indentation after it.
  const code = given.includes("\n") ? given : given.replace(/(?<=\S)(?=( {2,}|\t+)\S)/g, "\n");
  const candidates = [...texts].map(([path, known]) => ({ path, edits: editsFor(known, code) }));
  const { path, edits = [] } = candidates.find((each) => each.edits.length > 0) ?? candidates[0] ?? {};
  yield { type: "reasoning_delta", text: thought };
  // Code that replaces no function becomes an edit that fails, so that it counts as a failed attempt.
  for (const [n, edit] of (edits.length > 0 ? edits : [{ old_string: code, new_string: code }]).entries()) {
    yield {
      type: "part",
      part: { type: "tool_call", id: `rewrite_${n}`, name: "file_edit", input: { path, ...edit } },
    };
  }
}
