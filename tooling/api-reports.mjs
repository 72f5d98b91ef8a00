// A committed report of each entry point, so that a change to what we must keep working shows up in review.
// Usage: node tooling/api-reports.mjs [--write]
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { published } from "../scripts/checks/packed.mjs";
import { scratch } from "../scripts/checks/scratch.mjs";
import { at } from "../scripts/workspace.mjs";

/** All that is exported is public, and the report itself shows the types that have no export. */
const QUIET = ["ae-missing-release-tag", "ae-forgotten-export", "ae-unresolved-link", "ae-undocumented"];

/** The root has no dependencies, so the compiler would not find these by itself. */
const NODE_TYPES = { types: ["node"], typeRoots: [at("tooling/node_modules/@types")] };

const write = process.argv.includes("--write");
const configs = published.flatMap(({ folder, entries }) => entries.map((entry) => configOf(folder, entry)));
// One compiler for all, which reads Node's and zod's types once.
const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });

const results = configs.map((config) =>
  Extractor.invoke(config, { compilerState, localBuild: write, messageCallback }),
);
if (results.some(({ succeeded }) => !succeeded)) {
  console.error("If the change is meant, run: npm run check -- api --write");
  process.exitCode = 1;
}

function messageCallback(message) {
  message.handled = message.logLevel === "info";
}

function configOf(folder, { specifier, types }) {
  const compilerOptions = { module: "NodeNext", target: "ES2023", strict: true, skipLibCheck: true, ...NODE_TYPES };
  const silent = { logLevel: "none", addToApiReportFile: false };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: specifier.split("/").slice(1).join("-"),
        reportFolder: folder,
        reportTempFolder: scratch(),
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: "warning" } },
        extractorMessageReporting: {
          default: { logLevel: "warning" },
          ...Object.fromEntries(QUIET.map((id) => [id, silent])),
        },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}
