import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { at } from "../../scripts/workspace.mjs";
import { CLIENTS } from "../clients/client.js";
import { table } from "../markdown.js";
import { measure } from "../measure.js";
import { type Respond, withServer } from "../server.js";
import { actedRight, noteTools, type Outcome, passed, replaying, type WireCase, wireCases } from "../wire-cases.js";

const NAMES = ["Keelson", "pi", "AI SDK"] as const;

/** One outcome for each case, in their order. A case is served under its own number. */
function outcomesOf(name: (typeof NAMES)[number]): Promise<Outcome[]> {
  const replays = wireCases.map(replaying);
  const respond: Respond = async (response, body) => replays[Number(response.req.url?.split("/")[1])]?.(response, body);
  const scratch = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  return withServer(respond, async (baseUrl) => {
    const jobs = wireCases.map(({ model, toolChoice, options }, index) => ({
      baseUrl: new URL(`/${index}/v1`, baseUrl).href,
      model,
      prompt: "Help me with my notes.",
      tools: noteTools,
      maxSteps: 1,
      maxRetries: 3,
      reasoningTag: "think",
      toolChoice,
      ...options,
    }));
    const file = join(scratch, "jobs.json");
    writeFileSync(file, JSON.stringify(jobs));
    return JSON.parse((await measure([at("bench/clients/run-cases.mjs"), CLIENTS[name], file])).output);
  }).finally(() => rmSync(scratch, { recursive: true }));
}

/** How many of the wire cases each library gets right. */
export async function wire(): Promise<string> {
  const results = await Promise.all(NAMES.map(outcomesOf));
  const row = (title: string, cases: WireCase[], judge = passed) => [
    title,
    cases.length,
    ...results.map(
      (outcomes) => cases.filter((each) => judge(each, outcomes[wireCases.indexOf(each)] as Outcome)).length,
    ),
  ];
  const kinds = [...new Set(wireCases.map(({ kind }) => kind))].sort();
  const ofKind = (kind: string): WireCase[] => wireCases.filter((each) => each.kind === kind);
  return table(
    ["Kind", "Cases", ...NAMES],
    [
      ...kinds.map((kind) => row(kind, ofKind(kind))),
      row("**All**", wireCases),
      row("All, whatever text is shown", wireCases, actedRight),
    ],
  );
}
