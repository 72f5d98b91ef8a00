// Whatever a model, a tool or a file wrote passes through one of these before it is styled.
import { inert } from "../../output/plain-text.js";

const TAB = "    ";
const CONTROL_PICTURES = 0x2400;
/** Control characters, and the marks that reverse the order in which text is drawn. */
const HIDDEN = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;

/** Text to read, without whatever could drive the terminal. */
export const readable = (text: string): string => inert(text).replaceAll("\t", TAB);

export const oneLine = (text: string): string => inert(text).replace(/\s+/g, " ").trim();

/** Text to approve. Dropping an escape sequence would hide part of a command, so each character is spelled out. */
export function exact(text: string): string {
  return text.replaceAll("\t", TAB).replace(HIDDEN, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : `\\u${code.toString(16).padStart(4, "0")}`;
  });
}
