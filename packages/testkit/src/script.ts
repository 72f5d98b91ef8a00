import type { Usage } from "@keelson/core";

/** One reply of a script. A string is a reply of just that text. */
export type ScriptedReply =
  | string
  | {
      text?: string;
      reasoning?: string;
      calls?: { name: string; input?: Record<string, unknown>; id?: string }[];
      /** The reply hit the output limit. */
      truncated?: boolean;
      /** Over HTTP, the arguments of the last call stop halfway. */
      cutsLastCall?: boolean;
      usage?: Usage;
    };

/** Replies in order, or a function that answers each request. `index` counts requests from 0. */
export type Script<Request, Reply> = readonly Reply[] | ((request: Request, index: number) => Reply | Promise<Reply>);

export async function replyFrom<Request, Reply>(
  script: Script<Request, Reply>,
  request: Request,
  index: number,
): Promise<Reply> {
  if (typeof script === "function") return script(request, index);
  const reply = script[index];
  if (reply === undefined) throw new Error(`The script has ${script.length} replies, but got request ${index + 1}.`);
  return reply;
}

const QUESTION = /"title":"question:([^"]+)"/;

/**
 * The id of the short question that steering asks with this request, if it asks one. A script is written for the
 * conversation's steps, so a question uses up no reply.
 */
export const questionIn = (request: unknown): string | undefined => QUESTION.exec(JSON.stringify(request) ?? "")?.[1];

/** Splits text as a stream would: a word at a time. */
export const inPieces = (text = ""): string[] => text.match(/\s*\S+|\s+/g) ?? [];
