import type { Source } from "../source.js";
export const openPdf = (..._: unknown[]): Source => {
  throw new Error("no reader");
};
