// A weak model that copies some rows of a table into a new file takes wrong ones too. So they are looked up first.
import { isOutputName, withoutNames } from "../../request/named-paths.js";
import { speaksOf } from "../../request/words.js";
import type { Task } from "../task.js";
import type { Lookup } from "./form.js";

export const mayExtract = ({ intent, missing, kind }: Task): boolean =>
  intent === "change" && missing.some(isOutputName) && kind !== "rename";

/** The lookup, if the request spells out each of its conditions. One that the model made up would drop rows unasked. */
export function asExtract(lookup: Lookup, { turn, files, missing }: Task): Lookup | undefined {
  if (!("where" in lookup)) return undefined;
  const subject = withoutNames(turn.text, [...files, ...missing]);
  if (!lookup.where.every(({ value }) => speaksOf(subject, String(value)))) return undefined;
  if (lookup.find === "sum" || lookup.find === "average") return lookup;
  return lookup.where.length > 0 ? { find: "rows", where: lookup.where } : undefined;
}
