import { against, table } from "../markdown.js";
import { inTurns } from "../measure.js";
import { play, toolLoop } from "../scenarios.js";

const ROUNDS = 3;
const STEPS = { none: 0, usual: 200, long: 2000 };

type Length = keyof typeof STEPS;

/** Whether Keelson's time, apart from start-up, grows faster than the bytes that it must send. */
export async function growth(): Promise<string> {
  const sent = { none: 0, usual: 0, long: 0 };
  const costs = await inTurns(ROUNDS, Object.keys(STEPS) as Length[], async (length) => {
    const cost = await play(toolLoop(STEPS[length]), "Keelson");
    sent[length] = cost.sent / 2 ** 20;
    return cost;
  });
  const own = (length: Length): number => costs[length].cpuMs - costs.none.cpuMs;
  const moreBytes = sent.long / sent.usual;
  return table(
    ["Steps", "MB sent", "CPU time less start-up, ms"],
    [
      ...(["usual", "long"] as const).map((length) => [
        STEPS[length],
        Math.round(sent[length]),
        Math.round(own(length)),
      ]),
      ["Ratio", moreBytes.toFixed(2), against(own("long") / own("usual"), moreBytes)],
    ],
  );
}
