import { pathToFileURL } from "node:url";
import { at } from "../../../scripts/workspace.mjs";
import type { Contestant } from "../contestant.js";
import { keelsonEvents } from "./keelson.js";

const TSX = pathToFileURL(at("tooling/node_modules/tsx/dist/loader.mjs")).href;

/** A script in this folder that takes the turn as its argument, and prints events as the CLI does. */
export const script = (name: string): Contestant => ({
  command: (turn) => [process.execPath, "--import", TSX, at("bench/eval/contestants", name), JSON.stringify(turn)],
  ...keelsonEvents,
});
