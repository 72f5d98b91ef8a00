import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { project } from "../project.fixture.js";

describe("json", () => {
  const text = '{"items":[{"name":"펜","price":5},{"name":"책","price":12,"id":12345678901234567891}]}';

  it.each([
    ["$.items[?@.price > 10].name", '1 match\n"책"'],
    [".items[].price", "2 matches\n5\n12"],
    ["items[1]", '1 match\n{"name":"책","price":12,"id":12345678901234567891}'],
    ["$.items[?@.id == 12345678901234567891].id", "1 match\n12345678901234567891"],
    ["$.items[?@.id == 12345678901234567892]", "No match. The top level is an object with: items."],
    ["$..id", "1 match\n12345678901234567891"],
    ["$.item", "No match. The top level is an object with: items."],
  ])("answers %s", async (query, answer) => {
    expect(await project().call("json", { text, query })).toBe(answer);
  });

  it("reads comments, JSON Lines, UTF-16 and Korean keys", async () => {
    const { call } = project({
      "a.json": iconv.encode('\ufeff// note\r\n{"이름": "홍길동", "__proto__": 1,}', "utf-16le"),
      "b.jsonl": '{"n":1}\r\n\r\n{"n":2}\r\n',
    });
    expect(await call("json", { path: "a.json", query: "$.이름" })).toBe('1 match\n"홍길동"');
    expect(await call("json", { path: "a.json" })).toBe('1 match\n{"이름":"홍길동","__proto__":1}');
    expect(await call("json", { path: "b.jsonl", query: "$[*].n" })).toBe("2 matches\n1\n2");
  });

  it("names the place of a fault, and refuses endless nesting", async () => {
    const { call } = project();
    expect(await call("json", { text: '{\n"a": 1\n"b": 2}' })).toMatch(/^Error: .*CommaExpected at line 3, column 1/);
    expect(await call("json", { text: "[".repeat(100_000) })).toMatch(/nested more than 500/);
    expect(await call("json", { path: "../x.json" })).toMatch(/outside the workspace/);
  });
});

describe("xml", () => {
  const text =
    '<shop xmlns="urn:a" xmlns:x="urn:x"><item id="a"><x:price>1.5</x:price></item><item id="b"><x:price>2</x:price></item></shop>';

  it.each([
    ["/shop/item[1]", '1 match\n<item id="a"><x:price>1.5</x:price></item>'],
    ["//item/@id", "2 matches\na\nb"],
    ["sum(//x:price)", "3.5"],
    ["//item[@id='b']/x:price/text()", "1 match\n2"],
    ["//price", "No match. The root is <shop>. A name may need its prefix: x."],
  ])("answers %s through namespaces", async (query, answer) => {
    expect(await project().call("xml", { text, query })).toBe(answer);
  });

  it("reads no external entity, and names the line of a fault", async () => {
    const { call } = project({ "private.txt": "hidden" });
    const entity = '<!DOCTYPE a [<!ENTITY e SYSTEM "private.txt">]><a>&e;</a>';
    expect(await call("xml", { text: entity })).not.toContain("hidden");
    expect(await call("xml", { text: "<a>\n<b></a>" })).toMatch(/^Error: .*line 2/s);
  });
});

describe("regex", () => {
  it("lists matches by line with their groups, and replaces", async () => {
    const { call } = project();
    const text = "a=1\n\n나=22";
    expect(await call("regex", { text, pattern: "(\\p{L})=(\\d+)" })).toBe(
      '2 matches, by line\n1: "a=1" ["a","1"]\n3: "나=22" ["나","22"]',
    );
    expect(await call("regex", { text, pattern: "\\d+", replacement: "<$&>" })).toBe("a=<1>\n\n나=<22>");
    expect(await call("regex", { text, pattern: "(?im)^A=1$" })).toContain('1: "a=1"');
    expect(await call("regex", { text, pattern: "(" })).toMatch(/^Error: Invalid regular expression/);
  });

  it("reads UTF-8 that holds a stray NUL", async () => {
    const { call } = project({ "a.txt": "이름,도시\n김철수\0,서울\n" });
    expect(await call("regex", { path: "a.txt", pattern: "김철수" })).toContain("1 match");
  });

  const endless = { text: `${"a".repeat(60)}!`, pattern: "^(a+)+$" };

  it("stops a pattern that backtracks without end", async () => {
    expect(await project({}, { timeoutSeconds: 0.2 }).call("regex", endless)).toMatch(/stopped at its limit of 0.2 s/);
  });

  it("stops on a cancel", async () => {
    const controller = new AbortController();
    const onEvent = ({ type }) => type === "tool_start" && setTimeout(() => controller.abort(), 200);
    const { call } = project({}, { timeoutSeconds: 600 });
    expect(await call("regex", endless, { signal: controller.signal, onEvent })).toMatch(/Cancelled while it ran/);
  });
});
