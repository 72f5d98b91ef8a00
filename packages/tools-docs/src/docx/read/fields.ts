import { child, children, setting, type XmlElement } from "../../ooxml/xml.js";
import { isSet } from "./styles.js";

/** A field is an instruction, such as `HYPERLINK "…"`, and then the result that Word shows. */
export interface Field {
  instruction: string;
  showsResult: boolean;
  /** Some text of its result has been read. */
  hasResult?: boolean;
}

/** Word works these out as it lays out the pages, so a file that it has not saved holds no result for them. */
const PLACEHOLDERS: Record<string, string> = { PAGE: "{page}", NUMPAGES: "{pages}" };

const placeholderFor = (field: Field | undefined): string =>
  field && !field.hasResult ? (PLACEHOLDERS[/\w+/.exec(field.instruction.toUpperCase())?.[0] ?? ""] ?? "") : "";

export const checkBox = (isChecked: boolean): string => (isChecked ? "☒" : "☐");

/** Follows a field's begin, separate and end marks. It returns what the field shows that is in no run. */
export function followField(mark: XmlElement, fields: Field[]): string {
  const current = fields.at(-1);
  const type = mark.attributes.fldCharType;
  if (type === "end") return placeholderFor(fields.pop());
  if (type === "begin") fields.push({ instruction: "", showsResult: false });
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
