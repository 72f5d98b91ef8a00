import { ripgrep, type Search } from "./ripgrep.js";

/** Calls `visit` with each file's relative path, in no fixed order, until it returns false. It returns notes. */
export function listFiles(
  { args = [], ...search }: Pick<Search, "cwd" | "includeIgnored" | "signal"> & { args?: string[] },
  visit: (path: string) => boolean,
): Promise<string[]> {
  const onOutput = (records: Buffer): boolean =>
    records
      .toString("utf8", 0, records.length - 1)
      .split("\0")
      .every((path) => visit(path));
  return ripgrep({ ...search, args: ["--files", ...args], separator: "\0", onOutput });
}
