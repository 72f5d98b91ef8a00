import type { Source } from "../source.js";
export const textFormat = (..._: unknown[]): "text" => "text";
export const openText = (..._: unknown[]): Source => {
  throw new Error("no reader");
};
