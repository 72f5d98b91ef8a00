// The benchmarks that each package keeps in its own `bench/` folder.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { at, packages } from "../../scripts/workspace.mjs";
import { type Cell, table } from "../markdown.js";
import { preparePeers } from "../peers.js";

type Row = Record<string, Cell>;

const TABLE_MARK = "table ";
const TSX = pathToFileURL(at("tooling/node_modules/tsx/dist/loader.mjs")).href;

/** Draws what `console.table` was given: a list of rows, or rows by their titles. */
function asMarkdown(given: Row[] | Record<string, Row>): string {
  const rows = Array.isArray(given) ? given : Object.entries(given).map(([title, row]) => ({ "": title, ...row }));
  const header = Object.keys(rows[0] ?? {}).map((name) =>
    name.replace(/^(?!ms|µs)[a-z]/, (first) => first.toUpperCase()),
  );
  return table(header, rows.map(Object.values));
}

function runScript(file: string): string {
  // A script that imports only built code needs no loader, whose memory would count as its own.
  const needsLoader = readFileSync(file, "utf8").includes('"../src/');
  const flags = needsLoader ? ["--import", TSX] : ["--experimental-strip-types", "--no-warnings"];
  const { stdout, status } = spawnSync(preparePeers(), ["--require", at("bench/tables-as-json.cjs"), ...flags, file], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const printed = stdout
    .trim()
    .split(/\r?\n/)
    .map((line) => (line.startsWith(TABLE_MARK) ? asMarkdown(JSON.parse(line.slice(TABLE_MARK.length))) : line))
    .join("\n\n");
  if (status !== 0) throw new Error(`${file} failed.\n\n${printed}`);
  return printed;
}

/** Named like `tools-fs/search`. */
export const packageParts: Record<string, () => string> = Object.fromEntries(
  packages
    .filter((folder) => existsSync(at(folder, "bench")))
    .flatMap((folder) =>
      readdirSync(at(folder, "bench"))
        .filter((file) => file.endsWith(".ts"))
        .map((file) => [`${basename(folder)}/${basename(file, ".ts")}`, () => runScript(at(folder, "bench", file))]),
    ),
);
