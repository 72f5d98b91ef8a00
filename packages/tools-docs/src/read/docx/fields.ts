import { child, children, setting, type XmlElement } from "../../ooxml/xml.js";
import { isSet } from "./styles.js";

/** A field is an instruction, such as `HYPERLINK "…"`, and then the result that Word shows. */
export interface Field {
  instruction: string;
  showsResult: boolean;
}

export const checkBox = (isChecked: boolean): string => (isChecked ? "☒" : "☐");

/** Follows a field's begin, separate and end marks. It returns what a form field shows, which is in no run. */
export function followField(mark: XmlElement, fields: Field[]): string {
  const current = fields.at(-1);
  const type = mark.attributes.fldCharType;
  if (type === "end") fields.pop();
  else if (type === "begin") fields.push({ instruction: "", showsResult: false });
  else if (current) current.showsResult = true;

  const box = child(mark, "ffData", "checkBox");
  if (box) return checkBox(isSet(child(box, "checked") ?? child(box, "default")));
  const choices = child(mark, "ffData", "ddList");
  const chosen = Number(setting(choices, "result") ?? setting(choices, "default") ?? 0);
  return children(choices, "listEntry")[chosen]?.attributes.val ?? "";
}

/** Where a HYPERLINK instruction leads, if that is outside the document. */
export function linkIn(instruction: string | undefined): string | undefined {
  const [, quoted, bare] = /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\"]\S*))/i.exec(instruction ?? "") ?? [];
  return quoted ?? bare;
}
