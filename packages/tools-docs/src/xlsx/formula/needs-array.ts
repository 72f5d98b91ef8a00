import type { AstExpression } from "@borgar/fx/xlsx";
import type { Book, Run } from "./book.js";
import { isOneCell } from "./bounds.js";
import { compile } from "./compile.js";
import { takesArray, takesOneValue } from "./parameters.js";
import { functionName } from "./syntax.js";
import { SheetError, Unknown } from "./value.js";

const SPILLS = /^(TRANSPOSE|SEQUENCE|FILTER|UNIQUE|SORT|SORTBY|TEXTSPLIT|[VH]STACK|TAKE|DROP|TOCOL|TOROW|MMULT)$/;

/** Does a new formula use a range where one value is due? Today's Excel then works on the whole range, as an array. */
export function needsArray(run: Pick<Run, "sheet" | "top" | "column" | "formula">, book: Book): boolean {
  try {
    const { tree, reaches } = compile(run, book);
    const visit = (node: AstExpression | null, wantsOne: boolean, isFree: boolean): boolean => {
      if (node?.type === "ReferenceIdentifier") return wantsOne && !isFree && !reaches(node.value).every(isOneCell);
      if (node?.type === "UnaryExpression" || node?.type === "BinaryExpression") {
        return !":, @".includes(node.operator) && node.arguments.some((each) => visit(each, true, isFree));
      }
      if (node?.type !== "CallExpression") return false;
      const name = functionName(node.callee.name ?? "");
      if (SPILLS.test(name)) return true;
      return node.arguments.some((each, at) => {
        const isSingle = takesOneValue(name, at) || name === "ROW" || name === "COLUMN";
        // An IF works on a whole range only in an array formula, whatever it stands in.
        return visit(each, isSingle, name !== "IF" && (isFree || takesArray(name, at)));
      });
    };
    return visit(tree, true, false);
  } catch (thrown) {
    if (thrown instanceof Unknown || thrown instanceof SheetError) return false;
    throw thrown;
  }
}
