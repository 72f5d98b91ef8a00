import { expect, test } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

test.each([32_768, 8192])(
  "reads of many windows finish on a server that hides its %i tokens",
  async (contextWindow) => {
    const lines = (n) =>
      Array.from({ length: 400 }, (_, line) => `export const value${line} = compute(${n}, "${line}");\n`);
    const cwd = folderWith(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`f${n}.ts`, lines(n).join("")])));
    let done = 0;
    const server = await serve(
      ({ tools }) => {
        if (!tools) return "## Goal\nRead the files.";
        return done < 40 ? { calls: [{ name: "file_read", input: { path: `f${done++}.ts` } }] } : "All read.";
      },
      { contextWindow, hideWindow: true },
    );
    const { code, stdout, stderr } = await keelson(["-p", "Read every file.", ...server.flags], { cwd });
    expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: "All read.\n" });
    expect(server.refusals.length).toBeLessThanOrEqual(2);
  },
);
