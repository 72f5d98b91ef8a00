import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { project } from "../project.fixture.js";

describe("math", () => {
  it.each(["1200 * 15% + 3", "50% − 20%"])("does not take the percentage in %s for a remainder", async (expression) => {
    expect(await project().call("math", { expression })).toMatch(/^Error: A % before \+ or - has two meanings/);
  });

  it("calculates in decimals", async () => {
    const cases = {
      "0.1 + 0.2": "0.3",
      "2**64": "18446744073709551616",
      "1 / 3 × 3": "1",
      "200 + 10%": "220",
      "mean(2, 4, 9)": "5",
      "2 inch to cm": "5.08 cm",
      "[1, 2] * 2": "[2, 4]",
      "ln(1)": "0",
      "sqrt(-4)": "2i",
      "1e20 + 1 == 1e20": "false",
      "x = 3; x^2": "9",
    };
    expect(await project().call("math", { expression: Object.keys(cases).join("\n") })).toBe(
      Object.values(cases).join("\n"),
    );
  });

  it.each(["process.exit(1)", 'evaluate("1")', 'sqrt.constructor("return 1")()', "1,200 * 3"])(
    "refuses %s",
    async (expression) => {
      expect(await project().call("math", { expression })).toMatch(/^Error: (?!math ended)/);
    },
  );
});

describe("datetime", () => {
  it.each([
    [{ date: "2024-01-31", zone: "UTC", add: { months: 1 } }, "2024-02-29T00:00:00Z (Thursday, ISO week 9"],
    [{ date: "2025년 3월 9일 18:00", zone: "KST", to_zone: "America/New_York" }, "2025-03-09T05:00:00-04:00"],
    [{ date: "2025-03-09T18:00+09:00" }, "2025-03-09T18:00:00+09:00"],
    [{ date: "1700000000", zone: "+09:00" }, "2023-11-15T07:13:20+09:00"],
    [{ date: "March 5, 2024", zone: "UTC" }, "2024-03-05T00:00:00Z"],
    [{ date: "Monday, March 4th, 2024, 3:05 PM", zone: "UTC" }, "2024-03-04T15:05:00Z"],
    [{ date: "2024. 1. 1.", until: "2025-03-01", zone: "Europe/Berlin" }, "425 days (P1Y2M)"],
    [{ date: "01/02/2024" }, "Error: 01/02/2024 can be 2024-02-01 or 2024-01-02"],
    [{ date: "2023-02-29" }, "is not a date that exists"],
    [{ zone: "Mars/Base" }, 'Error: the zone "Mars/Base" is not supported'],
  ])("answers %j", async (input, answer) => {
    expect(await project().call("datetime", input)).toContain(answer);
  });
});

describe("base64", () => {
  it("takes text and files both ways, and replaces no file unasked", async () => {
    const { call, read } = project({ "a.bin": Buffer.from([251, 255, 0]) });
    expect(await call("base64", { action: "encode", text: "한글" })).toBe("7ZWc6riA");
    expect(await call("base64", { action: "decode", text: "7ZWc\r\n6riA" })).toBe("한글");
    expect(await call("base64", { action: "encode", path: "a.bin" })).toBe("+/8A");
    await call("base64", { action: "decode", text: "data:x/y;base64,-_8A", output: "b.bin" });
    expect(read("b.bin")).toEqual(read("a.bin"));
    expect(await call("base64", { action: "decode", text: "AA==", output: "b.bin" })).toMatch(/b.bin exists/);
    expect(await call("base64", { action: "decode", text: "what?" })).toBe('Error: This is not Base64: it holds "?".');
  });
});

describe("hash", () => {
  it("gives the published digests", async () => {
    const { call } = project({ "a.txt": "abc" });
    expect(await call("hash", { path: "a.txt", text: "" })).toBe(
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    );
    expect(await call("hash", { text: "abc", algorithm: "SHA-1" })).toBe("a9993e364706816aba3e25717850c26c9cd0d89d");
    expect(await call("hash", { path: "b.txt" })).toMatch(/b.txt does not exist/);
  });
});

describe("encoding", () => {
  const korean = "거래처,금액\r\n한빛상사,1200\r\n서울물산,3400\r\n";

  it("detects CP949, and converts it for Excel", async () => {
    const { call, read } = project({ "a.csv": iconv.encode(korean, "cp949") });
    expect(await call("encoding", { action: "detect", path: "a.csv" })).toMatch(/^cp949.*한빛상사/s);
    await call("encoding", { action: "convert", path: "a.csv", to: "utf-8-bom", output: "b.csv" });
    expect(read("b.csv").toString()).toBe(`\ufeff${korean}`);
  });

  it("writes nothing where a character would be lost", async () => {
    const { call, has } = project({ "a.txt": "좋아요 😀", "b.txt": iconv.encode(korean, "cp949") });
    expect(await call("encoding", { action: "convert", path: "a.txt", to: "cp949", output: "c" })).toMatch(
      /cannot hold "😀"/,
    );
    expect(await call("encoding", { action: "convert", path: "b.txt", from: "utf-8", output: "c" })).toMatch(
      /not valid utf-8/,
    );
    expect(has("c")).toBe(false);
  });

  it("escapes for URLs in any encoding", async () => {
    const { call } = project();
    expect(await call("encoding", { action: "url_encode", text: "가 &" })).toBe("%EA%B0%80%20%26");
    expect(await call("encoding", { action: "url_decode", text: "%B0%A1%20", from: "cp949" })).toBe("가 ");
  });
});

describe("diff", () => {
  it("compares lines, whatever their ends", async () => {
    const { call } = project({ "a.txt": "one\r\ntwo\r\n" });
    expect(await call("diff", { old_path: "a.txt", new_text: "one\n2\n" })).toBe(
      "--- a.txt\n+++ new\n@@ -1,2 +1,2 @@\n one\n-two\n+2",
    );
    expect(await call("diff", { old_path: "a.txt", new_text: "one\ntwo" })).toBe(
      "They differ only in their line ends.",
    );
    expect(await call("diff", { old_path: "a.txt" })).toMatch(/Give new_path or new_text/);
  });
});
