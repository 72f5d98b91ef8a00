import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import initSqlJs from "sql.js";
import { expect, it } from "vitest";
import { project } from "../project.fixture.js";

const SQL = await initSqlJs();

function database(): Uint8Array {
  const made = new SQL.Database();
  made.run("CREATE TABLE people (id, name); INSERT INTO people VALUES (9007199254740993, '김'), (2, NULL)");
  return made.export();
}

it("queries a database, joins a CSV to it, and shows what there is", async () => {
  const { call } = project({ "a.db": database(), "2024 pay.csv": "id,pay\n9007199254740993,10\n" });
  const query = "SELECT id, name, pay FROM people JOIN _2024_pay USING (id); -- done";
  expect(await call("sql", { path: "a.db", join: ["2024 pay.csv"], query })).toBe(
    "1 row\nid\tname\tpay\n9007199254740993\t김\t10",
  );
  expect(await call("sql", { path: "a.db" })).toBe("CREATE TABLE people (id, name)\n9007199254740993\t김\n2\tNULL");
  expect(await call("sql", { path: "a.db", query: "SELECT * FROM persons" })).toMatch(
    /no such table.*CREATE TABLE people/s,
  );
});

it.each(["DELETE FROM people", "PRAGMA query_only = OFF; DROP TABLE people", "VACUUM INTO 'copy.db'"])(
  "refuses %s",
  async (query) => {
    const { call, read, has } = project({ "a.db": database() });
    expect(await call("sql", { path: "a.db", query })).toMatch(/^Error: /);
    expect(read("a.db")).toEqual(Buffer.from(database()));
    expect(has("copy.db")).toBe(false);
  },
);

it("sees what a running program has committed to the write-ahead log, and not half of a transaction", async () => {
  const [bytes, log] = ["open.db", "open.db-wal"].map((name) =>
    readFileSync(new URL(`../sql/fixtures/${name}`, import.meta.url)),
  );
  const sumWith = (wal) =>
    project({ "a.db": bytes, "a.db-wal": wal }).call("sql", { path: "a.db", query: "SELECT sum(n) FROM t" });
  expect(await sumWith(log)).toMatch(/\n111$/);
  expect(await sumWith(log.subarray(0, -1))).toMatch(/\n11$/);
});

it("limits rows and time", async () => {
  const { call } = project({ "a.db": database() }, { timeoutSeconds: 3 });
  const endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT";
  expect(await call("sql", { path: "a.db", query: `${endless} x FROM n` })).toMatch(/^The first 200 rows.*\n200$/s);
  expect(await call("sql", { path: "a.db", query: `${endless} count(*) FROM n` })).toMatch(/stopped at its limit/);
});

const clean = "지역,우편번호,날짜,금액\n서울특별시,04524,2024-01-31,1200.5\n부산광역시,48058,2024-02-01,-300\n";

it.each([
  ["clean", clean],
  ["CP949 with CRLF", iconv.encode(clean.replaceAll("\n", "\r\n"), "cp949")],
  ["UTF-16 with tabs", iconv.encode(`\ufeff${clean.replaceAll(",", "\t")}`, "utf-16le")],
  ["a title and empty rows", `월별 매출,,,\n,,,\n${clean.replace("\n", "\n\n")},,,\n`],
  ["titled in three cells", `월별 매출,2024년,단위: 원\n\n${clean}`],
  ["German", "sep=;\n지역;우편번호;날짜;금액\n서울특별시;04524;31.01.2024;1.200,5\n부산광역시;48058;01.02.2024;-300\n"],
  [
    "as formatted",
    '지역, 우편번호 ,날짜,금액\n서울특별시,04524,2024. 1. 31.,"₩1,200.5"\n부산광역시,48058,2024년 2월 1일,(300)\n',
  ],
])("reads a CSV that is %s", async (_kind, saved) => {
  const query = "SELECT min(지역), min(우편번호), max(날짜), sum(금액) FROM 매출";
  expect(await project({ "매출.csv": saved }).call("sql", { path: "매출.csv", query })).toMatch(
    /\n부산광역시\t04524\t2024-02-01\t900.5$/,
  );
});

const ask = (saved, query, more?) => project({ "table.csv": saved }).call("sql", { path: "table.csv", query, ...more });

