// A weak model that reports on its own work says that all is done. Shown only the changed lines, it sees some of its faults.
import { basename, dirname, extname } from "node:path";
import { isDrafted, listingsIn } from "../protocol/draft/drafting.js";
import type { Task } from "../protocol/task.js";
import { inBoth, inEnglish } from "../request/english.js";
import type { Question } from "../request/interview.js";
import { piecesIn } from "../request/parts.js";
import { type ChangeKind, clipped, howManyFiles } from "../request/questions.js";
import { checkRuns } from "../turn/checks.js";
import { rewordingsOf } from "../turn/edits.js";
import { changesFiles, writtenBy } from "../turn/effect.js";
import { listedFiles } from "../turn/listings.js";
import type { Turn } from "../turn/turn.js";
import type { Hearing } from "./gate.js";

/** It cannot judge a longer change. */
const MOST_CHARS = 1200;

const MARKS: Partial<Record<ChangeKind, string>> = { replace: "-+", add: "+", remove: "-" };

const subjectOf = (request: string, changes: string): string => `Request: ${request}\n\n${changes}`;

const verdictOn = (id: string, request: string, changes: string): Question<"right" | "wrong"> => ({
  id,
  instructions:
    "You review an edit to a file. Lines with - were removed, and lines with + were added. " +
    "Say whether the edit does what the request asks.",
  answers: ["right", "wrong"],
  examples: [
    [
      subjectOf("The mail footer still says 2019. We're in 2024.", "shop.ini\n  [web]\n- year = 2019\n+ year = 2024"),
      "wrong",
    ],
    [subjectOf("Dana has cancelled for Friday.", "gaeste.csv\n- Dana,Freitag"), "right"],
    [subjectOf("Guests now pay 8.", "club.md\n- Guests pay 5.\n+ Guests pay 8."), "right"],
    [subjectOf("Mark the rent as paid.", "todo.md\n- rent: open"), "wrong"],
    [subjectOf("Add Lee to the team.", "team.md\n+ Lee"), "right"],
  ],
  subject: subjectOf(clipped(request), changes),
});

/** The lines that went and came. Undefined where a call's arguments do not show them. */
function changesIn(turn: Turn): string | undefined {
  const edits = turn.calls.filter(changesFiles);
  const marked = (mark: string, text: string): string[] => (text ? text.split("\n").map((line) => mark + line) : []);
  const drafted = listingsIn(turn, edits)?.replace(/\n```(diff)?(?=\n|$)/g, "");
  if (drafted || edits.some(({ name }) => name !== "file_edit")) return drafted;
  return edits
    .flatMap((call) => [
      String(call.input.path),
      ...rewordingsOf(call).flatMap(({ old, fresh }) => [...marked("- ", old), ...marked("+ ", fresh)]),
    ])
    .join("\n");
}

/** One drafted line, of the kind that a request for one thing asks for. Doubts about such an edit are nearly all false. */
function isPlain({ turn, kind, parts }: Task, changes: string): boolean {
  const marks = changes.match(/^[-+](?= .*[\p{L}\p{N}])/gmu)?.join("");
  return (
    kind !== undefined &&
    marks === MARKS[kind] &&
    (piecesIn(turn).length < 2 || parts.length === 0) &&
    turn.calls.every(isDrafted)
  );
}

/** Was the file picked from a list that has another like it, as en.json is like fr.json? */
const hasTwin = (turn: Turn, path: string): boolean =>
  listedFiles(turn).some(
    (other) => other !== path && dirname(other) === dirname(path) && extname(other) === extname(path),
  ) && !turn.text.includes(basename(path));

/** Why the change cannot be called done, if the model disowns it. A check, where one has run, is the better judge. */
export async function secondLook(task: Task, { ask }: Hearing): Promise<string | undefined> {
  const { turn } = task;
  if (checkRuns(turn).length > 0) return undefined;
  const [path, ...others] = new Set(turn.calls.flatMap(writtenBy));
  // The other file may lack the old value, by which it would have been found.
  const isLone = path !== undefined && others.length === 0;
  if (isLone && hasTwin(turn, path) && (await ask(howManyFiles(turn))) === "several") {
    return `The request seems to speak of several files, and only ${path} was changed.`;
  }
  const changes = changesIn(turn);
  if (!changes || changes.length > MOST_CHARS || isPlain(task, changes)) return undefined;
  // Either wording alone raises many false alarms. A translation may have lost a name, and the original is harder to judge.
  const english = inEnglish(turn);
  for (const [index, request] of [...new Set([english, inBoth(turn.text, english)])].entries()) {
    const id = `edit ${turn.calls.length}${index > 0 ? " again" : ""}`;
    if ((await ask(verdictOn(id, request, changes))) !== "wrong") return undefined;
  }
  return "The change was made, but on a second look the model doubts that it is the one asked for. Check it.";
}
