import { type AstExpression, parse, type Token } from "@borgar/fx/xlsx";
import type { Book, Run } from "./book.js";
import { tokensOf } from "./names.js";
import { type Reach, reachesOf } from "./references.js";
import { Unknown } from "./value.js";

/** A tree takes some kilobytes, and a workbook may have no two formulas alike. */
const MAX_KEPT = 1000;

/** What all the cells of a run share. */
export interface Compiled {
  tree: AstExpression;
  reaches(reference: string): Reach[];
}

export function compiler(book: Book): (run: Run) => Compiled {
  const kept = new Map<Run, Compiled>();
  return (run) => {
    if (kept.size >= MAX_KEPT) kept.clear();
    const compiled = kept.get(run) ?? compile(run, book);
    kept.set(run, compiled);
    return compiled;
  };
}

export function compile(run: Pick<Run, "sheet" | "top" | "column" | "formula">, book: Book): Compiled {
  const known = new Map<string, Reach[]>();
  return {
    tree: treeOf(tokensOf(run, book)),
    reaches(reference) {
      const reaches = known.get(reference) ?? reachesOf(reference, run, book);
      known.set(reference, reaches);
      return reaches;
    },
  };
}

function treeOf(tokens: Token[]): AstExpression {
  try {
    return parse(tokens);
  } catch {
    // Files from other programs may hold syntax that the parser does not know.
    throw new Unknown("its syntax");
  }
}
