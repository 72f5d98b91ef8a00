import { refusal } from "../../edit/editor.js";
import { quoted } from "../../edit/find.js";
import { markChanged } from "../../edit/story.js";
import { ancestor, childOf, childrenOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { runsLike, textOf } from "../../ooxml/runs.js";
import { isOn } from "../../ooxml/xml.js";
import { styleName } from "../read/styles.js";
import { bindingKey, storeBound } from "./bound-data.js";
import { dateShown, isoDateIn } from "./dates.js";
import type { WordFile } from "./word-file.js";
import {
  attribute,
  freshCopy,
  hasContent,
  inside,
  is,
  make,
  parentOf,
  removeProperties,
  runsOf,
  setAttributes,
} from "./wordml.js";

export const optionOf = (control: Element, name: string): Element | undefined => inside(control, "sdtPr", name);

/** A content control's title and tag. */
export const namesOf = (control: Element): string[] =>
  ["alias", "tag"].flatMap((name) => attribute(optionOf(control, name)) || []);

function controlText(control: Element): string {
  const content = childOf(control, "sdtContent") ?? control;
  const paragraphs = childOf(content, "p") || childOf(content, "tc") ? findAll(content, "p") : [content];
  return paragraphs.map(textOf).join("\n");
}

export function checkUnlocked(control: Element): Element {
  if (!/contentLocked$/i.test(attribute(optionOf(control, "lock")) ?? "")) return control;
  throw refusal(
    "at",
    `the content control ${quoted(controlText(control))} is locked. Ask the user to unlock it in Word.`,
  );
}

function isPlaceholder({ design }: WordFile, run: Element): boolean {
  const id = attribute(inside(run, "rPr", "rStyle"));
  return id === "PlaceholderText" || styleName(design.styles(id)[0]) === "placeholder text";
}

/** A run in the format that typing over `run` gives. Over a control's grey prompt, that is the control's own. */
export function plainFormat(word: WordFile, run: Element): Element {
  const control = ancestor(run, "sdt");
  const isPrompt = control && (optionOf(control, "showingPlcHdr") || isPlaceholder(word, run));
  const own = isPrompt ? optionOf(control, "rPr") : undefined;
  const properties = own ?? childOf(run, "rPr");
  const model = make(run, "r", {}, ...(properties ? [freshCopy(properties)] : []));
  if (isPrompt && !own) removeProperties(childOf(model, "rPr"), "rStyle", "color", "highlight", "shd");
  return model;
}

const SIGNS = { checkedState: "2612", uncheckedState: "2610" };

export function signOf(box: Element, isChecked: boolean): string {
  const state = isChecked ? "checkedState" : "uncheckedState";
  return String.fromCodePoint(Number.parseInt(attribute(childOf(box, state)) ?? SIGNS[state], 16));
}

export const choicesOf = (control: Element): { text: string; value: string }[] =>
  childrenOf(optionOf(control, "dropDownList") ?? optionOf(control, "comboBox"), "listItem").map((item) => {
    const value = attribute(item, "value") ?? "";
    return { text: attribute(item, "displayText") ?? value, value };
  });

/** Refuses text that a drop-down list does not offer. */
export function checkChoice(control: Element, field: string): void {
  const [text, offered] = [controlText(control), choicesOf(control).map((choice) => choice.text)];
  if (!optionOf(control, "dropDownList") || offered.includes(text)) return;
  throw refusal(field, `${quoted(text)} is not in the list, which offers: ${offered.join(", ")}.`);
}

/** Puts text in the place of all that a control shows. */
export function showInControl(word: WordFile, control: Element, text: string): void {
  const { tracker } = word;
  const content = childOf(control, "sdtContent") ?? (control.appendChild(make(control, "sdtContent")) as Element);
  const holder = findAll(content, "p")[0] ?? content;
  const old = runsOf(content).filter((run) => hasContent(run) && !childOf(run, "commentReference"));
  const seat = make(control, "r");
  const last = old.findLast((run) => holder === content || ancestor(run, "p") === holder);
  holder.appendChild(seat);
  const fresh = runsLike(plainFormat(word, old[0] ?? seat), text);
  if (last) insertAfter(is(parentOf(last), "hyperlink") ? parentOf(last) : last, seat);
  tracker.insertRuns(seat, "after", fresh);
  tracker.deleteRuns(old);
  detach(seat);
}

/** Brings a control's state in step with its text, and returns the value that its data must hold. */
function settleState(word: WordFile, control: Element, date?: string): string {
  const text = controlText(control);
  const shown = runsOf(control).filter(hasContent);
  const isPrompt = shown.length > 0 && shown.every((run) => isPlaceholder(word, run));
  const options = childOf(control, "sdtPr");
  if (!isPrompt) removeProperties(options, "showingPlcHdr");
  else if (options && !childOf(options, "showingPlcHdr")) {
    const next = childrenOf(options).find(
      (option) => !is(option, "rPr", "alias", "tag", "id", "lock", "placeholder", "temporary"),
    );
    options.insertBefore(make(control, "showingPlcHdr"), next ?? null);
  }
  const calendar = optionOf(control, "date");
  const day = isPrompt ? undefined : (date ?? isoDateIn(text, calendar));
  calendar?.removeAttributeNS(calendar.namespaceURI, "fullDate");
  if (calendar && day) setAttributes(calendar, { fullDate: `${day}T00:00:00Z` });
  if (isPrompt) return "";

  const box = optionOf(control, "checkbox");
  if (box) {
    const state = childOf(box, "checked") ?? (box.insertBefore(make(box, "checked"), box.firstChild) as Element);
    const isChecked = text.trim() ? ![signOf(box, false), "☐"].includes(text.trim()) : isOn(attribute(state));
    setAttributes(state, { val: isChecked ? 1 : 0 });
    return String(isChecked);
  }
  const choice = choicesOf(control).find((one) => one.text === text);
  const isStoredAsText = attribute(childOf(calendar, "storeMappedDataAs")) === "text";
  return choice?.value ?? (calendar && day && !isStoredAsText ? `${day}T00:00:00Z` : text);
}

/** After a control's text has changed: its state, its bound data and the other controls that show that data follow. */
export async function syncControl(word: WordFile, control: Element, date?: string): Promise<void> {
  // A box whose sign is deleted would be left unseen.
  if (optionOf(control, "checkbox") && findAll(control, "t", "delText", "sym", "p").length === 0) {
    detach(control);
    return;
  }
  const value = settleState(word, control, date);
  const binding = optionOf(control, "dataBinding");
  if (!binding) return;
  if (!(await storeBound(word.file, binding, value))) {
    // Word would refill the control on opening, and undo the edit.
    detach(binding);
    return;
  }
  const bindings = word.stories.flatMap(({ root }) => findAll(root, "dataBinding"));
  for (const other of bindings.filter((one) => one !== binding && bindingKey(one) === bindingKey(binding))) {
    const twin = ancestor(other, "sdt") as Element;
    const calendar = optionOf(twin, "date");
    const day = calendar && /^\d{4}-\d\d-\d\d(?=T)/.exec(value)?.[0];
    const text = calendar && day ? dateShown(day, calendar) : controlText(control);
    if (value === "" || controlText(twin) === text) continue;
    showInControl(word, twin, text);
    markChanged(twin);
    settleState(word, twin, day);
  }
}
