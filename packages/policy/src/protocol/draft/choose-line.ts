// Has the model say which of some lines a request means.
import { inBoth } from "../../request/english.js";
import type { Form, Interview, Question } from "../../request/interview.js";
import { clipped } from "../../request/questions.js";
import { oneOf } from "../schema.js";
import type { Order } from "./order.js";
import { namesOf } from "./surroundings.js";

const MOST_CHOICES = 30;
const LINE_CHARS = 120;
const ALL = "all";

const subjectOf = (labels: readonly string[], request: string): string =>
  `Lines:\n${labels.join("\n")}\n\nRequest: ${clipped(request)}`;

const YEARS = ["[web] > year = 2019", "[mail] > year = 2019", "[shop] > year = 2019"];
const ONE: [string, string] = [
  subjectOf(YEARS, "Im Fuß der E-Mails steht noch 2019. Die Webseite bleibt so."),
  "[mail] > year = 2019",
];
const SEVERAL: [string, string] = [subjectOf(["Monday > Dana", "Friday > Dana"], "Dana has left the club."), ALL];

function whichLine(labels: readonly string[], request: string, mayBeAll: boolean): Form<string> {
  const answers = mayBeAll ? [...labels, ALL] : labels;
  return {
    id: "line",
    instructions: mayBeAll
      ? `Say which line a user wants changed. If the request does not single one out, say "${ALL}".\nReply with JSON: {"answer": the line}`
      : 'A user wants one line of a file changed. Say which.\nReply with JSON: {"answer": the line}',
    examples: mayBeAll ? [SEVERAL, ONE] : [ONE],
    subject: subjectOf(labels, request),
    schema: oneOf(answers),
    read: (value) => answers.find((answer) => answer === value),
  };
}

/** Each line under the names of its place, less those that all share. The model chooses as it writes the first word. */
function labelsOf(lines: readonly string[], indexes: readonly number[]): string[] {
  const places = indexes.map((at) => namesOf(lines, at));
  const isShared = (name: string): boolean => places.every((names) => names.slice(0, -1).includes(name));
  return places.map((names) =>
    names
      .filter((name) => !isShared(name))
      // A grammar would have to escape these, and the model would not.
      .map((name) => name.replace(/["\\]/g, "").slice(0, LINE_CHARS))
      .join(" > "),
  );
}

/** One of the indexes, or all where `mayBeAll`. None where there are too many, or nothing tells their lines apart. */
export async function chooseLines(
  { lines, text, english }: Order,
  indexes: readonly number[],
  { fill }: Interview,
  mayBeAll: boolean,
): Promise<number[]> {
  if (indexes.length === 0 || indexes.length > MOST_CHOICES) return [];
  const labels = labelsOf(lines, indexes);
  const answer = await fill(whichLine([...new Set(labels)], inBoth(text, english), mayBeAll));
  const chosen = indexes.filter((_, index) => labels[index] === answer);
  return answer === ALL ? [...indexes] : chosen.length === 1 ? chosen : [];
}

export const chooseLine = async (
  order: Order,
  indexes: readonly number[],
  questions: Interview,
): Promise<number | undefined> => (await chooseLines(order, indexes, questions, false))[0];

const pairOf = ([first, second]: readonly string[], request: string): string =>
  `First: ${first}\nSecond: ${second}\n\nRequest: ${clipped(request)}`;

const whichOfPair = (labels: readonly string[], request: string): Question<"first" | "both"> => ({
  id: "pair",
  instructions: `A user wants the first of two lines changed or removed. Say which the request speaks of.
"first": only the first line.
"both": the second line too.`,
  answers: ["first", "both"],
  examples: [
    [
      pairOf(["[mail] > year = 2019", "[web] > year = 2019"], "The mail footer still says 2019. We're in 2024."),
      "first",
    ],
    [pairOf(["Frau Rosi leitet den Kurs.", "Fragen an Rosi"], "Ersetze überall Rosi durch Rossi."), "both"],
    [
      pairOf(["job weekly_digest", "job daily_backup"], "Nobody reads the weekly digest any more, drop that job."),
      "first",
    ],
    [pairOf(["# TODO: cache", "# TODO: log errors"], "Delete all the TODO comments."), "both"],
  ],
  subject: pairOf(labels, request),
});

/** Does the request mean the second of these two lines, as well as the first? */
export const meansBoth = async (
  { lines, english }: Order,
  pair: readonly number[],
  { ask }: Interview,
): Promise<boolean> => (await ask(whichOfPair(labelsOf(lines, pair), english))) === "both";
