// The packages as a registry would get them.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { at, packages, run } from "../workspace.mjs";
import { scratch } from "./scratch.mjs";

/** Each package, with the entry points that can be imported. The CLI has none. */
export const published = packages.map((folder) => {
  /** @type {{ name: string, exports?: Record<string, { types?: string }> }} */
  const { name, exports = {} } = JSON.parse(readFileSync(at(folder, "package.json"), "utf8"));
  const entries = Object.entries(exports).flatMap(([path, { types }]) =>
    types ? { specifier: posix.join(name, path), types: at(folder, types) } : [],
  );
  return { name, folder: at(folder), entries };
});

/** Packs with pnpm, which replaces `workspace:` and `catalog:` with versions. @param {string} folder */
function pack(folder) {
  const destination = scratch();
  run("pnpm", ["pack", "--pack-destination", destination], { cwd: folder, stdio: ["ignore", "ignore", 2] });
  return tarballIn(destination);
}

/** @param {string} folder */
export const tarballIn = (folder) => join(folder, readdirSync(folder).join());

export function lintPackages() {
  for (const { folder, entries } of published) {
    const tarball = pack(folder);
    run("publint", ["run", tarball, "--strict"]);
    if (entries.length > 0) run("attw", [tarball, "--profile", "esm-only", "--format", "ascii", "--no-summary"]);
  }
}
