import { expect, test } from "vitest";
import { parseDate, parseFigure, readTables, textGrid } from "./index.js";

/** Each table as its names and the numbers of its rows of data. In `lines`, rows are parted by " / ". */
const layoutOf = (lines) =>
  readTables(textGrid(lines.replaceAll(" / ", "\n"), "t.csv"))
    .map(({ columns, rows }) => `${columns.map(({ name }) => name).join("|")}: ${rows.map(({ number }) => number)}`)
    .join("; ");

test.each([
  [
    "details above the header",
    "Account,12345 / Owner,Kim /  / Date,Payee,Sum / 2024-01-01,A,5 / 2024-01-02,B,9",
    "Date|Payee|Sum: 5,6",
  ],
  [
    "years over quarters",
    "k,2023,,2024, / ,Q1,Q2,Q1,Q2 / N,1,2,3,4 / S,5,6,7,9",
    "k|2023 Q1|2023 Q2|2024 Q1|2024 Q2: 3,4",
  ],
  [
    "groups over years",
    "k,In,,Out, / ,2023,2024,2023,2024 / N,1,2,3,4 / S,5,6,7,9",
    "k|In 2023|In 2024|Out 2023|Out 2024: 3,4",
  ],
  ["merges that were filled in", "k,In,In / k,2023,2024 / N,1,2 / S,5,7", "k|In 2023|In 2024: 3,4"],
  [
    "groups over the whole header",
    ",In,,Out, / k,Q1,Q2,Q1,Q2 / N,1,2,3,4 / S,5,6,7,9",
    "k|In Q1|In Q2|Out Q1|Out Q2: 3,4",
  ],
  ["units with digits", "k,v,w / ,(1000 EUR),000s / N,10,4 / S,35,6", "k|v|w: 3,4"],
  ["a first row with no label", "k,v / ,5 kg / N,10 kg / S,35 kg", "k|v: 2,3,4"],
  ["one column with thousands", "Amount / 1,200 / 3,400 / 500", "Amount: 2,3,4"],
  ["a spacer between columns", "k,a,,b,c / N,1,,2,5 / S,5,,3,6", "k|a|b|c: 2,3"],
  ["tables side by side", "k,v,,k,v / N,1,,Tea,5 / S,5,,Rice,6", "k|v: 2,3; k|v: 2,3"],
  ["remarks", "k,j,v / Kim,A,100 / Lee,B,250 /  / Prepared by,Choi / Draft", "k|j|v: 2,3"],
  ["a last row with only a label", "k,v / Kim,100 / Lee,250 / Park,", "k|v: 2,3,4"],
  ["a second table", "k,v / N,100 / S,250 /  / Item,v / Tea,7", "k|v: 2,3; Item|v: 6"],
  ["a second table of text", "k,v / N,100 / S,250 /  / Name,Role / Kim,Boss / Lee,Clerk", "k|v: 2,3; Name|Role: 6,7"],
  [
    "a wider second table",
    "k,v / N,100 / S,250 /  / a,b,c,d,e / x,1,2,3,y / x,1,5,3,y / x,7,2,3,y",
    "k|v: 2,3; a|b|c|d|e: 6,7,8",
  ],
  ["a word after an empty row", "k,v / N,100 /  / S,pending / W,5 / E,7", "k|v: 2,4,5,6"],
  ["words after a row with only a label", "k,v,w / N,1,2 / E,, / S,TBD,TBD / W,5,9", "k|v|w: 2,3,4,5"],
])("finds the table in %s", (_kind, lines, layout) => {
  expect(layoutOf(lines)).toBe(layout);
});

test.each([
  ["($1,200.00)", -1200, "$"],
  ["$ (1,200.00)", -1200, "$"],
  ["1,200.50- EUR", -1200.5, "EUR"],
  ["CHF 1'200", 1200, "CHF"],
  ["△１，２００원", -1200, "원"],
  ["12,34,567", 1234567, ""],
  ["7.1%", 0.071, "%"],
  ["$1.2M", 1.2, "$M"],
])("reads the figure %s", (text, value, unit) => {
  expect(parseFigure(text)).toEqual({ value, unit });
});

test.each(["10²", "5-star", "ABC 10", "1,2", "3-1", "(5", "1.2.3"])("%s is no figure", (text) => {
  expect(parseFigure(text)).toBeUndefined();
});

test.each([
  ["Mon, 15th Jan 2024 3:05 PM", "2024-01-15 15:05:00"],
  ["2024년 1월 15일 (월)", "2024-01-15"],
  ["July 1890", "1890-07"],
  ["2023-02-29", undefined],
  ["May 12", undefined],
  ["1.2.10", undefined],
])("reads the date %s as %s", (text, date) => {
  expect(parseDate(text)).toBe(date);
});
