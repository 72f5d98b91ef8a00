// The peers need Node 22 and are large, so they are installed only when a benchmark asks for them.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import which from "which";
import { at, whenChanged } from "../scripts/workspace.mjs";
import manifest from "./peers/package.json" with { type: "json" };

const LEAST_MAJOR = 22;
const isWindows = process.platform === "win32";

/** The path of a file in the installed peers, such as `peerFile("ai/package.json")`. */
export const peerFile = (path: string): string => at("bench/peers/node_modules", path);

/** Installs the peers, and returns a Node that can run them: this one, or else conda-forge's. */
export function preparePeers(): string {
  const node = Number.parseInt(process.versions.node, 10) >= LEAST_MAJOR ? process.execPath : condaNode();
  whenChanged(
    "bench/peers/node_modules/.stamp",
    () => JSON.stringify(manifest),
    () =>
      execFileSync("npm", ["install", "--no-package-lock", "--no-audit", "--no-fund"], {
        cwd: at("bench/peers"),
        env: { ...process.env, PATH: [dirname(node), process.env.PATH].join(delimiter) },
        stdio: ["ignore", 2, 2],
        shell: isWindows,
      }),
  );
  return node;
}

function condaNode(): string {
  const prefix = at(".cache/node");
  const node = join(prefix, isWindows ? "node.exe" : "bin/node");
  if (existsSync(node)) return node;
  if (!which.sync("micromamba", { nothrow: true })) {
    throw new Error(`The peers need Node ${LEAST_MAJOR} or later. Run this with it, or put micromamba on PATH.`);
  }
  const flags = ["--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
  execFileSync("micromamba", ["create", ...flags, `nodejs=${LEAST_MAJOR}`], { stdio: ["ignore", 2, 2] });
  return node;
}
