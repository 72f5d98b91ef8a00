// From changes to a file's lines to the arguments of the tools that edit it.

import { addressOf, LINES_ADD, LINES_DELETE, paragraphEdits, withoutLeadingMark } from "../simple-edits.js";
import type { LineChange } from "./line-changes.js";
import { commonEnds, piecesOf } from "./swap.js";

const isMark = (piece: string): boolean => "|*\\[]".includes(piece);

/** The change as text to replace, with as many neighbouring lines as make it unique. */
function textEdit(old: readonly string[], { at, removes, added }: LineChange): object | undefined {
  const [text, end] = [old.join("\n"), at + Number(removes)];
  for (let reach = removes && added.length > 0 ? 0 : 1; reach <= old.length; reach++) {
    const [before, after] = [old.slice(Math.max(0, at - reach), at), old.slice(end, end + reach)];
    const found = [...before, ...old.slice(at, end), ...after].join("\n");
    if (found.trim() && text.split(found).length === 2) {
      return { old_string: found, new_string: [...before, ...added, ...after].join("\n") };
    }
  }
  return undefined;
}

/** Each edit quotes the text as the ones before it have left it. */
export function textEdits(old: readonly string[], changes: readonly LineChange[]): (object | undefined)[] {
  const lines = [...old];
  return changes.map((change) => {
    const edit = textEdit(lines, change);
    lines.splice(change.at, Number(change.removes), ...change.added);
    return edit;
  });
}

/** The words that differ, with as many neighbours as make them unique. The rest of the paragraph keeps its formats. */
function rewording(whole: string, line: string, fresh: string): object[] | undefined {
  const [old = [], next = []] = [line, fresh].map((each) => piecesOf(withoutLeadingMark(each)));
  const { head, tail } = commonEnds(old, next);
  // No match crosses a mark, since the document does not hold it.
  const left = head - old.slice(0, head).findLastIndex(isMark) - 1;
  const right = [...old.slice(old.length - tail), "|"].findIndex(isMark);
  for (let reach = 0; reach <= Math.max(left, right); reach++) {
    const span = (pieces: string[]): string =>
      pieces.slice(head - Math.min(reach, left), pieces.length - tail + Math.min(reach, right)).join("");
    const [find, replace] = [span(old).trim(), span(next).trim()];
    if ([...find, ...replace].some(isMark)) return undefined;
    // A word that comes or goes needs a neighbour, for the space between them.
    if (find && replace && whole.split(find).length === 2) return [{ find, replace }];
  }
  return undefined;
}

/** For words that stand in bold, and elsewhere too. `set` takes the paragraph by its words, and changes only those that differ. */
function resetting(line: string, fresh: string): object[] | undefined {
  const isPlain = [line, fresh].every((each) => ![...withoutLeadingMark(each).replaceAll("**", "")].some(isMark));
  const [at, value] = [addressOf(line), addressOf(fresh)];
  return isPlain && at !== value ? [{ op: "set", at, value }] : undefined;
}

export function proseEdits(old: readonly string[], { at, removes, added }: LineChange): object[] | undefined {
  const [fresh, line = ""] = [added.filter((each) => each.trim()), old[at]];
  if (removes) {
    if (!fresh[0]) return paragraphEdits(LINES_DELETE.name, [line], "");
    return rewording(old.join("\n"), line, fresh[0]) ?? resetting(line, fresh[0]);
  }
  const after = old.slice(0, at).findLast((each) => each.trim());
  return after === undefined ? undefined : paragraphEdits(LINES_ADD.name, fresh, after);
}
