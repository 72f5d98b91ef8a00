import { textOf } from "@keelson/core";
import type { Form, Question } from "../../request/interview.js";
import { editedText } from "../../turn/edits.js";
import type { Task } from "../task.js";
import { draftEdit } from "./draft.js";

interface Options extends Partial<Pick<Task, "kind" | "parts">> {
  /** By a question's id. */
  answers?: Record<string, string>;
}

interface Drafted {
  /** Of a document. */
  edits: unknown;
  /** Of a text file, after the edit. */
  text: string | undefined;
  /** The lines that each request had written out. */
  shown: (string | undefined)[];
}

/** Drafts an edit with a model that writes out these copies, one after another. */
export async function draft(
  [path, known]: [string, string],
  request: string,
  copies: readonly string[],
  { kind, parts = [], answers = {} }: Options = {},
): Promise<Drafted> {
  const shown: Drafted["shown"] = [];
  const made = await draftEdit(
    path,
    known,
    { turn: { text: request, remarks: [], calls: [] } as unknown as Task["turn"], kind, parts, named: [path] },
    {
      context: [],
      notes: [],
      ask: async <Answer extends string>(question: Question<Answer>) =>
        question.answers.find((each) => each === answers[question.id]),
      fill: async <Answer>({ id, read }: Form<Answer>) => read(answers[id]),
      async write(messages) {
        const [last = ""] = messages.slice(-1).map(textOf);
        const copy = copies[shown.push(/```\n([\s\S]*)\n```/.exec(last)?.[1]) - 1];
        return copy && `\`\`\`\n${copy}\n\`\`\``;
      },
    },
  );
  const call = typeof made === "object" ? made.call : undefined;
  return { edits: call?.input.edits, text: call && editedText(known, call.input), shown };
}
