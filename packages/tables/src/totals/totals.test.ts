import fc from "fast-check";
import { expect, test } from "vitest";
import { readTables, textGrid } from "../index.js";

/** Rows are parted by " / ". */
function rolesIn(lines, options?) {
  const [table] = readTables(textGrid(lines.replaceAll(" / ", "\n"), "t.csv"), options);
  return { totals: table.totals.map(({ number }) => number), doubtful: table.doubtful.map(({ number }) => number) };
}

test.each([
  ["a long sum", "k;v / Nord;100 / Süd;200 / West;50 / Gesamt;350", [5]],
  ["figures that are not round", "k,v / 부산,2300 / 서울,2000 / 합계,4300", [4]],
  ["a label that breaks a pattern", "k,v / N,100 / S,200 / Итого,300", [4]],
  ["a gap among the labels", "k,item,v / North,Tea,100 / South,Rice,200 / Toplam,,300", [4]],
  ["a word among dates", "d,v / 2024-01-05,10 / 2024-01-06,20 / Totaal,30", [4]],
  [
    "the label that Keelson gives one, where the sum is too round to tell",
    "k,v / North,100 / South,200 / Total,300",
    [4],
  ],
  ["that label under a single row", "k,v / 서울,100 / 합계,100", [3]],
  ["no label", "k,v / North,100 / South,200 / ,300", [4]],
  ["sums in two columns", "k,q,v / Tea,3,100 / Rice,4,200 / 合計,7,300", [4]],
  ["a rate beside the sum", "k,v,r / Tea,120,5% / Rice,250,7% / All,370,6.4%", [4]],
  ["rounded terms", "k,v / Tea,33.3 / Rice,33.3 / Salt,33.3 / All,100.0", [5]],
  ["negative terms", "k,v / Tea,1250 / Rice,-310 / Salt,75 / Net,1015", [5]],
  ["a subtotal in the middle", "월,v / 1월,100 / 2월,200 / 1분기 소계,300 / 4월,50", [4]],
  ["subtotals of one word", "k,v / Tea,1 / Rice,4 / Zw,5 / Salt,2 / Oil,6 / Zw,8", [4, 7]],
  ["subtotals under a total", "k,v / Tea,10 / Rice,20 / Food,30 / Pen,40 / Ink,50 / Desk,90 / All,120", [4, 7, 8]],
  ["a subtotal of one row", "k,v / 서울,1.5 / 서울,2 / 서울 요약,3.5 / 부산,4 / 부산 요약,4 / 총합계,7.5", [4, 6, 7]],
  ["its sum, below a firm of its name", "k,v / Shell,380 / Total,260 / BP,240 / Total,880", [5]],
  ["a fraction under whole numbers", "k,a,b / Kim,1,2 / Lee,4,9 / Schnitt,2.5,5.5", [4]],
  [
    "being the difference of two others",
    "k,v / Tea,510 / Rice,127 / In,637 / Rent,103 / Pay,330 / Out,433 / Left,204",
    [4, 7, 8],
  ],
  ["an invoice", "k,v / Tea,100 / Rice,200 / Net,300 / Tax,30 / Due,330", [4, 6]],
  ["a total on top", "k,v / 전국,5130 / 서울,940 / 부산,330 / 기타,3860", [2]],
  ["subtotals on top", "k,v / All,1000 / Food,610 / Tea,250 / Rice,360 / Desk,390 / Pen,170 / Ink,220", [2, 3, 6]],
  ["a mean after the total", "k,v / Kim,80 / Lee,90 / Park,73 / Sum,243 / Mean,81", [5, 6]],
  ["a chance sum inside a true one", "k,v / Kim,10 / Lee,20 / Park,30 / Choi,47 / All,107", [6]],
  ["a rank beside the medals", "Rank,k,g,s / 1,Cuba,4,3 / 2,Peru,2,1 / 3,Chile,0,1 / Total,Total,6,5", [5]],
])("a total is known by %s", (_kind, lines, totals) => {
  expect(rolesIn(lines)).toEqual({ totals, doubtful: [] });
});

