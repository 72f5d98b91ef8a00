import { clip } from "./clip.js";

/** A third of the UTF-8 bytes errs on the high side for English, and is close for Korean. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 3);

export function clipToTokens(text: string, tokens: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, Math.floor(tokens * 3))));
  return clip(text, read);
}

/** The end of a text, from a whole character on. */
export function lastTokens(text: string, tokens: number): string {
  const bytes = Buffer.from(text);
  return bytes.toString("utf8", Math.max(0, bytes.length - Math.floor(tokens * 3))).replace(/^\ufffd+/, "");
}

/** This share of the model's window, taking an unknown window to be a middling one. */
export const shareOfWindow = ({ contextWindow = 32_000 }: { contextWindow?: number }, share: number): number =>
  Math.floor(contextWindow * share);
