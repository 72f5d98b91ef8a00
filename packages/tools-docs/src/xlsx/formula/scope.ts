import type { AstExpression } from "@borgar/fx/xlsx";
import type { Area, Book, Place } from "./book.js";
import type { Compiled } from "./compile.js";
import type { Grid, Operand } from "./value.js";

/** What an expression gives: values, or cells that have not been read yet. */
export type Term = Operand | Area;

/** An argument that is left out, as in `IF(A1,,2)`, is null. */
export type Argument = AstExpression | null | undefined;

/** What the evaluation of one formula can see. */
export interface Scope extends Compiled {
  book: Book;
  place: Place;
  read(area: Area): Grid;
  /** Do operators apply to whole ranges here? Otherwise a range stands for its cell in line with the formula. */
  isArray: boolean;
  /** Those of LET, by their names in capitals. */
  variables?: ReadonlyMap<string, Term>;
}

/** How a function that takes its arguments unevaluated gets at them. */
export interface Evaluator {
  term(node: Argument, scope: Scope): Term;
  /** As for a parameter that takes a range. */
  operand(node: Argument, scope: Scope): Operand;
  /** As for a parameter that takes one value. */
  value(node: Argument, scope: Scope): Operand;
}

export const isArea = (term: Term): term is Area => typeof term === "object" && term !== null && "sheet" in term;
