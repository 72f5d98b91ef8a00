import { execFileSync } from "node:child_process";
import { machine as architecture, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import project from "../../package.json" with { type: "json" };
import { table } from "../markdown.js";
import peers from "../peers/package.json" with { type: "json" };
import { preparePeers } from "../peers.js";

/** What the figures were measured with. */
export function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return table(
    ["What", "Version"],
    [
      ["Machine", `${type()} ${architecture()}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}`],
      ["Load average at the start", loadavg()[0]?.toFixed(1) ?? ""],
      ["Node", execFileSync(preparePeers(), ["--print", "process.versions.node"], { encoding: "utf8" }).trim()],
      ["Keelson", project.version],
      ...Object.entries(peers.dependencies).map(([name, version]) => [`\`${name}\``, version]),
    ],
  );
}
