import { CLIENTS, type ClientName } from "../clients/client.js";
import { against, type Cell, table } from "../markdown.js";
import { inTurns } from "../measure.js";
import { longAnswer, longCall, play, toolLoop } from "../scenarios.js";

const ROUNDS = 5;
/** The targets, as shares of what pi takes. */
const MOST_CPU = 0.6;
const MOST_MEMORY = 1;

/** What each library costs on the same three jobs. */
export async function overhead(): Promise<string> {
  const scenarios = {
    "200 tool steps, 2 KB results": toolLoop(200),
    "50,000 text deltas": longAnswer(50_000),
    "200 KB of arguments, 16-byte deltas": longCall(200 * 1024),
  };
  const names = Object.keys(CLIENTS) as ClientName[];
  const cpu: Cell[][] = [];
  const memory: Cell[][] = [];
  for (const [title, scenario] of Object.entries(scenarios)) {
    const costs = await inTurns(ROUNDS, names, (name) => play(scenario, name));
    const row = (key: "cpuMs" | "peakMB", most: number): Cell[] => [
      title,
      ...names.map((name) => Math.round(costs[name][key])),
      against(costs.Keelson[key] / costs.pi[key], most),
    ];
    cpu.push(row("cpuMs", MOST_CPU));
    memory.push(row("peakMB", MOST_MEMORY));
  }
  const columns = [...names, "Keelson ÷ pi"];
  return [table(["CPU time, ms", ...columns], cpu), table(["Peak memory, MB", ...columns], memory)].join("\n\n");
}