test.each([
  ["a firm named Total", "k,v / Shell,120 / BP,95 / Total,80"],
  ["such a firm, adding up by chance", "k,land,v / Shell,UK,1 / Eni,Italy,2 / Total,France,3"],
  ["a series of letters", "k,v / A,10 / B,20 / C,30"],
  ["a series of months", "k,v / Jan,100 / Feb,150 / Mar,250"],
  ["a label that recurs", "k,v / Seoul,100 / Busan,200 / Seoul,300"],
  ["numbered rows", "id,k,v / 1,Kim,10 / 2,Lee,20 / 3,Park,30"],
  ["a chance sum in the middle", "k,v / Kim,100 / Lee,200 / Park,300 / Choi,150"],
  ["a ranking", "k,v / Kim,300 / Lee,200 / Park,100"],
  ["shares", "k,v / Kim,20% / Lee,30% / Park,50%"],
  ["equal figures", "k,v / Kim,1234 / Lee,1234"],
  ["multiples of a price", "k,v / Kim,19.99 / Lee,39.98 / Park,59.97 / Choi,5.25"],
  ["a refund", "k,v / Kim,1234 / Lee,500 / Park,-500 / Choi,1234"],
  ["doubling", "k,v / Ant,1 / Bee,2 / Cat,4 / Dog,8 / Elk,16 / Fox,32"],
  ["figures alone", "v / 1 / 2 / 3"],
])("%s is data", (_kind, lines) => {
  expect(rolesIn(lines)).toEqual({ totals: [], doubtful: [] });
});

test.each([
  ["a round sum of two rows", "k,v / North,100 / South,200 / Other,300", 4],
  ["a total above which a row was added", "k,v / North,1234 / South,2871 / East,954 / West,1702 / Summe,5059", 6],
  ["a numbered row that adds up", "k,v / No 1,412.5 / No 2,980.25 / No 3,256 / No 4,1648.75 / No 5,412", 5],
  ["a total that was not kept up", "k,item,v / Kim,Tea,120 / Lee,Rice,250 / Park,Salt,90 / All,,400", 5],
])("%s is doubtful until it is settled", (_kind, lines, row) => {
  expect(rolesIn(lines)).toEqual({ totals: [], doubtful: [row] });
  expect(rolesIn(lines, { keepRows: [row] })).toEqual({ totals: [], doubtful: [] });
  expect(rolesIn(lines, { skipRows: [row] })).toEqual({ totals: [], doubtful: [] });
});

test.each([
  ["SUM(B2:B3)", true],
  ["ROUND(SUBTOTAL(9,$B$2:$B$3),0)", true],
  ["SUBTOTAL(109,Sales[v])", true],
  ["AVERAGE(B2:B3)", true],
  ["B2-B3", true],
  ["B3*1.1", false],
  ["B3+C4", false],
  ["SUM(C4:E4)", false],
  ["SUM(Other!B2:B3)", false],
  ["MAX(B2:B3)+1", false],
])("the formula %s makes a total: %s", (formula, isTotal) => {
  const cells = [
    ["k", "v"],
    ["North", 10],
    ["South", 20],
    ["Other", { formula, value: 17 }],
  ];
  const [table] = readTables({ rows: cells.map((row, at) => ({ number: at + 1, cells: row })) });
  expect(table.totals).toHaveLength(Number(isTotal));
});

const amounts = fc.array(fc.noBias(fc.integer({ min: 100, max: 99_999 })), { minLength: 2, maxLength: 6 });
const sum = (values) => values.reduce((a, b) => a + b, 0);

test("whatever its subtotals are called, a report adds up to the sum of its data", () => {
  fc.assert(
    fc.property(
      fc.array(amounts, { minLength: 1, maxLength: 8 }),
      fc.stringMatching(/^[a-z가-힣]{2,6}$/),
      (groups, word) => {
        const lines = groups.flatMap((values, group) => [
          ...values.map((value, at) => `team${"xyzuvwst"[group]},item${"abcdef"[at]},${value}`),
          `team${"xyzuvwst"[group]},${word},${sum(values)}`,
        ]);
        const [{ rows, columns }] = readTables(
          textGrid(["k,item,v", ...lines, `${word},,${sum(groups.flat())}`].join("\n"), ""),
        );
        expect(sum(rows.map(columns[2].number))).toBe(sum(groups.flat()));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("a long table of small numbers, where many rows add up by chance, loses only its total", () => {
  const values = fc.sample(fc.noBias(fc.integer({ min: 1, max: 30 })), { seed: 1, numRuns: 5000 });
  const lines = values.map(
    (value, at) => `shop ${at >> 2},${value % 7 ? ["tea", "rice", "salt"][at % 3] : ""},${value}`,
  );
  expect(rolesIn(["k,item,v", ...lines, `all,,${sum(values)}`].join("\n"))).toEqual({ totals: [5002], doubtful: [] });
});
