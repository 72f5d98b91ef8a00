import type { SheetInput } from "../create/schema.js";

const DATA: SheetInput = {
  name: "매출 data",
  rows: [
    ["Region", "Units", "Price", "Day"],
    ["Seoul", 10, 2.5, "2026-01-31"],
    ["Busan", 20, 1.005, "2026-02-15"],
    ["seoul", 30, null, "2026-03-01"],
    ["Sejong", "n/a", 4, "2026-12-25"],
  ],
};

/** Formulas over the data, in which `@` stands for its sheet, with the results that a spreadsheet gives. */
export const CASES: [formula: string, result: string | number | boolean][] = [
  ["SUM(@B:B)", 60],
  ["AVERAGE(@B2:B5)", 20],
  ["MAX(@B2:C5)-MIN(@B2:C5)", 28.995],
  ["MEDIAN(@B2:B5)&COUNT(@B2:B5)&COUNTA(@B2:B5)&COUNTBLANK(@C2:C5)", "20341"],
  ["STDEV.S(@B2:B4)", 10],
  ["PRODUCT(@B2:B3)", 200],
  ["-2^2+10%", 4.1],
  ["0.1+0.2=0.3", true],
  ["1-1", 0],
  ["1>2", false],
  ['IF(@C4="","",1)', ""],
  ["@C4", 0],
  ["ROUND(@C3,2)+ROUND(-2.5,0)", -1.99],
  ["ROUNDUP(1.1*3,1)+ROUNDDOWN(1299,-2)+INT(-1.5)+MOD(-1,3)", 1203.3],
  ["CEILING(2.1,0.5)+FLOOR(7,2)+TRUNC(1.9)+ABS(-1)+SQRT(4)+POWER(2,3)", 20.5],
  ["ROUND(PMT(0.05/12,60,10000),2)", -188.71],
  ["ROUND(NPV(0.1,@B2:B4),2)", 48.16],
  ["ROUND(IRR({-100,60,60}),4)", 0.1307],
  ['SUMIF(@A2:A5,"SEOUL",@B2:B5)', 40],
  ['SUMIFS(@B:B,@A:A,"Se*",@B:B,">10")', 30],
  ['COUNTIF(@A2:A5,"<>seoul")&COUNTIFS(@D2:D5,">="&DATE(2026,2,1),@B2:B5,"<30")', "21"],
  ['AVERAGEIF(@B2:B5,">10")+MAXIFS(@B2:B5,@A2:A5,"Seoul")', 55],
  ["SUMPRODUCT(@B2:B4,@C2:C4)", 45.1],
  ['SUMPRODUCT((@A2:A4="Seoul")*@B2:B4)', 40],
  ['MAX(IF(@A2:A4="Busan",@B2:B4,0))', 20],
  ['VLOOKUP("busan",@A2:C5,2,FALSE)+VLOOKUP(25,@B2:C4,2)', 21.005],
  ['HLOOKUP("Units",@A1:C5,3,0)', 20],
  ["INDEX(@A2:A5,MATCH(MAX(@B2:B5),@B2:B5,0))", "seoul"],
  ["RANK(@B3,@B2:B4)+LARGE(@B2:B4,1)+SMALL(@B2:B4,1)", 42],
  ["SUBTOTAL(109,@B2:B5)+ROW(@B3)+COLUMN()", 64],
  ['IFERROR(1/0,"none")&IFNA(MATCH("x",@A2:A5,0),"?")', "none?"],
  ['IFS(@B2>50,"high",AND(@B2>5,NOT(OR(FALSE,ISBLANK(@B2)))),"mid")', "mid"],
  ['TEXT(1234.5,"#,##0.00")&" "&TEXT(@D2,"yyyy-mm")', "1,234.50 2026-01"],
  ["EDATE(@D2,1)-@D2+DAY(EOMONTH(@D3,0))+YEAR(@D5)+MONTH(@D5)", 2094],
  ['UPPER(LEFT(@A2,2))&MID("서울특별시",3,2)&RIGHT(TRIM(" a  b "),3)&LEN("한글")', "SE특별a b2"],
  ['TEXTJOIN("/",TRUE,@A2:A3)&SUBSTITUTE("a-b","-","+")&FIND("u",@A3)&SEARCH("S",@A3)', "Seoul/Busana+b23"],
  ["WEEKDAY(@D2)&WEEKDAY(@D3,2)&WEEKDAY(@D3,3)&HOUR(@D2+0.76)&MINUTE(@D2+0.76)", "7761814"],
  ['DATEDIF(DATE(2020,2,1),@D2,"y")&"/"&DATEDIF(@D2,@D4,"M")&"/"&DATEDIF(DATE(2020,2,1),@D2,"YM")', "5/1/11"],
  [
    'NETWORKDAYS(@D2,@D5,@D4:D5)&"/"&NETWORKDAYS(@D3,@D2)&"/"&(WORKDAY(@D2,6)-@D2)&"/"&(WORKDAY(@D2,-1)-@D2)',
    "234/-10/9/-1",
  ],
  ["VAR(@B2:B5)+VAR.P(1,3)+PERCENTILE(@B2:B5,0.9)+QUARTILE(@B2:B5,1)+MROUND(17,5)", 159],
  ["ROUND(IPMT(0.01,2,12,1000)+PPMT(0.01,2,12,1000),2)&ROUND(NPER(0.01,-100,1000),1)", "-88.8510.6"],
  ['PROPER("kim MIN-su")&REPT("★",2)&REPLACE("010-1234",5,2,"**")&IF(EXACT(@A2,@A4),1,0)', "Kim Min-Su★★010-**340"],
  ['SWITCH(@B3,10,"a",20,"b")&SWITCH(3,1,"a","c")&LOOKUP(25,@B2:B4,@A2:A4)', "bcBusan"],
  ["1/0", "#DIV/0!"],
  ["@B5*2", "#VALUE!"],
  ['VLOOKUP("x",@A2:B5,2,FALSE)', "#N/A"],
];

/** A workbook whose first sheet has one case in each row. */
export const CASE_SHEETS: SheetInput[] = [
  {
    name: "Cases",
    header: false,
    rows: CASES.map(([formula]) => [{ formula: formula.replaceAll("@", "'매출 data'!") }, formula]),
  },
  DATA,
];