it.each([
  ["d,n\n01/02/2024,1\n", "SELECT max(d) FROM table", "can be more than one date. Set date_order"],
  ["a;n\nx;1.234\n", "SELECT n FROM table", "1.234 was read as 1.234"],
  ["n\n1\n2\nthree\n", "SELECT sum(n) FROM table", 'Error: Row 4 has "three" in "n"'],
  ["n\n1\n2\nabout 3\n", "SELECT avg(m) FROM (SELECT n AS m FROM table)", 'Error: "about 3" is not a number'],
  ["a,b\n1,2\n1,2,3\n4,5\n", "SELECT 1", "Error: table.csv: Row 3 has 3 cells, and the header has 2"],
  ['a,b\n1,"2\n', "SELECT 1", "Error: table.csv: Row 2 has a stray quote"],
  ["", "SELECT 1", "Error: table.csv: It holds no table"],
  ["Team,Wins\nx,1\n", 'SELECT "Taem" FROM table', 'CREATE TABLE "table" ("Team" TEXT, "Wins" NUMERIC)'],
  [
    "Team,Wins\nx,1\n",
    "SELECT * FROM data",
    'no such table: data. Use these names, in double quotes:\nCREATE TABLE "table"',
  ],
  ["Team,Wins\nx,1\n", "SELECT * FROM table WHERE Team = 'y'", "No row matched"],
  [
    "Team,Tier\nx,a\n",
    "SELECT count(*) FROM table WHERE Tier = 'X'",
    `0\n[No cell of "Tier" is 'X', but "Team" has 'x'.]`,
  ],
  ["Team,Tier\nCuba (CUB),a\n", "SELECT * FROM table WHERE Team = 'Cuba'", `but "Team" has 'Cuba (CUB)'`],
  [
    "Order,Years won,Pay ($)\na,1,5\nb,2,6",
    "SELECT Order, max(Pay ($)) FROM table WHERE Years won = 2 ORDER BY Years won",
    "\nb\t6",
  ],
])("says what is wrong with %j in %s", async (saved, query, message) => {
  expect(await ask(saved, query)).toContain(message);
});

const UNTIDY = `Place,Player name,Area,Since,Money,Code
1st,Jones,"1,562 sq mi (4,046 km2)",18 Mar 2007,Playoff,1.10
2nd,Smith,435 sq mi (1 km2),"April 17, 1854","1,000",1.1
11th,O'Hara,98 sq mi (2 km2),Incumbent,300,1.9
3rd,Lee,700 sq mi (3 km2),1886,700,2.0`;

it.each([
  ["SELECT Player_name FROM table.csv ORDER BY Place DESC LIMIT 1", "O'Hara"],
  ['SELECT "Player name", max(t.Area) FROM "table" t', "Jones\t1562"],
  ["SELECT Place FROM table WHERE Area = (SELECT min(Area) FROM table)", "11th"],
  ['SELECT Place FROM table WHERE Since = \'18 Mar 2007\' AND "Player name" = "jones"', "1st"],
  ["SELECT group_concat(Place) FROM table WHERE Since < 1900", "2nd,3rd"],
  ["SELECT count(*) FROM table WHERE Money > '500'", "2"],
  ["SELECT avg(Money * 3) FROM table WHERE Money != 'Playoff'", "2000"],
  ["SELECT Money FROM table WHERE Place = 1", "Playoff"],
  ["SELECT Code FROM table WHERE Code = 1.10", "1.10"],
  ["SELECT sum(CASE WHEN Money >= 700 THEN 1 ELSE 0 END) AS Money FROM table ORDER BY Money", "2"],
])("answers %s on an untidy table", async (query, answer) => {
  const [count, header, line] = (await ask(UNTIDY, query)).split("\n");
  expect([count, line]).toEqual(["1 row", answer]);
  expect(header).not.toMatch(/as_|iif/);
});

it("refuses only the queries that depend on a row which may be a total", async () => {
  const saved = "k,n\nNorth,100\nSouth,200\nOther,300";
  expect(await ask(saved, "SELECT * FROM table")).toMatch(/^3 rows\n.*may be a total: row 4/);
  expect(await ask(saved, "SELECT min(n) FROM table")).toMatch(/\n100$/);
  expect(await ask(saved, "SELECT sum(n) FROM table")).toMatch(/^Error: .*Row 4 \(Other, 300\).*skip_rows: \[4\]/);
  expect(await ask(saved, "SELECT sum(n) FROM table", { keep_rows: [4] })).toMatch(/\n600$/);
});

it("joins files of one name, and JSON", async () => {
  const { call } = project({ "a/t.csv": "id,n\n007,1\n7,2", "b/t.json": '[{"id":"007","m":12345678901234567891}]' });
  const query = "SELECT n, m FROM t JOIN t_2 USING (id)";
  expect(await call("sql", { path: "a/t.csv", join: ["b/t.json"], query })).toBe(
    "1 row\nn\tm\n1\t12345678901234567891",
  );
});

it.each([
  ["percentages", "7.5%\n12%\n-", "12"],
  ["times as Korean Excel saves them", "2024-01-05 오후 3:20:00\n2024-01-05 오후 10:00:00", "2024-01-05 22:00:00"],
  ["midnight", "2024. 1. 5. 오전 12:30\n2024. 1. 5. 오전 1:00", "2024-01-05 01:00:00"],
])("orders %s by value", async (_kind, cells, largest) => {
  const answer = await project({ "t.csv": `v\n${cells}` }).call("sql", {
    path: "t.csv",
    query: "SELECT max(v) FROM t",
  });
  expect(answer.split("\n").at(-1)).toBe(largest);
});
