import { refusal } from "../../edit/editor.js";
import { quoted } from "../../edit/find.js";
import type { EditValue } from "../../edit/forms.js";
import { markChanged } from "../../edit/story.js";
import { valueText } from "../../edit/table.js";
import { ancestor, childOf, childrenOf, type Element, findAll } from "../../ooxml/dom.js";
import { piecesOf } from "../../ooxml/runs.js";
import {
  checkChoice,
  checkUnlocked,
  choicesOf,
  namesOf,
  optionOf,
  showInControl,
  signOf,
  syncControl,
} from "./controls.js";
import { dateShown, isIsoDate } from "./dates.js";
import { type Field, fieldsIn, showResult, unlink } from "./fields.js";
import { dropEmptyWrappers } from "./hyperlinks.js";
import { formatsValue, mergedText } from "./merge-format.js";
import { replaceText } from "./text.js";
import type { WordFile } from "./word-file.js";
import { attribute, inside, is, runsOf, setProperty } from "./wordml.js";

/** Something to fill in: a content control, a field of an old form, a merge field, or a box that was typed. */
export interface FormField {
  element: Element;
  names: string[];
  isBox: boolean;
  /** It is a field of a mail merge. */
  isMerged?: boolean;
  /** It takes a truth value, a number or a date, and shows that in its own way. */
  isTyped?: boolean;
  /** Where it stands in the text of the paragraph in which it was found. */
  start: number;
  end: number;
  set(value: EditValue): Promise<void> | void;
}

const TYPED_BOXES = { "☐": "☒", "□": "■" };

/** The state of a box that a value spells, if it spells one. */
export function tickIn(value: EditValue): boolean | undefined {
  const state = String(value).trim().toLowerCase();
  return ["true", "☒", "☑", "■"].includes(state) || (["false", "☐", "□"].includes(state) ? false : undefined);
}

function isTicked(value: EditValue): boolean {
  const state = value ? (tickIn(value) ?? (value === 1 || undefined)) : false;
  if (state === undefined) throw refusal("value", "it is a check box. Give true or false.");
  return state;
}

async function setControl(word: WordFile, control: Element, value: EditValue): Promise<void> {
  const [box, picker] = [optionOf(checkUnlocked(control), "checkbox"), optionOf(control, "date")];
  const given = box ? signOf(box, isTicked(value)) : valueText(value, "value");
  const day = picker && isIsoDate(given) ? given : undefined;
  const choice = choicesOf(control).find((one) =>
    [one.text, one.value].some((name) => name.toLowerCase() === given.toLowerCase()),
  );
  showInControl(word, control, picker && day ? dateShown(day, picker) : (choice?.text ?? given));
  dropEmptyWrappers(control);
  checkChoice(control, "value");
  await syncControl(word, control, day);
}

function setField(word: WordFile, paragraph: Element, begin: Element, value: EditValue): void {
  const field = fieldsIn(paragraph).find((one) => one.begin === begin) as Field;
  const [box, list] = [inside(begin, "ffData", "checkBox"), inside(begin, "ffData", "ddList")];
  const text = valueText(value, "value");
  markChanged(paragraph);
  if ((box || list) && word.tracker.isOn) {
    throw refusal("at", "Word cannot track the state of an old form's box or list. Set it without track_changes.");
  }
  if (box) setProperty(box, "checked", { val: isTicked(value) ? 1 : 0 });
  else if (list) {
    const offered = childrenOf(list, "listEntry").map((entry) => attribute(entry));
    if (!offered.includes(text))
      throw refusal("value", `${quoted(text)} is not in the list, which offers: ${offered.join(", ")}.`);
    setProperty(list, "result", { val: offered.indexOf(text) });
  } else if (field.type === "FORMTEXT") showResult(word, field, text);
  else unlink(word, field, mergedText(field.instruction, text, attribute(findAll(paragraph, "lang")[0])));
  dropEmptyWrappers(paragraph);
}

/** Controls that only group or repeat other content take no value. */
const takesValue = (control: Element): boolean =>
  ["docPartObj", "group", "repeatingSection", "repeatingSectionItem", "picture", "bibliography", "citation"].every(
    (kind) => !optionOf(control, kind),
  ) && findAll(control, "sdt", "tr").length === 0;

