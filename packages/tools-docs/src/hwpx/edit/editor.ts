import { locked } from "../../document-error.js";
import { locate } from "../../edit/address.js";
import { blankAfter } from "../../edit/blanks.js";
import { cellMeant, cellsFrom, paragraphInCell } from "../../edit/cells.js";
import { allowOnly, type FormatEditor, oneOf, refusal } from "../../edit/editor.js";
import { literally } from "../../edit/find.js";
import type { EditOf, EditValue } from "../../edit/forms.js";
import type { Place, Text } from "../../edit/place.js";
import { candidates } from "../../edit/search.js";
import { openStory, type Story, saveStory } from "../../edit/story.js";
import { paragraphsOf, rowsOf, rowText, type Slot, tableOf, valueText } from "../../edit/table.js";
import { missing } from "../../edit/words.js";
import { counted } from "../../model/counted.js";
import type { Archive } from "../../ooxml/archive.js";
import { ancestor, childOf, childrenOf, descend, type Element, findAll } from "../../ooxml/dom.js";
import { CHANGED } from "../../ooxml/ids.js";
import { descendants } from "../../ooxml/xml.js";
import { piecesOf, replaceText, setField, setText, textOf } from "./text.js";

const GUIDE = `{find, replace, at?}: replaces every match, or those at one place
{op:"set", at, value}: a paragraph, a cell, or a click-here field by its name. A label such as "성명" names the blank cell after it.
{op:"set", at, rows}: cells, from that row or cell on
Addresses: words that only one paragraph or table row holds; "#k3f9a", an id from document_read with ids: true; "ROW > COLUMN" for a cell, as in "홍길동 > 연락처" or "#k3f9a > 2"; "LABEL >" for the next cell; "table 1 row 2 column 3"`;

const TEXT_PART = /^Contents\/(section|masterpage)\d+\.xml$/i;
/** The start of the text, which file managers show. */
const PREVIEW = "Preview/PrvText.txt";

const numberIn = (cell: Element, name: string, attribute: string): number =>
  Number(childOf(cell, name)?.getAttribute(attribute));

/** Hangul stores nothing where a merged cell goes on, so those places are told from the rows above. */
function slotsOf(row: Element): Slot[] {
  const rows = rowsOf(tableOf(row));
  const at = rows.indexOf(row);
  const slots = rows.slice(0, at + 1).flatMap((upper, top) =>
    childrenOf(upper, "tc").flatMap((cell, index): Slot[] => {
      if (top + (numberIn(cell, "cellSpan", "rowSpan") || 1) <= at) return [];
      const start = childOf(cell, "cellAddr") ? numberIn(cell, "cellAddr", "colAddr") : index;
      return [{ cell, start, span: numberIn(cell, "cellSpan", "colSpan") || 1, isCovered: top < at }];
    }),
  );
  return slots.sort((a, b) => a.start - b.start);
}

export const editor: FormatEditor<Archive> = {
  guide: GUIDE,
  async open(file) {
    if (descendants(await file.source.xml("META-INF/manifest.xml"), "encryption-data").length > 0) throw locked();
    const stories: Story[] = [];
    const parts = file.names().filter((name) => TEXT_PART.test(name));
    for (const part of parts.sort((a, b) => a.localeCompare(b, "en", { numeric: true })))
      stories.push(await openStory(file, part));
    const text: Text = { groups: [stories], textOf, slotsOf };
    return {
      apply: { replace: (edit) => replace(file, text, edit), set: (edit) => set(text, edit) },
      async finish() {
        const changed = stories.flatMap(({ root }) =>
          [...descend(root, () => false)].filter((one) => one.localName === "p" && one.hasAttribute(CHANGED)),
        );
        const places = new Set(changed.map((paragraph) => ancestor(paragraph, "tr") ?? paragraph));
        for (const story of stories) await saveStory(file, story);
        return {
          changes: Array.from(places, (one) =>
            (one.localName === "tr" ? `| ${rowText(one, text)} |` : textOf(one)).replaceAll("\n", "<br>"),
          ),
          warnings: [],
        };
      },
    };
  },
};

