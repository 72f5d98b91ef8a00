import {
  type Extension,
  foldLog,
  isCall,
  type Message,
  type ModelEvent,
  type ModelRequest,
  type Part,
  type StepContext,
  textMessage,
  textOf,
} from "@keelson/core";
import { isDocument } from "@keelson/node";
import { withStream } from "../guards/watch-model.js";
import { isPlanning } from "../modes/plan.js";
import { withoutAdvice, withoutModePrompt } from "../modes/prompts.js";
import type { ProfileOf } from "../profiles/profiles.js";
import { checkRuns } from "../turn/checks.js";
import { changesFiles, writtenBy } from "../turn/effect.js";
import { digest } from "../turn/fingerprint.js";
import { languageNote, listed } from "../turn/nudge.js";
import { allowedCalls } from "./allowed-calls.js";
import { currentAttempt } from "./attempts.js";
import { ENDINGS, FINISH, loggedParts, shownForm } from "./call-forms.js";
import { drafted, filesToDraft, reportOf, saying } from "./draft/drafting.js";
import { plainAnswer } from "./focused.js";
import { isProse, isWorkbook } from "./formats.js";
import { hasFunctions } from "./functions.js";
import { findingView } from "./lookup/finding.js";
import { isLookedUp } from "./lookup/progress.js";
import { repair } from "./repair.js";
import { sheetEdits, sheetIn } from "./sheets.js";
import { SIMPLE_EDITS } from "./simple-edits.js";
import { type Task, taskOf } from "./task.js";
import { block, knownText, plainView } from "./view.js";

/** Room for a long file. It also ends thinking that runs away. */
const MAX_OUTPUT_TOKENS = 4096;

/** Else it explains for minutes, on a slow server. */
const BRIEF = " If one sentence answers the user, say only that sentence.";

const REMINDER_CHARS = 600;

const plannedIds = foldLog(
  () => new Set<string>(),
  (ids, entry) => {
    if (entry.type !== "message" || entry.origin === "model") return ids;
    for (const { id } of entry.message.content.filter(isCall)) ids.add(id);
    return ids;
  },
);

/** The last word of a later request. Told only the request again, a weak model makes the same change again. */
function reminderFor({ turn, unchanged }: Task): string {
  const { calls } = currentAttempt(turn);
  const changed = [...new Set(calls.flatMap(writtenBy))];
  const request = `The request was: ${turn.text.slice(0, REMINDER_CHARS)}`;
  if (changed.length === 0 || checkRuns(turn).at(-1)?.failed) return request;
  const next =
    unchanged.length > 0
      ? `Now change ${listed(unchanged)}.`
      : "Call finish, in the request's language, unless a part of it is still open.";
  return `${request}\nYou have now changed ${listed(changed)}. ${next}`;
}

