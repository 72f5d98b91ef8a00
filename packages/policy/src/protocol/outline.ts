// A function without its body, for the model to write anew.
import { type Edit, editsFor, endOf, indentOf, keyAt } from "./functions.js";

/** A longer function does more than its name and its comments tell. */
const MOST_LINES = 40;
const COMMENT = /^\s*(#|\/\/|\/\*|\*)/;
const DOCSTRING = /^\s*[a-z]?("""|''')/;

export interface Outline {
  /** The file, with the function's body left out. */
  text: string;
  /** The function's first line. */
  header: string;
  /** The edits that give it the body that it has in `code`. Its signature, and the comments and checks below that, stay. */
  edits(code: string): Edit[];
}

/** The index after a function's signature, and the docstring or comments that follow it. */
function bodyStart(lines: readonly string[], start: number): number {
  const end = endOf(lines, start);
  let at = start;
  while (at < end - 1 && !/[:{]\s*((#|\/\/).*)?$/.test(lines[at] ?? "")) at++;
  at++;
  const quotes = DOCSTRING.exec(lines[at] ?? "")?.[1];
  if (quotes) {
    const first = at;
    while (at < end && (lines[at] ?? "").split(quotes).length <= (at === first ? 2 : 1)) at++;
    return Math.min(at + 1, end);
  }
  while (at < end && COMMENT.test(lines[at] ?? "")) at++;
  return at;
}

/** The index after the checks of its arguments with which a body begins. Nothing that a model is shown would bring them back. */
function checksEnd(lines: readonly string[], body: number): number {
  const end = endOf(lines, body);
  const statement = lines.slice(body, end).join("\n");
  const isCheck = /^\s*if\b.*\s+(throw|raise)\b/.test(statement);
  return isCheck ? checksEnd(lines, end) : body;
}

/** The outermost short function that holds the suspect code, or else the file's only one. */
function chosenStart(lines: readonly string[], suspect: string): number | undefined {
  const starts = [...lines.keys()].filter(
    (at) => keyAt(lines, at) && !/^\s*class\b/.test(lines[at] ?? "") && endOf(lines, at) - at <= MOST_LINES,
  );
  const outermost = starts.filter((at) => !starts.some((outer) => outer < at && at < endOf(lines, outer)));
  const holder = outermost.find((at) => suspect && lines.slice(at, endOf(lines, at)).join("\n").includes(suspect));
  return holder ?? (outermost.length === 1 ? outermost[0] : undefined);
}

/** Undefined where the file has no function that is short enough, or nothing says which is meant. */
export function outlineOf(text: string, suspect: string): Outline | undefined {
  const lines = text.split("\n");
  const start = chosenStart(lines, suspect);
  if (start === undefined) return undefined;
  const [head, end] = [bodyStart(lines, start), endOf(lines, start)];
  const body = checksEnd(lines, head);
  if (body >= end) return undefined;
  const header = lines[start] ?? "";
  const isClosed = indentOf(lines[end - 1] ?? "") === indentOf(header);
  const gap = `${indentOf(lines.slice(body, end).find((line) => line.trim()) ?? "")}...`;
  const withOwnHead = (edit: Edit): Edit => {
    const fresh = edit.new_string.split("\n");
    const at = fresh.findIndex((_, index) => keyAt(fresh, index) === keyAt(lines, start));
    const [checks, written] = [lines.slice(head, body), fresh.slice(bodyStart(fresh, at))];
    const repeats = checks.every((line, index) => line.trim() === written[index]?.trim());
    const joined = [...fresh.slice(0, at), ...lines.slice(start, body), ...written.slice(repeats ? checks.length : 0)];
    return { ...edit, new_string: joined.join("\n") };
  };
  return {
    header: header.trim(),
    text: [...lines.slice(0, body), gap, ...lines.slice(isClosed ? end - 1 : end)].join("\n"),
    edits: (code) =>
      editsFor(text, code)
        .filter(({ old_string }) => old_string === lines.slice(start, end).join("\n"))
        .map(withOwnHead),
  };
}
