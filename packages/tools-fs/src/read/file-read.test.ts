import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { fileTools } from "../index.js";
import { project } from "../project.fixture.js";
import { MAX_WHOLE_BYTES } from "./kinds.js";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

test.each(["utf-8", "utf-16le", "utf-16be"])("reads %s with a mark and CRLF as plain lines", async (encoding) => {
  const { call } = project({ f: iconv.encode("\ufeff가\r\nb\r\n", encoding) });
  expect((await call("file_read", { path: "f" })).text).toBe("1\t가\n2\tb");
});

test("reads lines that end in CR alone, and text with a stray NUL", async () => {
  const { call } = project({ mac: "a\rb\r", log: `${"started ".repeat(5)}\0 합계` });
  expect((await call("file_read", { path: "mac" })).text).toBe("1\ta\n2\tb");
  expect((await call("file_read", { path: "log" })).text).toMatch(/started \0 합계$/);
});

test("pages, and says where to go on", async () => {
  const { call } = project({ f: "a\nb\nc\nd", empty: "" });
  const { text } = await call("file_read", { path: "f", offset: 2, limit: 2 });
  expect(text).toBe("2\tb\n3\tc\n[Lines 2-3 of 4. For more, call file_read with offset 4.]");
  expect((await call("file_read", { path: "f", offset: 9 })).text).toContain("only 4 lines");
  expect((await call("file_read", { path: "empty" })).text).toBe("empty is empty.");
});

test("streams a file that is too large to hold, and will not edit it", async () => {
  const line = `${"가".repeat(333)}!\n`;
  const lines = Math.ceil(MAX_WHOLE_BYTES / Buffer.byteLength(line)) + 1;
  const { call } = project({ f: Buffer.alloc(lines * Buffer.byteLength(line), line) });
  expect((await call("file_read", { path: "f", offset: 1048, limit: 1 })).text).toContain(
    `1048\t${line}[Lines 1048-1048`,
  );
  expect((await call("file_edit", { path: "f", old_string: "a", new_string: "b" })).text).toContain("over the 64 MB");
});

test("clips a huge line, and can read on within it", async () => {
  const { call } = project({ f: `${"a".repeat(2000)}${"b".repeat(50)}\nnext` });
  expect((await call("file_read", { path: "f" })).text).toMatch(
    /a \[… 50 more characters. Set column to 2001.\]\n2\tnext$/,
  );
  expect((await call("file_read", { path: "f", column: 2001, limit: 1 })).text).toContain(`1\t${"b".repeat(50)}\n`);
});

test("returns an image by its real type, and points anything else to the right tool", async () => {
  const { call } = project({ "a.jpg": PNG, "b.DOCX": "PK", "c.bin": Buffer.alloc(64), "src/main.ts": "" });
  const { content } = await call("file_read", { path: "a.jpg" });
  expect(content[1]).toEqual({ type: "image", mediaType: "image/png", data: PNG.toString("base64") });
  const advice = { "b.DOCX": "document_read", "c.bin": "binary", src: "folder_map", "src/Mian.ts": "src/main.ts?" };
  for (const [path, hint] of Object.entries(advice)) {
    expect(await call("file_read", { path })).toMatchObject({ isError: true, text: expect.stringContaining(hint) });
  }
});

test("multi_read reads what it can, and takes at most 8 files", async () => {
  const { call } = project({ "one.txt": "1" });
  const { text, isError } = await call("multi_read", { paths: ["one.txt", "missing"] });
  expect(text).toContain("==> one.txt <==\n1\t1\n==> missing <==\nNot read: missing does not exist.");
  expect(isError).toBe(false);
  expect((await call("multi_read", { paths: Array(9).fill("one.txt") })).isError).toBe(true);
});

test("file_info reports encoding, lines and mixed line ends", async () => {
  const { text } = await project({ f: "\ufeffa\r\nb\nc" }).call("file_info", { path: "f" });
  expect(text).toContain("encoding: utf-8 with a byte-order mark\nlines: 3\nline ends: 1 LF, 1 CRLF");
});

test("every tool declares its access, and its definition suits a small window", () => {
  for (const { name, description, inputSchema, access } of fileTools()) {
    expect(access, name).toBeDefined();
    expect(JSON.stringify({ name, description, inputSchema }).length, name).toBeLessThan(680);
  }
});
