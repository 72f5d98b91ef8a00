import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { codecNamed, decodeText, unencodable } from "./text.js";

test.each([
  ["utf-8", "도시,합계\n서울,100\n"],
  ["cp949", "도시,합계\r\n서울,100\r\n똠방각하,200\r\n"],
  ["cp932", "都市,合計\n東京,100\nさいたま,200\n"],
  ["gbk", "城市,金额\n北京,100\n上海,200\n广州,300\n"],
  ["windows-1251", "Город;Сумма\nМосква;100\nНовосибирск;300\n"],
  ["windows-1252", "Règles: le café est prêt – don’t touch the résumé\r\n"],
])("text in %s is read without being named", async (encoding, text) => {
  expect((await decodeText(iconv.encode(text, encoding)))?.text).toBe(text);
});

test.each(["utf-8", "utf-16le", "utf-16be"])("a byte-order mark names %s, whatever the setting", async (encoding) => {
  const decoded = await decodeText(iconv.encode("합계\n", encoding, { addBOM: true }), { setting: "windows-1252" });
  expect(decoded).toMatchObject({ text: "합계\n", codec: { name: encoding, isGuess: false } });
});

test("an argument holds over the bytes, and a setting only over a guess", async () => {
  expect((await decodeText(Buffer.from("é"), { argument: "latin1" }))?.text).toBe("Ã©");
  expect((await decodeText(Buffer.from("é"), { setting: "latin1" }))?.text).toBe("é");
  expect((await decodeText(iconv.encode("Łódź", "cp1250"), { setting: "cp1250" }))?.text).toBe("Łódź");
});

test("binary data is not text", async () => {
  expect(await decodeText(gzipSync(Array.from({ length: 5000 }, (_, n) => n * n).join()))).toBeUndefined();
});

test("the character that an encoding lacks is named", async () => {
  const korean = await codecNamed("cp949");
  expect([unencodable("합계", korean), unencodable("합계 😀", korean)]).toEqual([undefined, "😀"]);
  await expect(codecNamed("klingon")).rejects.toThrow("not a known encoding");
});

test.each([
  ["cp949", "답변은 한국어로"],
  ["cp949", "규칙"],
  ["windows-1251", "Город Москва"],
  ["cp932", "テスト"],
  ["windows-1252", "Größe"],
])("a few words of %s in English text are read right: %s", async (encoding, words) => {
  const text = `${"Always run the tests before you commit.\n".repeat(20)}Say ${words} here.\n`;
  expect((await decodeText(iconv.encode(text, encoding)))?.text).toBe(text);
});

test("UTF-8 with a damaged byte loses only that one", async () => {
  const bytes = Buffer.concat([Buffer.from("규칙을 지키세요 "), Buffer.of(0xff), Buffer.from(" 감사합니다")]);
  expect((await decodeText(bytes))?.text).toBe("규칙을 지키세요 \ufffd 감사합니다");
});
