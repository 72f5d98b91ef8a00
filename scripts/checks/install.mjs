// Installs the project in each of the ways that a user can, outside the checkout, and runs it.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { at, root } from "../workspace.mjs";
import { runExample } from "./examples.mjs";
import { pack, published, tarballIn } from "./packed.mjs";
import { scratch } from "./scratch.mjs";
import { useTrimmedLibraries } from "./trimmed.mjs";

const isWindows = process.platform === "win32";
const QUIET = ["--no-audit", "--no-fund", "--loglevel=error"];

export function installFromTarball() {
  const destination = scratch();
  asUser("npm", ["pack", "--pack-destination", destination, ...QUIET], root);
  const { installed, home } = installAndDemo(tarballIn(destination));
  useTrimmedLibraries(installed, home);
}

export function installFromGit() {
  installAndDemo(`git+${pathToFileURL(snapshot())}`);
}

/** An app that imports every entry point of the packed libraries, and then runs the first example. */
export async function installLibraries() {
  const app = scratch();
  const libraries = published.filter(({ entries }) => entries.length > 0);
  const tarballs = Object.fromEntries(libraries.map(({ name, folder }) => [name, `file:${pack(folder)}`]));
  // The overrides keep npm from asking a registry for the libraries' own `@keelson/core`.
  const manifest = { type: "module", dependencies: { ...tarballs, zod: "^4" }, overrides: tarballs };
  const imports = libraries.flatMap(({ entries }) => entries.map(({ specifier }) => `import "${specifier}";\n`));
  writeFileSync(join(app, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(app, "app.js"), imports.join("") + readFileSync(at("examples/one-tool.ts"), "utf8"));
  asUser("npm", ["install", ...QUIET], app);
  await runExample(`an app on ${libraries.length} packed libraries`, ["app.js"], app);
}

/** @param {string} source */
function installAndDemo(source) {
  const [prefix, home] = [scratch(), scratch()];
  asUser("npm", ["install", "--global", "--prefix", prefix, source, ...QUIET], home);
  const own = { KEELSON_HOME: home, TMPDIR: home, TEMP: home };
  asUser(join(prefix, isWindows ? "keelson.cmd" : "bin/keelson"), ["demo"], home, own);
  return { installed: join(prefix, isWindows ? "" : "lib", "node_modules/keelson/standalone"), home };
}

/** A repository that holds the working tree as it stands, committed or not. */
function snapshot() {
  const copy = scratch();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", listing, { cwd: root, encoding: "utf8" }).split("\0");
  for (const file of files) if (file && existsSync(at(file))) cpSync(at(file), join(copy, file));
  const settings = ["user.name=Keelson", "user.email=", "commit.gpgsign=false"].flatMap((setting) => ["-c", setting]);
  for (const command of ["init --quiet", "add --all", "commit --quiet --message=Snapshot"]) {
    execFileSync("git", [...settings, ...command.split(" ")], { cwd: copy, stdio: "inherit" });
  }
  return copy;
}

/**
 * Runs a command with none of the repository's tools on PATH, no model set, and no trace of the script that we are in.
 * @param {string} command @param {string[]} args @param {string} cwd @param {NodeJS.ProcessEnv} [own]
 */
function asUser(command, args, cwd, own) {
  const ours = /^(KEELSON_|INIT_CWD$|npm_(command|lifecycle|package|config_(local_prefix|loglevel)))/i;
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name))), ...own };
  const words = isWindows ? args.map((arg) => `"${arg}"`) : args;
  execFileSync(command, words, { cwd, env, stdio: ["ignore", "inherit", "inherit"], shell: isWindows });
}
