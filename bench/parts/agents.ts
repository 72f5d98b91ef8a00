import assert from "node:assert/strict";
import { at } from "../../scripts/workspace.mjs";
import { pageFor } from "../clients/tools.mjs";
import { table } from "../markdown.js";
import { measure } from "../measure.js";
import { calling, contentOf, type Respond, saying, stream, withServer } from "../server.js";

const AGENTS = 200;
const STEPS = 10;
/** The first wave also leaves compiled code and open sockets behind. A leak would show in every wave. */
const WAVES = 10;

/** The prompt is the agent's name, and every result in its history must carry that name. */
const respond: Respond = async (response, body) => {
  const { messages } = body.json();
  const [name = "", ...results] = messages.filter(({ role }) => role !== "assistant").map(contentOf);
  const expected = results.map((_, step) => pageFor(`${name}/${step}`));
  assert.deepEqual(results, expected, `The history of ${name} holds something of another agent's.`);
  const step = results.length;
  await stream(response, step < STEPS ? calling("call_0", "lookup", { key: `${name}/${step}` }) : saying([...name]));
};

/** Many agents at once in one process. It throws on any cross-talk. */
export async function agents(): Promise<string> {
  const { output } = await withServer(respond, (baseUrl) =>
    measure(["--expose-gc", at("bench/clients/many-agents.mjs"), baseUrl, String(AGENTS), String(WAVES)]),
  );
  const waves: { before: number; held: number; after: number }[] = JSON.parse(output);
  return table(
    ["Wave", "Agents right", "MB before", "MB while held", "MB after `dispose`"],
    waves.map(({ before, held, after }, index) => [
      index + 1,
      AGENTS,
      ...[before, held, after].map((megabytes) => megabytes.toFixed(1)),
    ]),
  );
}
