// The checks that follow the tests. Usage: node scripts/check.mjs [NAME...] [--write]
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { checkApiReports } from "./checks/api.mjs";
import { runExamples } from "./checks/examples.mjs";
import { installFromGit, installFromTarball, installLibraries } from "./checks/install.mjs";
import { lintPackages } from "./checks/packed.mjs";
import { at, build, install, run } from "./workspace.mjs";

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const { write = false } = values;
const writeFlag = write ? ["--write"] : [];

/** @typedef {Record<string, () => void | Promise<void>>} Checks */

/** @type {Checks} */
const onSource = {
  lint: () => run("biome", ["check", "--error-on-warnings", ...writeFlag]),
  types: () => run("tsc", ["--project", "."]),
  boundaries: () => run("depcruise", ["--config", "tooling/boundaries.mjs", "packages"]),
  unused: () => run("knip", ["--config", "tooling/knip.mjs", "--no-config-hints"]),
  snippets: () => run("node", ["scripts/snippets.mjs", ...writeFlag]),
};

/** @type {Checks} */
const onBuild = {
  api: () => checkApiReports(write),
  publish: lintPackages,
  examples: runExamples,
  wire: () => runIfPresent("../shared/checks/wire.mjs"),
  documents: () => runIfPresent("../shared/checks/documents.mjs"),
  "install-tarball": installFromTarball,
  "install-git": installFromGit,
  "install-libraries": installLibraries,
};

/** For the checks whose data is kept beside the repository. @param {string} script */
function runIfPresent(script) {
  if (existsSync(at(script))) run("node", [script]);
  else console.log(`Skipped, since there is no ${script}.`);
}

/** In a process of its own, so that one failure does not hide the next. @param {string} name */
function passes(name) {
  console.log(`\n── ${name} ──`);
  return spawnSync(process.execPath, [at("scripts/check.mjs"), name, ...writeFlag], { stdio: "inherit" }).status === 0;
}

const checks = { ...onSource, ...onBuild };
const names = positionals.length > 0 ? positionals : Object.keys(checks);
const [first = ""] = names;
const unknown = names.find((name) => !Object.hasOwn(checks, name));

if (unknown) {
  console.error(`There is no check named "${unknown}". Use any of: ${Object.keys(checks).join(", ")}.`);
  process.exitCode = 2;
} else if (names.length === 1) {
  if (first in onBuild) build("build:types");
  else install();
  await checks[first]?.();
} else {
  const failed = names.filter((name) => !passes(name));
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : `\nAll ${names.length} checks passed.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}
