import { ancestor, type Element, findAll } from "../ooxml/dom.js";
import { CHANGED } from "../ooxml/ids.js";
import { refusal } from "./editor.js";
import { quoted } from "./find.js";
import type { EditValue } from "./forms.js";
import type { Place } from "./place.js";
import { idOf } from "./story.js";
import { cellText, type Dialect, paragraphsOf, rowsOf, rowText, type Slot, spread, tableOf } from "./table.js";

/** The paragraph with the words that named a row, if its cell holds other text too, as in a table that lays out a page. */
export function paragraphInCell({ kind, found }: Place, { textOf }: Dialect): Element | undefined {
  const cell = kind === "row" && found ? ancestor(found.paragraph, "tc") : undefined;
  return cell && paragraphsOf(cell).filter((paragraph) => textOf(paragraph).trim()).length > 1
    ? found?.paragraph
    : undefined;
}

/** The one cell that a value for a row can be meant for: its only cell, or the blank one after a form's label. */
export function cellMeant({ element: row, found }: Place, dialect: Dialect): Element {
  const slots = dialect.slotsOf(row).filter(({ isCovered }) => !isCovered);
  if (slots.length === 1) return slots[0]?.cell as Element;
  const label = found && ancestor(found.paragraph, "tc");
  const rows = rowsOf(tableOf(row));
  const below = rows
    .slice(rows.indexOf(row) + 1)
    .slice(0, 1)
    .flatMap(dialect.slotsOf);
  // A cell that is merged downwards heads a group of labels.
  const heads = ({ cell, start }: Slot): boolean =>
    cell !== label && below.some((slot) => slot.isCovered && slot.start === start);
  const cells = slots
    .slice(
      Math.max(
        slots.findIndex((slot) => !heads(slot)),
        0,
      ),
    )
    .map(({ cell }) => cell);
  const at = label ? cells.indexOf(label) : -1;
  const wasBlank = (cell: Element): boolean =>
    !cellText(cell, dialect) || findAll(cell, "p").some((paragraph) => paragraph.hasAttribute(CHANGED));
  const [previous, next] = [cells[at - 1], cells[at + 1]];
  // After a cell with text, the words could be data, and meant to be replaced.
  if (at >= 0 && next && !cellText(next, dialect) && (!previous || (at > 1 && wasBlank(previous)))) return next;
  const advice = `Name one cell by its column's heading or number, as in "#${idOf(row)} > 2", or the cell after some words as "${found ? dialect.textOf(found.paragraph).slice(found.start, found.end) : "WORDS"} >", or give rows.`;
  throw refusal("at", `it names the row ${quoted(rowText(row, dialect))}. ${advice}`);
}

/** Pairs a block of values with the cells from a place on, to the right and down. */
export function cellsFrom(place: Place, values: EditValue[][], dialect: Dialect): [Element, EditValue][] {
  const { kind, element, column = 0 } = place;
  const isWhole = kind === "table" || kind === "column";
  const first = isWhole ? rowsOf(element)[0] : kind === "row" ? element : ancestor(element, "tr");
  if (!first) throw refusal("rows", "the address is in no table. Give value to set a paragraph.");
  const all = rowsOf(tableOf(first));
  const rows = all.slice(all.indexOf(first));
  if (values.length > rows.length) {
    throw refusal(
      "rows",
      `there are ${values.length}, and the table has ${rows.length} from there on. Insert the rest.`,
    );
  }
  return values.flatMap((line, index) =>
    spread(line, dialect.slotsOf(rows[index] as Element), column).map(([{ cell }, value]): [Element, EditValue] => [
      cell,
      value,
    ]),
  );
}