async function replace(file: Archive, text: Text, edit: EditOf<"replace">): Promise<string> {
  allowOnly(edit, "find", "replace", "at");
  const find = literally(edit.find, edit.replace);
  const place = edit.at ? locate(text, edit.at, "at") : undefined;
  if (place?.kind === "column") throw refusal("at", "name a paragraph, a cell, a row or a table.");
  const within = place ? [place.element] : text.groups.flat().map(({ root }) => root);
  let count = 0;
  for (const paragraph of within
    .flatMap((one) => [one, ...candidates(one, "p", edit.find)])
    .filter((one) => one.localName === "p")) {
    const found = find(textOf(paragraph));
    if (found.length > 0) replaceText(paragraph, found);
    count += found.length;
  }
  if (count === 0) throw missing(text, edit.find, "find");
  const preview = !place && file.has(PREVIEW) ? await file.text(PREVIEW) : "";
  const fresh = find(preview).reduceRight(
    (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
    preview,
  );
  if (fresh !== preview) file.write(PREVIEW, Buffer.from(fresh));
  return counted(count, "replacement");
}

const isBlankToFill = (field: Element): boolean => field.getAttribute("type") === "CLICK_HERE";

function set(text: Text, edit: EditOf<"set">): string {
  allowOnly(edit, "at", "value", "rows");
  const { at, rows, value = null } = edit;
  const all =
    oneOf(edit, "value", "rows") === "value"
      ? text.groups.flat().flatMap(({ root }) => findAll(root, "fieldBegin"))
      : [];
  const fields = all.filter(
    (field) => isBlankToFill(field) && field.getAttribute("name") === at.replace(/^field: */, "").trim(),
  );
  for (const field of fields) setField(ancestor(field, "p") as Element, field, valueText(value, "value"));
  if (fields.length > 0) return `${counted(fields.length, "field")} set`;

  const place = locate(text, at, "at");
  if (!rows) return setValue(text, place, value);
  const cells = cellsFrom(place, rows, text);
  for (const [cell, one] of cells) setCell(cell, one);
  return `${counted(cells.length, "cell")} set`;
}

function setValue(text: Text, place: Place, value: EditValue): string {
  const { kind, element, found } = place;
  if (kind === "table" || kind === "column") throw refusal("value", `a ${kind} takes rows.`);
  if (typeof value === "boolean")
    throw refusal("value", 'give text. To tick a box, replace its sign, as in "□ 동의" by "■ 동의".');
  const next =
    found &&
    piecesOf(found.paragraph).find(
      ({ field, start, text: own }) => field && isBlankToFill(field) && start + own.length >= found.end,
    );
  if (found && next?.field && !/[\p{L}\p{N}]/u.test(textOf(found.paragraph).slice(found.end, next.start))) {
    setField(found.paragraph, next.field, valueText(value, "value"));
    return "1 field set";
  }
  const paragraph = kind === "paragraph" ? element : paragraphInCell(place, text);
  const isLine = paragraph !== undefined || (kind === "row" && slotsOf(element).length === 1);
  const blank = found && blankAfter(textOf(found.paragraph), found, valueText(value, "value"), !isLine);
  if (blank) {
    replaceText(found.paragraph, [blank]);
    return "1 blank filled";
  }
  if (paragraph) setText(paragraph, valueText(value, "value"));
  else setCell(kind === "cell" ? element : cellMeant(place, text), value);
  return paragraph ? "1 paragraph set" : "1 cell set";
}

/** Each line goes into one of the cell's paragraphs, and the last takes any more. The rest stay, empty, to hold its height. */
function setCell(cell: Element, value: EditValue): void {
  if (findAll(cell, "tbl").length > 0) throw refusal("at", "the cell holds a table. Name one of that table's cells.");
  const lines = valueText(value, "value").split(/\r?\n|<br>/);
  const paragraphs = paragraphsOf(cell);
  for (const [index, paragraph] of paragraphs.entries()) {
    const own = lines.slice(index, paragraph === paragraphs.at(-1) ? undefined : index + 1).join("\n");
    const [field, other] = findAll(paragraph, "fieldBegin").filter(isBlankToFill);
    if (field && !other && piecesOf(paragraph).every((piece) => piece.field)) setField(paragraph, field, own);
    else if (own || textOf(paragraph)) setText(paragraph, own);
  }
}
