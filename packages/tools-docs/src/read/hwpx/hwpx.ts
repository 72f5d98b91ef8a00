import type { Source } from "../source.js";
export const openHwpx = (..._: unknown[]): Source => {
  throw new Error("no reader");
};
