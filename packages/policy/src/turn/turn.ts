import {
  type CallPart,
  type Entry,
  foldLog,
  isCall,
  isToolResult,
  type Log,
  type MessageEntry,
  textOf,
} from "@keelson/core";
import { classifyRequest, type RequestKind } from "../task/classify.js";
import { type Call, describeCall } from "./call.js";

/** What has happened since the user last asked for something. It comes from the log alone, so it survives a resume. */
export interface Turn {
  request: RequestKind;
  calls: Call[];
  replies: MessageEntry[];
  /** What extensions have said to the model, or noted. */
  remarks: Entry[];
  /** The calls since a run last ended as done. An interrupted run's changes stay here until they are answered for. */
  work: Call[];
}

interface State extends Turn {
  open: Map<string, { part: CallPart; reply: MessageEntry }>;
  seen: Set<string>;
}

const GO_ON =
  /^\s*(please )?(continue|go on|keep going|carry on|resume|proceed|(계속|이어서)( ?(진행)?해 ?(줘|주세요)?)?)[\s.!]*$/i;

function freshTurn(request: RequestKind, work: Call[]): State {
  return { request, work, calls: [], replies: [], remarks: [], open: new Map(), seen: new Set() };
}

function add(state: State, entry: Entry): State {
  if (entry.type === "note" && entry.origin === "agent" && entry.key === "run_end") {
    const { outcome } = entry.data as { outcome: string };
    if (outcome === "done") return freshTurn(classifyRequest(""), []);
    // Whoever resumes a stuck run wants it tried again.
    return outcome === "stuck" ? freshTurn(state.request, state.work) : state;
  }
  if (entry.type === "note") state.remarks.push(entry);
  if (entry.type !== "message") return state;

  const { message, origin } = entry;
  if (origin === "user") {
    const text = textOf(message);
    return GO_ON.test(text) ? state : freshTurn(classifyRequest(text), state.work);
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

export const turnOf: (log: Log) => Turn = foldLog(() => freshTurn(classifyRequest(""), []), add);

/** The calls of the latest reply. */
export function lastBatch({ calls, replies }: Turn): Call[] {
  const replyId = replies.at(-1)?.id;
  return calls.slice(calls.findLastIndex((call) => call.replyId !== replyId) + 1);
}

export const remarksOf = ({ remarks }: Turn, origin: string): Entry[] =>
  remarks.filter((entry) => entry.origin === origin);
