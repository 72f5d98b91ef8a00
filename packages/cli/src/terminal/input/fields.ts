// What the input and the dialogs' text fields share.
import { CURSOR_MARKER } from "@earendil-works/pi-tui";
import { inert } from "../../output/plain-text.js";
import { PASTE_END, PASTE_START } from "../screen/paste.js";

/** After this long with no key, the user is no longer in the middle of a sentence. */
export const TYPING_PAUSE_MS = 1000;
const INVERSE = "\x1b[7m";

/** The text of a paste, with plain line ends and no control characters. Undefined for any other key. */
export const pastedText = (key: string): string | undefined =>
  key.startsWith(PASTE_START)
    ? inert(key.slice(PASTE_START.length, -PASTE_END.length).replace(/\r\n?/g, "\n"))
    : undefined;

export const asPaste = (text: string): string => PASTE_START + text + PASTE_END;

/** The library paints a cursor of its own, in inverse video. The terminal's real one takes its place. */
export function withRealCursor(line: string): string {
  const [before = "", after] = line.split(INVERSE);
  return after === undefined ? line.trimEnd() : before + CURSOR_MARKER + after.trimEnd();
}
