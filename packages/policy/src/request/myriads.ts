// Korean, Chinese and Japanese write 12,000 as 1만 2천. A weak model does not see that in a file's 12000.

const UNITS: readonly [string, number][] = [
  ["십十", 10],
  ["백百", 100],
  ["천千", 1000],
  ["만万萬", 10 ** 4],
  ["억亿億", 10 ** 8],
];
const MYRIAD = 10 ** 4;
const UNIT = `[${UNITS.map(([marks]) => marks).join("")}]`;
const NUMERAL = new RegExp(String.raw`\d[\d.,]*${UNIT}+(?: ?\d+${UNIT}+)*(?:\d+)?`, "g");

function numberFrom(numeral: string): number {
  let [total, group, figure] = [0, 0, 0];
  for (const [piece] of numeral.replaceAll(",", "").matchAll(/[\d.]+|\S/g)) {
    const unit = UNITS.find(([marks]) => marks.includes(piece))?.[1];
    if (unit === undefined) figure = Number(piece);
    else if (unit < MYRIAD) [group, figure] = [group + figure * unit, 0];
    else [total, group, figure] = [total + (group + figure) * unit, 0, 0];
  }
  return Math.round(total + group + figure);
}

/** The request with such numerals in figures, if that is how the file writes large numbers. */
export function inFigures(request: string, file: string): string {
  const hasFigures = /\d,?000\b/.test(file) && file.search(NUMERAL) < 0;
  return hasFigures ? request.replace(NUMERAL, (numeral) => String(numberFrom(numeral))) : request;
}
