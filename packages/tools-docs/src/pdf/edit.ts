// Fills a PDF's form fields, which is the only edit that a PDF takes.
import {
  defaultDropdownAppearanceProvider,
  defaultOptionListAppearanceProvider,
  defaultTextFieldAppearanceProvider,
  normalizeAppearance,
  PDFCheckBox,
  type PDFDocument,
  PDFDropdown,
  type PDFField,
  type PDFFont,
  PDFName,
  PDFOptionList,
  PDFRadioGroup,
  PDFSignature,
  PDFTextField,
} from "@cantoo/pdf-lib";
import { documentError } from "../document-error.js";
import { allowOnly, type Editor, refusal } from "../edit/editor.js";
import { fontFor } from "./form-font.js";
import { loadPdf } from "./pages.js";

type Value = string | number | boolean | null;

const folded = (text: string): string => text.normalize().trim().toLowerCase();

function labelOf({ acroField }: PDFField): string {
  const label = acroField.dict.lookup(PDFName.of("TU"));
  return label && "decodeText" in label ? (label as PDFName).decodeText() : "";
}

const isChoice = (field: PDFField): field is PDFDropdown | PDFOptionList | PDFRadioGroup =>
  field instanceof PDFDropdown || field instanceof PDFOptionList || field instanceof PDFRadioGroup;

function describe(field: PDFField): string {
  const name = `"${field.getName()}"${labelOf(field) && ` (${labelOf(field)})`}${field.isReadOnly() ? ", read-only" : ""}`;
  if (field instanceof PDFTextField)
    return `${name}: ${JSON.stringify(field.isRichFormatted() ? "" : (field.getText() ?? ""))}`;
  if (field instanceof PDFCheckBox) return `${name}: ${field.isChecked()}`;
  if (!isChoice(field)) return `${name}: cannot be set`;
  return `${name}: ${JSON.stringify([field.getSelected() ?? []].flat().join(", "))}, one of ${field.getOptions().join(" | ")}`;
}

export async function openPdfForm(
  data: Uint8Array,
): Promise<{ guide: string; open(): Promise<Editor>; save(): Promise<Uint8Array> }> {
  const file = await loadPdf(data);
  const fields = file.getForm().getFields();
  const changed = new Set<PDFField>();
  const listing =
    fields.length > 0
      ? `Its fields are:\n${fields.map(describe).join("\n")}`
      : "It has no form fields, and its text cannot be edited.";
  const editor: Editor = {
    apply: {
      set(edit) {
        allowOnly(edit, "at", "value");
        const named = fields.filter((field) => field.getName() === edit.at);
        const [field, other] =
          named.length > 0
            ? named
            : fields.filter((one) => [one.getName(), labelOf(one)].map(folded).includes(folded(edit.at)));
        if (!field || other)
          throw refusal("at", `"${edit.at}" names ${other ? "several fields" : "no field"}. ${listing}`);
        if (field.isReadOnly()) throw refusal("at", `the field "${edit.at}" is read-only.`);
        if (edit.value === undefined || (typeof edit.value === "object" && edit.value !== null))
          throw refusal("value", "give a text, a number, true or false.");
        fill(file, field, edit.value);
        changed.add(field);
        return "1 field set";
      },
    },
    finish: async () => ({ changes: [...changed].map(describe), warnings: [] }),
  };
  return {
    guide: `{op:"set", at: a field's name, value}. ${listing}`,
    async open() {
      if (fields.some((field) => field instanceof PDFSignature && field.acroField.V())) {
        throw documentError(
          "locked",
          "The file is digitally signed, and an edit would break that. Ask for an unsigned copy.",
        );
      }
      return editor;
    },
    save: () => file.save({ updateFieldAppearances: false }),
  };
}

function fill(file: PDFDocument, field: PDFField, value: Value): void {
  const text = String(value ?? "").normalize();
  if (field instanceof PDFCheckBox) {
    if (!/^(true|false|)$/i.test(text)) throw refusal("value", "a check box takes true or false.");
    if (/true/i.test(text)) field.check();
    else field.uncheck();
    if (field.needsAppearancesUpdate()) field.defaultUpdateAppearances();
  } else if (field instanceof PDFTextField) {
    const most = field.getMaxLength();
    if (most !== undefined && text.length > most) throw refusal("value", `the field takes at most ${most} characters.`);
    field.setText(text);
    redraw(file, field, text);
  } else if (isChoice(field)) {
    const option = field.getOptions().find((one) => folded(one) === folded(text));
    const isFree = field instanceof PDFDropdown && field.isEditable();
    if (text && !option && !isFree) throw refusal("value", `give one of ${field.getOptions().join(" | ")}.`);
    if (text) field.select(option ?? text);
    else field.clear();
    if (!(field instanceof PDFRadioGroup))
      redraw(file, field, field instanceof PDFDropdown ? text : field.getOptions().join(""));
  } else throw refusal("at", "a button or a signature cannot be set.");
}

/** The library draws a field only in a font that the file holds, and a form seldom holds one for Korean. */
function redraw(file: PDFDocument, field: PDFTextField | PDFDropdown | PDFOptionList, text: string): void {
  const font = fontFor(file, text) as PDFFont | undefined;
  if (!font)
    throw refusal(
      "value",
      "no standard font of PDF has all its characters. Western European, Cyrillic, Greek and CJK ones can be used.",
    );
  const { context } = file;
  for (const widget of field.acroField.getWidgets()) {
    // Drawing names our font as the field's own, and a person who goes on typing needs more than its few glyphs.
    const looks = [field.acroField, widget].map(({ dict }) => [dict, dict.get(PDFName.of("DA"))] as const);
    const drawn =
      field instanceof PDFTextField
        ? defaultTextFieldAppearanceProvider(field, widget, font)
        : field instanceof PDFDropdown
          ? defaultDropdownAppearanceProvider(field, widget, font)
          : defaultOptionListAppearanceProvider(field, widget, font);
    const { width, height } = widget.getRectangle();
    const stream = context.formXObject(normalizeAppearance(drawn).normal, {
      BBox: [0, 0, width, height],
      Resources: { Font: { [font.name]: font.ref } },
    });
    widget.dict.set(PDFName.of("AP"), context.obj({ N: context.register(stream) }));
    for (const [dict, look] of looks) look ? dict.set(PDFName.of("DA"), look) : dict.delete(PDFName.of("DA"));
  }
}
