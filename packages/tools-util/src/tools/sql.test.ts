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

it("says when a write-ahead log holds later changes", async () => {
  const bytes = database().fill(2, 18, 20);
  const { call } = project({ "a.db": bytes, "a.db-wal": "pending" });
  expect(await call("sql", { path: "a.db", query: "SELECT count(*) FROM people" })).toMatch(/a\.db-wal.*\n2$/s);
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

it.each([
  ["d,n\n01/02/2024,1\n", '"d" stays text, since 01/02/2024 can be more than one date'],
  ["d,n\n1/15/24,1\n", '"d" stays text, and does not sort as dates'],
  ["a;n\nx;1.234\n", '"n" is read with a decimal point, so 1.234 is 1.234'],
  ["n\n1\n2\nthree\n", '"n" stays text, since "three" is not a number'],
  ["a,b\n1,2\n1,2,3\n4,5\n", "Error: t, row 3: it has 3 cells, and the header has 2"],
  ['a,b\n1,"2\n', "Error: t, row 2: Quoted field unterminated"],
  ["a,n\nx,1\n합계,1\n", 'The row "합계" may be a total'],
  ["", "Error: t is empty"],
])("says what is unclear in %j", async (saved, message) => {
  expect(await project({ "t.csv": saved }).call("sql", { path: "t.csv", query: "SELECT * FROM t" })).toContain(message);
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
