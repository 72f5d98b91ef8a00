import type { Grid } from "../grid.js";
import { csvGrid } from "./csv.js";
import { jsonGrid } from "./json.js";

/** The grid in a text file: JSON or JSON Lines if its name says so, and otherwise delimited text. */
export const textGrid = (text: string, name: string): Grid =>
  /\.(nd)?jsonl?$/i.test(name) ? jsonGrid(text) : csvGrid(text);
