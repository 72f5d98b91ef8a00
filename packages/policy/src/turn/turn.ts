import {
  type CallPart,
  type Entry,
  foldLog,
  isCall,
  isToolResult,
  type Log,
  type MessageEntry,
  type Tool,
  textOf,
} from "@keelson/core";
import { classifyRequest, type RequestKind } from "../task/classify.js";
import { type Call, describeCall } from "./call.js";
import { changesFiles, type Deed } from "./deed.js";
import { delegatedIn } from "./delegated.js";

/** A deed of the agent's own or of a subagent's, at its place in the log. */
type Work = Deed & Pick<Call, "id"> & Partial<Pick<Call, "refused">>;

/** What has happened since the user last asked for something. It comes from the log alone, so it survives a resume. */
export interface Turn {
  request: RequestKind;
  /** The id of the user's message. */
  requestId: number;
  /** The request holds what it is about, pasted or attached, so an answer may need no tool. */
  hasMaterial: boolean;
  calls: Call[];
  replies: MessageEntry[];
  /** What extensions have said to the model, or noted. */
  remarks: Entry[];
  /** What was done since a run last ended as done. An interrupted run's changes stay here until they are answered for. */
  work: Work[];
}

interface State extends Turn {
  open: Map<string, { part: CallPart; reply: MessageEntry }>;
  seen: Set<string>;
}

const GO_ON =
  /^\s*(please )?(continue|go on|keep going|carry on|resume|proceed|(계속|이어서)( ?(진행)?해 ?(줘|주세요)?)?)[\s.!]*$/i;

const MATERIAL = /\n|```|: \S/;

function freshTurn(kept: Pick<Turn, "request" | "requestId" | "hasMaterial" | "work">): State {
  return { ...kept, calls: [], replies: [], remarks: [], open: new Map(), seen: new Set() };
}

const noTurn = (): State => freshTurn({ request: classifyRequest(""), requestId: 0, hasMaterial: false, work: [] });

function add(state: State, entry: Entry): State {
  if (entry.type === "note" && entry.origin === "agent" && entry.key === "run_end") {
    const { outcome } = entry.data as { outcome: string };
    if (outcome === "done") return noTurn();
    // Whoever resumes a stuck run wants it tried again.
    return outcome === "stuck" ? freshTurn(state) : state;
  }
  const delegated = delegatedIn(entry);
  if (delegated) state.work.splice(state.work.findLastIndex(({ id }) => id <= delegated.id) + 1, 0, delegated);
  else if (entry.type === "note") state.remarks.push(entry);
  if (entry.type !== "message") return state;

  const { message, origin } = entry;
  if (origin === "user") {
    const text = textOf(message);
    if (GO_ON.test(text)) return state;
    const hasMaterial = message.content.length > 1 || MATERIAL.test(text.trim());
    return freshTurn({ request: classifyRequest(text), requestId: entry.id, hasMaterial, work: state.work });
  }
  if (origin === "model") {
    state.replies.push(entry);
    state.open = new Map(message.content.filter(isCall).map((part) => [part.id, { part, reply: entry }]));
  } else if (message.role !== "tool") state.remarks.push(entry);

  for (const result of message.content.filter(isToolResult)) {
    const opened = state.open.get(result.callId);
    if (!opened) continue;
    const call = describeCall(opened, result, entry, state.seen);
    state.calls.push(call);
    state.work.push(call);
  }
  return state;
}

export const turnOf: (log: Log) => Turn = foldLog(noTurn, add);

/** The calls of the latest reply. */
export function lastBatch({ calls, replies }: Turn): Call[] {
  const replyId = replies.at(-1)?.id;
  return calls.slice(calls.findLastIndex((call) => call.replyId !== replyId) + 1);
}

/** Is all that the request is about in the request itself, as in "Fix this sentence: ..."? */
export const isSelfContained = ({ request, hasMaterial }: Turn): boolean =>
  hasMaterial && (request.scope === "topic" || request.scope === "open-ended");

export const hasNotBegun = (turn: Turn): boolean =>
  turn.request.needsAction && turn.calls.length === 0 && !isSelfContained(turn);

/** Has a command or a service been used? What that did is unseen, and doing it twice may do harm. */
export const hasActedUnseen = ({ calls }: Turn, tools: readonly Tool[]): boolean =>
  calls.some(
    (call) =>
      call.exitCode !== undefined ||
      (!call.failed && !changesFiles(call) && tools.find(({ name }) => name === call.name)?.readOnly !== true),
  );

/** Has a file been changed for this request, as opposed to an interrupted one before it? */
export const hasChanged = ({ work, requestId }: Turn): boolean =>
  work.some((deed) => deed.id > requestId && changesFiles(deed));

export const remarksOf = ({ remarks }: Turn, origin: string): Entry[] =>
  remarks.filter((entry) => entry.origin === origin);
