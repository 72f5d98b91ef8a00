// How a column as a whole settles what its figures mean.
import { type Cell, cellText, cellValue, type Row } from "./grid.js";
import { isCurrency } from "./values/currency.js";
import { calendarFormat } from "./values/date.js";
import { type DecimalMark, type Figure, parseFigure, rounded } from "./values/figure.js";
import { parseCompound, unscaled } from "./values/scale.js";

function figureOf(cell: Cell | undefined, decimal?: DecimalMark): Figure | undefined {
  const value = cellValue(cell);
  if (typeof value !== "number") return parseFigure(cellText(cell), decimal) ?? parseCompound(cellText(cell));
  // A workbook counts a duration in days.
  if (calendarFormat(cell) === "time") return { value: rounded(value * 24), unit: "hours" };
  // A format may scale or round what it shows, so only its unit is taken from it.
  const unit = (typeof cell === "object" && parseFigure(cellText(cell))?.unit) || "";
  return { value, unit: unit === "%" || isCurrency(unit) ? unit : "" };
}

/** Reads the figures of one column. What needs a look at all of it is looked into when a cell first calls for that. */
export function figureReader(
  rows: readonly Row[],
  index: number,
  decimal?: DecimalMark,
): (row: Row) => Figure | undefined {
  const own = ({ cells }: Row): Figure | undefined => figureOf(cells[index], decimal);
  const textOf = ({ cells }: Row): string => cellText(cells[index]);
  let mixesScales: boolean | undefined;
  let marksLosses: boolean | undefined;
  return (row) => {
    let figure = own(row);
    if (figure && textOf(row).startsWith("▲")) {
      // In Japanese accounts it marks a loss among plain figures. Beside ▼, or on every figure, it marks a rise.
      marksLosses ??=
        !rows.some((one) => textOf(one).startsWith("▼")) &&
        rows.some((one) => own(one)?.value && !textOf(one).startsWith("▲"));
      if (marksLosses) figure = { ...figure, value: -figure.value };
    }
    if (!figure?.unit || figure.unit === "%" || isCurrency(figure.unit)) return figure;
    if (mixesScales === undefined) {
      // Figures that are all in millions stay so. 2B beside 2 and 3 is a flat's number.
      const units = new Set(rows.flatMap((one) => own(one)?.unit ?? []));
      const isFlats = [...units].every((unit) => unit === "" || unit === "B");
      mixesScales = units.size > 1 && !isFlats && [...units].every((unit) => unscaled({ value: 1, unit }));
    }
    return mixesScales ? unscaled(figure) : figure;
  };
}
