import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { permissions } from "@keelson/policy";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { project } from "../project.fixture.js";

const archive = (...names: string[]) =>
  Buffer.from(zipSync(Object.fromEntries(names.map((name) => [name, strToU8("content")])), { level: 0 }));
const extract = { action: "extract", path: "a.zip" };
const acceptEdits = () => ({ extensions: [permissions({ mode: "accept-edits" })] });

it("packs a folder without its secrets, lists it and unpacks it", async () => {
  const { call, read } = project(
    { "자료/보고서.txt": "내용", "자료/sub/b.txt": "b", "자료/.env": "KEY=1" },
    acceptEdits(),
  );
  expect(await call("zip", { action: "create", path: "a.zip", files: ["자료"] })).toMatch(/holds 2 files.*자료\/\.env/);
  expect(await call("zip", { action: "list", path: "a.zip" })).toContain("자료/보고서.txt\t6");
  expect(await call("zip", { ...extract, files: ["자료/sub"] })).toBe("Unpacked 1 file.\na/자료/sub/b.txt");
  expect(await call("zip", extract)).toMatch(/b.txt exists. Nothing was written/);
  await call("zip", { ...extract, overwrite: true });
  expect(read("a/자료/보고서.txt").toString()).toBe("내용");
});

it.each(["../x", "..\\..\\x", "/x", "C:/x", "link/x"])("writes nothing of an archive that holds %s", async (name) => {
  const { call, has, root } = project({ "a.zip": archive("fine.txt", name) });
  mkdirSync(join(root, "a"));
  symlinkSync(join(root, ".."), join(root, "a", "link"), "junction");
  expect(await call("zip", extract)).toMatch(/^Error: .* leads out of a\./);
  expect(["a/fine.txt", "x", "../x"].filter(has)).toEqual([]);
});

it("refuses a destination outside the workspace", async () => {
  expect(await project({ "a.zip": archive("x") }).call("zip", { ...extract, destination: ".." })).toMatch(
    /outside the workspace/,
  );
});

it("has each path judged", async () => {
  const { call, has } = project({ "a.zip": archive("x", ".git/config") }, acceptEdits());
  expect(await call("zip", { ...extract, destination: "." })).toMatch(/Not approved.*\.git\/config/);
  expect(has("x")).toBe(false);
});

it("refuses what is too large, larger than it says, or damaged", async () => {
  const sized = (size: number) => {
    const bytes = Buffer.from(zipSync({ x: new Uint8Array(100_000) }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
    return bytes;
  };
  const damaged = archive("x");
  damaged.write("C", damaged.indexOf("content"));
  const { call, has } = project({
    "huge.zip": sized(2 ** 31),
    "lying.zip": sized(10),
    "damaged.zip": damaged,
    "text.zip": "no",
  });
  expect(await call("zip", { ...extract, path: "huge.zip" })).toMatch(/over the limit/);
  expect(await call("zip", { ...extract, path: "lying.zip" })).toMatch(/too many bytes/);
  expect(await call("zip", { ...extract, path: "damaged.zip" })).toMatch(/checksum is wrong/);
  expect(await call("zip", { ...extract, path: "text.zip" })).toMatch(/not a whole zip archive/);
  expect(["huge", "lying", "damaged"].filter(has)).toEqual([]);
});

it("reads the names that Korean Windows writes", async () => {
  const name = iconv.encode("분기 보고서.txt", "cp949").toString("latin1");
  const placeholder = "n".repeat(name.length);
  const bytes = Buffer.from(archive(placeholder).toString("latin1").replaceAll(placeholder, name), "latin1");
  expect(await project({ "a.zip": bytes }).call("zip", extract)).toContain("a/분기 보고서.txt");
});
