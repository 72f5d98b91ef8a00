import { childOf, childrenOf, type Element, insertAfter } from "../../ooxml/dom.js";
import { piecesOf, runsLike } from "../../ooxml/runs.js";
import type { WordFile } from "./word-file.js";
import { attribute, is, make, parentOf, runsOf } from "./wordml.js";

/** A field that begins and ends in one paragraph. */
export interface Field {
  /** Its `fldSimple`, or its first `fldChar`. This outlasts changes to its result. */
  begin: Element;
  /** Such as `REF`. */
  type: string;
  /** What follows the type, such as a bookmark's name. */
  argument: string;
  instruction: string;
  runs: Element[];
  result: Element[];
}

/** Some programs write a whole field into one run. Here each of its marks gets a run to itself. */
function separated(run: Element): Element[] {
  const nodes = childrenOf(run).filter((node) => !is(node, "rPr"));
  if (nodes.length < 2 || !childOf(run, "fldChar")) return [run];
  const properties = childOf(run, "rPr");
  const others = nodes
    .slice(1)
    .map((node) => make(run, "r", {}, ...(properties ? [properties.cloneNode(true) as Element] : []), node));
  insertAfter(run, ...others);
  return [run, ...others];
}

function described(field: Pick<Field, "begin" | "instruction" | "runs" | "result">): Field {
  const [, type = "", quoted, bare] = /^\s*(\S+)\s*(?:"([^"]*)"|([^\s\\]\S*))?/.exec(field.instruction) ?? [];
  return { ...field, type: type.toUpperCase(), argument: quoted ?? bare ?? "" };
}

/** A paragraph's fields, each before any that holds it. */
export function fieldsIn(paragraph: Element): Field[] {
  const fields: Field[] = [];
  const open: (Omit<Field, "type" | "argument"> & { showsResult?: boolean })[] = [];
  const simple = new Set<Element>();
  for (const run of runsOf(paragraph).flatMap(separated)) {
    const mark = childOf(run, "fldChar");
    const step = attribute(mark, "fldCharType");
    if (mark && step === "begin") open.push({ begin: mark, instruction: "", runs: [], result: [] });
    const current = open.at(-1);
    for (const field of open) {
      field.runs.push(run);
      if (field.showsResult && !(field === current && step === "end")) field.result.push(run);
    }
    if (current) current.instruction += childOf(run, "instrText")?.textContent ?? "";
    if (current && step === "separate") current.showsResult = true;
    if (current && step === "end" && open.pop()) fields.push(described(current));
    const holder = is(parentOf(run), "ins") ? parentOf(parentOf(run)) : parentOf(run);
    if (is(holder, "fldSimple")) simple.add(holder);
  }
  const simpleFields = [...simple].map((begin) =>
    described({ begin, instruction: attribute(begin, "instr") ?? "", runs: runsOf(begin), result: runsOf(begin) }),
  );
  return [...simpleFields, ...fields];
}

/** The text of some of a paragraph's runs. */
export const textIn = (paragraph: Element, runs: Element[]): string =>
  piecesOf(paragraph)
    .flatMap(({ run, text }) => (runs.includes(run) ? text : []))
    .join("");

const shownRun = ({ result, runs }: Field): Element => result.find((run) => childOf(run, "t")) ?? (runs[0] as Element);

/** Puts plain text in the place of a field. */
export function unlink({ tracker }: WordFile, field: Field, text: string): void {
  const fresh = runsLike(shownRun(field), text);
  tracker.deleteRuns(field.runs, (place) =>
    tracker.insertRuns(is(field.begin, "fldSimple") ? field.begin : place, "after", fresh),
  );
}

/** Changes what a field shows, and keeps the field. */
export function showResult({ tracker }: WordFile, field: Field, text: string): void {
  const fresh = runsLike(shownRun(field), text);
  if (field.result.length > 0) {
    tracker.deleteRuns(field.result, (place) => tracker.insertRuns(place, "after", fresh));
    return;
  }
  const end = field.runs.at(-1) as Element;
  const isSeparated = field.runs.some((run) => attribute(childOf(run, "fldChar"), "fldCharType") === "separate");
  if (!isSeparated)
    parentOf(end).insertBefore(make(end, "r", {}, make(end, "fldChar", { fldCharType: "separate" })), end);
  tracker.insertRuns(end, "before", fresh);
}
