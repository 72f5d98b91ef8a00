import { pathToFileURL } from "node:url";
import { at } from "../../../scripts/workspace.mjs";
import type { Contestant } from "../contestant.js";
import { keelsonUsage } from "./keelson.js";

const TSX = pathToFileURL(at("tooling/node_modules/tsx/dist/loader.mjs")).href;

/** Keelson's loop, providers and everyday tools, with no extension at all. */
export const bare: Contestant = {
  command: (turn) => [
    process.execPath,
    "--import",
    TSX,
    at("bench/eval/contestants/bare-agent.ts"),
    JSON.stringify(turn),
  ],
  stepEvent: "step_start",
  usageIn: keelsonUsage,
};