/** The form fields that a paragraph holds or lies in, in their order. */
export function formFieldsIn(word: WordFile, paragraph: Element): FormField[] {
  const fields = fieldsIn(paragraph).filter(({ type }) => /^(FORM|MERGEFIELD$)/.test(type));
  const [pieces, runs] = [piecesOf(paragraph), runsOf(paragraph)];
  const extent = (own: Element[]): { start: number; end: number } => {
    const lengthOf = (some: Element[]): number =>
      pieces.reduce((sum, { run, text }) => sum + (some.includes(run) ? text.length : 0), 0);
    const start = lengthOf(runs.slice(0, Math.max(runs.indexOf(own[0] as Element), 0)));
    return { start, end: start + lengthOf(own) };
  };
  const controls = [ancestor(paragraph, "sdt") ?? [], findAll(paragraph, "sdt")].flat().filter(takesValue);
  const typed = pieces.flatMap(({ run, text, start }) =>
    controls.includes(ancestor(run, "sdt") as Element)
      ? []
      : Array.from(text.matchAll(/[☐☒☑□■]/g), ({ 0: sign, index }) => ({ sign, start: start + index })),
  );
  return [
    ...controls.map(
      (element): FormField => ({
        element,
        names: namesOf(element),
        isBox: optionOf(element, "checkbox") !== undefined,
        isTyped: (optionOf(element, "checkbox") ?? optionOf(element, "date")) !== undefined,
        ...extent(runsOf(element)),
        set: (value) => setControl(word, element, value),
      }),
    ),
    ...fields.map(
      ({ begin, type, argument, instruction, runs: own }): FormField => ({
        element: begin,
        names: [argument || (attribute(childOf(childOf(begin, "ffData"), "name")) ?? "")],
        isBox: type === "FORMCHECKBOX",
        isMerged: type === "MERGEFIELD",
        isTyped: type === "FORMCHECKBOX" || formatsValue(instruction),
        ...extent(own),
        set: (value) => setField(word, paragraph, begin, value),
      }),
    ),
    ...typed.map(
      ({ sign, start }): FormField => ({
        element: paragraph,
        names: [],
        isBox: true,
        start,
        end: start + 1,
        async set(value) {
          const empty = "□■".includes(sign) ? "□" : "☐";
          await replaceText(word, paragraph, [
            { start, end: start + 1, text: isTicked(value) ? TYPED_BOXES[empty] : empty },
          ]);
        },
      }),
    ),
  ].sort((a, b) => a.start - b.start);
}

/** Every form field that has a name, in all of the file's text. */
export function namedFields(word: WordFile): FormField[] {
  const marks = word.stories.flatMap(({ root }) => findAll(root, "sdt", "ffData", "fldSimple", "instrText"));
  const paragraphs = marks.flatMap(
    (mark) => (is(mark, "sdt") ? findAll(mark, "p")[0] : undefined) ?? ancestor(mark, "p") ?? [],
  );
  const all = [...new Set(paragraphs)].flatMap((paragraph) => formFieldsIn(word, paragraph));
  return [...new Map(all.filter(({ names }) => names.some(Boolean)).map((field) => [field.element, field])).values()];
}

/** The field that some words of a paragraph label, or are shown by. */
export function fieldBy(
  fields: FormField[],
  text: string,
  words: { start: number; end: number },
  value: EditValue,
): FormField | undefined {
  const isBare = (from: number, to: number): boolean => from <= to && !/[\p{L}\p{N}]/u.test(text.slice(from, to));
  const wantsBox = typeof value === "boolean";
  const fitting = fields.filter(({ isBox }) => isBox === wantsBox);
  const holding = fields.find(({ start, end }) => start <= words.start && words.end <= end);
  const following = fitting.find(
    ({ start, end }) => isBare(words.end, start) || (words.start < start && start < words.end && words.end <= end + 1),
  );
  if (!wantsBox) return holding ?? following;
  // A box stands before its label, unless the line ends in one.
  const preceding = fitting.findLast(({ start }) => start <= words.start);
  const endsInBox = isBare(fitting.at(-1)?.end ?? 0, text.length);
  return (
    holding ??
    (endsInBox ? fitting.find(({ start }) => start >= words.start) : preceding) ??
    (fitting.length === 1 ? fitting[0] : undefined)
  );
}
