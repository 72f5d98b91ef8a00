import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { at } from "../../scripts/workspace.mjs";
import { against, table } from "../markdown.js";
import { type Cost, inTurns, measure } from "../measure.js";
import { peerFile } from "../peers.js";
import { saying, stream, withServer } from "../server.js";

const ROUNDS = 7;
const PROMPT = "Say hello.";
const ANSWER = "Hello.";

/** Each CLI's arguments for one run with its default tools and prompt. */
const COMMANDS = {
  Keelson: (baseUrl: string) => [
    at("packages/cli/dist/bin.js"),
    ...["--model", "vllm/scripted", "--base-url", baseUrl, "-p", PROMPT],
  ],
  pi(baseUrl: string, home: string) {
    const server = { baseUrl, api: "openai-completions", apiKey: "none", models: [{ id: "scripted" }] };
    writeFileSync(join(home, "models.json"), JSON.stringify({ providers: { server } }));
    const cli = peerFile("@earendil-works/pi-coding-agent/dist/bundle/cli.js");
    return [cli, "--offline", "--agent-dir", home, "--model", "server/scripted", "--print", PROMPT];
  },
};

type Name = keyof typeof COMMANDS;

/** Everything that a CLI keeps between runs, its compile cache included, lands in `home`. */
async function runIn(home: string, name: Name, baseUrl: string): Promise<Cost> {
  const cwd = join(home, "project");
  mkdirSync(cwd, { recursive: true });
  const env = Object.fromEntries(["HOME", "USERPROFILE", "KEELSON_HOME", "TMPDIR", "TEMP"].map((key) => [key, home]));
  const { output, ...cost } = await measure(COMMANDS[name](baseUrl, home), { cwd, env });
  assert.equal(output.trim(), ANSWER, `${name} gave the wrong answer.`);
  return cost;
}

/** What `keelson -p` and `pi --print` take, from start to exit, for one short answer. */
export async function oneShot(): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  const names = Object.keys(COMMANDS) as Name[];
  const { first, later } = await withServer(
    (response) => stream(response, saying([ANSWER])),
    async (baseUrl) => {
      const homes = { Keelson: "", pi: "" };
      const first = await inTurns(ROUNDS, names, (name) => {
        homes[name] = mkdtempSync(join(scratch, name));
        return runIn(homes[name], name, baseUrl);
      });
      return { first, later: await inTurns(ROUNDS, names, (name) => runIn(homes[name], name, baseUrl)) };
    },
  ).finally(() => rmSync(scratch, { recursive: true }));

  const rows = Object.entries({ "First run": first, "Later runs": later }).flatMap(([when, { Keelson, pi }]) =>
    (
      [
        ["time to exit, ms", "wallMs"],
        ["CPU time, ms", "cpuMs"],
        ["peak memory, MB", "peakMB"],
      ] as const
    ).map(([what, key]) => [
      `${when}: ${what}`,
      Math.round(Keelson[key]),
      Math.round(pi[key]),
      against(Keelson[key] / pi[key], 1),
    ]),
  );
  return table(["One-shot run", ...names, "Keelson ÷ pi"], rows);
}