/** The reply to the step's request, from the kind of request that suits this point of the task. */
function replyTo(request: ModelRequest, task: Task, context: StepContext): AsyncIterable<ModelEvent> {
  const { model, log, workspace } = context;
  const { turn, intent = "question", files } = task;
  const { way, calls } = currentAttempt(turn);
  const has = (name: string): boolean => request.tools.some((tool) => tool.name === name);
  const textIn = (path: string): string => knownText(request.messages, path) ?? "";
  const isWhole = !calls.some(({ isPartial }) => isPartial);
  const open = task.unchanged.length > 0 ? task.unchanged : files.filter((path) => !task.sources.includes(path));
  const known = intent === "change" && isWhole ? open.filter(textIn) : [];
  const editable = has("file_edit") ? known.filter((path) => !isDocument(path)) : [];
  const workbook = has("document_edit") ? known.find(isWorkbook) : undefined;
  const sheet = workbook && sheetIn(textIn(workbook));
  const forms = [
    ...(editable.length > 0 || (has("document_edit") && known.some(isProse)) ? SIMPLE_EDITS : []),
    ...(workbook && sheet ? sheetEdits(workbook, sheet) : []),
  ];
  const own = [...forms, ...ENDINGS[intent]].filter(({ name }) => !has(name));
  const tools = [...request.tools.map(shownForm), ...own];
  const allowedTools = allowedCalls(task, tools, log, textIn);

  const common = { root: workspace.root, request: turn.text, reminder: reminderFor(task) };
  const focused = (advice = ""): Message[] =>
    plainView(request.messages, {
      ...common,
      isPasted: () => true,
      instructions: (whole) => withoutModePrompt(whole) + advice + languageNote(turn),
    });
  if (task.intent === "question" && allowedTools.every(({ name }) => name === FINISH)) {
    return plainAnswer(model, request, isLookedUp(turn) ? findingView(turn, focused()) : focused(BRIEF));
  }

  const code = editable.filter((path) => hasFunctions(textIn(path)));
  const isFailing = checkRuns(turn).at(-1)?.failed === true && !allowedTools.some(({ name }) => name === FINISH);
  if (isFailing && code.length > 0 && way !== "free") {
    const texts = new Map(code.map((path) => [path, textIn(path)]));
    return repair(model, request, { turn, texts, view: focused(), root: workspace.root });
  }

  function withTools(): AsyncIterable<ModelEvent> {
    const isPasted = (id: string): boolean => plannedIds(log).has(id);
    const messages = plainView(request.messages, { ...common, isPasted, instructions: withoutAdvice });
    return asLogged(model.stream({ ...request, messages, tools, allowedTools }), request, task);
  }

  const prose = has("document_edit") ? known.filter(isProse) : [];
  const paths = filesToDraft(task, [...editable, ...prose, ...(has("document_edit") ? known.filter(isWorkbook) : [])]);
  const report = paths.length === 0 && reportOf(task);
  if (report) return saying(report);
  if (paths.length === 0 || isPlanning(log)) return withTools();
  // What is added to one file may have to come from another.
  const sources = task.kind === "mixed" || task.kind === "add" ? task.named : task.sources;
  const instructions = focused().filter(({ role }) => role === "system");
  const originals = paths.map((path) => ({
    path,
    text: textIn(path),
    context: [
      ...instructions,
      ...(turn.earlierReply ? [textMessage("assistant", turn.earlierReply.slice(-REMINDER_CHARS))] : []),
      ...sources.flatMap((source) => (source === path ? [] : textMessage("user", block(source, textIn(source))))),
    ],
  }));
  return drafted(context, request, task, originals, withTools);
}

/** A change that has just been made again means that the model has nothing left to do. Its result is the answer. */
function unlessRepeated(part: Part, { turn }: Task): Part {
  if (part.type !== "tool_call" || checkRuns(turn).at(-1)?.failed) return part;
  const asked = digest([part.name, part.input]);
  const made = currentAttempt(turn).calls.find(
    (call) => call.asked === asked && changesFiles(call) && call.exitCode === undefined,
  );
  return made ? { type: "text", text: textOf(made.result).split("\n")[0] ?? "" } : part;
}

async function* asLogged(
  events: AsyncIterable<ModelEvent>,
  { tools, messages }: ModelRequest,
  task: Task,
): AsyncIterable<ModelEvent> {
  for await (const event of events) {
    if (event.type !== "part" || event.part.type !== "tool_call") {
      yield event;
      continue;
    }
    for (const part of loggedParts(event.part, tools, messages).map((each) => unlessRepeated(each, task))) {
      if (part.type === "text" || part.type === "reasoning") yield { type: `${part.type}_delta`, text: part.text };
      else yield { type: "part", part };
    }
  }
}

/** Every reply to a task is one call, held by the server's grammar where it has one. Ending is a call too. */
export function oneCall(profileOf: ProfileOf): Extension {
  return {
    name: "one-call",
    async beforeStep(context) {
      const { model, options, offeredTools } = context;
      if (!profileOf(context).forceCalls || offeredTools.length === 0 || options.toolChoice) return;
      const task = await taskOf(context);
      // Talk that concerns no file reads better as plain text.
      if (task.intent === "question" && task.files.length === 0) return;

      // Other extensions send requests of their own to the step's model, such as for a summary.
      const held = withStream(model, (request) =>
        request.toolChoice === "required" ? replyTo(request, task, context) : model.stream(request),
      );
      const room = Math.floor((model.info.contextWindow ?? Number.POSITIVE_INFINITY) / 4);
      const maxOutputTokens = options.maxOutputTokens ?? Math.min(MAX_OUTPUT_TOKENS, room);
      return { options: { model: held, toolChoice: "required", maxOutputTokens } };
    },
  };
}
