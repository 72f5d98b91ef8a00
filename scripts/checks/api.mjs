// A committed report of each entry point, so that a change to what we must keep working shows up in review.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../workspace.mjs";
import { published } from "./packed.mjs";
import { scratch } from "./scratch.mjs";

/** @param {boolean} write Whether to update the reports, rather than fail on a difference. */
export function checkApiReports(write) {
  const temporary = scratch();
  if (!write) console.log("If a change is meant, run: npm run check -- api --write");

  for (const { folder, entries } of published) {
    for (const { specifier, types } of entries) {
      const compilerOptions = {
        module: "NodeNext",
        target: "ES2023",
        strict: true,
        skipLibCheck: true,
        types: ["node"],
      };
      const config = {
        projectFolder: folder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
        apiReport: {
          enabled: true,
          reportFileName: specifier.split("/").slice(1).join("-"),
          reportFolder: folder,
          reportTempFolder: temporary,
          includeForgottenExports: true,
        },
        docModel: { enabled: false },
        dtsRollup: { enabled: false },
        tsdocMetadata: { enabled: false },
        messages: {
          extractorMessageReporting: Object.fromEntries(
            QUIET.map((id) => [id, { logLevel: "none", addToApiReportFile: false }]),
          ),
          tsdocMessageReporting: { default: { logLevel: "none" } },
        },
      };
      // api-extractor takes the package from the folder of its configuration.
      const own = join(folder, "node_modules", ".api-extractor.json");
      writeFileSync(own, JSON.stringify(config));
      run("api-extractor", ["run", "--config", own, ...(write ? ["--local"] : [])]);
    }
  }
}

/** All that is exported is public, and the report itself shows the types that have no export. */
const QUIET = ["ae-missing-release-tag", "ae-forgotten-export", "ae-unresolved-link"];
