import { linksFrom, removeLinked } from "../../ooxml/links.js";
import { cellBounds } from "../formula/bounds.js";
import { someOf } from "../formula/calculate.js";
import { refreshCharts } from "./chart-references.js";
import { fitColumns } from "./fit-columns.js";
import { settleSpans } from "./follow/sheet-spans.js";
import { recalculate } from "./recalculate.js";
import { report } from "./report.js";
import type { Workbook } from "./stored/workbook.js";

/** A formula that lost a cell is refused only now, since a later edit may have replaced or deleted it. */
function checkUnbroken({ sheets }: Workbook): void {
  const broken = sheets.flatMap(({ marks }) => marks.broken.map(({ was }) => was));
  if (broken.length === 0) return;
  const advice = "Set those cells to something else earlier in the same call, or delete them too.";
  throw new Error(
    `The edits remove cells that are used by ${someOf([...new Set(broken)])}, which would give #REF!, so nothing was written. ${advice}`,
  );
}

/** Computes what the edits changed, and writes the parts that now differ. It returns the changed places as they read. */
export async function finish(book: Workbook): Promise<string[]> {
  const { file } = book;
  await settleSpans(book, true);
  checkUnbroken(book);
  const { recomputed, count } = await recalculate(book);
  await refreshCharts(book);
  for (const sheet of book.sheets) {
    const places = recomputed.flatMap((each) => (each.sheet === sheet ? cellBounds(each.row, each.column) : []));
    fitColumns(book, sheet, [...sheet.marks.written, ...places], "figures");
  }
  const changes = report(book, recomputed, count);

  // Excel repairs a file whose calculation chain lists a cell with no formula. It builds a missing chain itself.
  if (book.hasMoved || book.sheets.some(({ lostFormula }) => lostFormula)) {
    for (const link of await linksFrom(file, file.main, "calcChain")) await removeLinked(file, file.main, link);
  }
  for (const sheet of book.sheets) await sheet.save();
  await book.styles.save();
  await book.trees.save();
  return changes;
}
