/** Follows Markdown's code and quotations through the prose of a reply. */
export interface Quoting {
  /** Takes in the next stretch of prose. A stretch must not end inside a run of backticks. */
  read(prose: string): void;
  /** Is the next character inside a fence, inline code or a block quote? */
  isInside(): boolean;
}

const LINE_START = 40;
const TOKEN = /\n|`+|~{3,}|[^\n`~]+|~/g;

export function followQuoting(): Quoting {
  let fence = "";
  let inline = "";
  /** The start of the current line, which is enough to tell its kind. */
  let line = "";

  function onRun(run: string): void {
    if (fence) {
      if (!line.trim() && run.startsWith(fence)) fence = "";
    } else if (!inline) inline = run;
    else if (inline === run) inline = "";
  }

  return {
    read(prose) {
      for (const [token] of prose.matchAll(TOKEN)) {
        if (token === "\n") {
          // A long run that is still open at the end of its line began a fence. A short one was a stray.
          if (inline.length >= 3) fence = inline;
          [inline, line] = ["", ""];
          continue;
        }
        if (token.startsWith("`") || token.startsWith("~~~")) onRun(token);
        if (line.length < LINE_START) line += token.slice(0, LINE_START);
      }
    },
    isInside: () => Boolean(fence || inline) || /^\s*>/.test(line),
  };
}
