import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { at } from "../scripts/workspace.mjs";
import { preparePeers } from "./peers.js";

export interface Cost {
  /** Of all threads, from the start of the process. */
  cpuMs: number;
  wallMs: number;
  peakMB: number;
}

/** Far longer than any measured process needs, so that one which hangs ends the benchmark. */
const LONGEST_MS = 10 * 60_000;

/** Runs a script in a fresh process of the peers' Node, with no loader and none of the caller's settings. */
export async function measure(
  args: string[],
  { cwd, env }: { cwd?: string; env?: Record<string, string> } = {},
): Promise<Cost & { output: string }> {
  const node = preparePeers();
  const { PATH, SystemRoot } = process.env;
  const start = performance.now();
  const child = spawn(node, ["--require", at("bench/usage.cjs"), ...args], {
    cwd,
    env: { PATH, SystemRoot, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: LONGEST_MS,
  });
  const streams = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
  const [code, signal] = await once(child, "close");
  const wallMs = performance.now() - start;
  const [output = "", errors, usage = ""] = await streams;
  if (code !== 0) throw new Error(`${args.join(" ")} ended with ${signal ?? `code ${code}`}:\n${errors}`);
  return { ...JSON.parse(usage), wallMs, output };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Runs each contestant once a round, so that a change in the machine's load falls on all, and takes the medians. */
export async function inTurns<Name extends string>(
  rounds: number,
  names: readonly Name[],
  run: (name: Name) => Promise<Cost>,
): Promise<Record<Name, Cost>> {
  const samples: (Cost & { name: Name })[] = [];
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) samples.push({ name, ...(await run(name)) });
  }
  const costOf = (name: Name): Cost => {
    const middle = (key: keyof Cost): number =>
      median(samples.filter((sample) => sample.name === name).map((sample) => sample[key]));
    return { cpuMs: middle("cpuMs"), wallMs: middle("wallMs"), peakMB: middle("peakMB") };
  };
  return Object.fromEntries(names.map((name) => [name, costOf(name)])) as Record<Name, Cost>;
}
