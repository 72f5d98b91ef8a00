// A small model translates well, and judges far better in English. The names in code and settings are English too.
// It also respells people's names, so nothing that is to be written comes from a translation.
import type { Turn } from "../turn/turn.js";
import { type Form, recordedAnswer } from "./interview.js";
import { termsOf } from "./words.js";

/** A longer request would take minutes on a slow server, and has words enough to go by. */
const MOST_CHARS = 400;
const ID = "english";
/** A letter that English does not have. */
const FOREIGN = /[^\P{L}a-zA-Z]/u;

/** Given English, the model may say it again in other words, and leave some of it out. */
function rewords(answer: string, text: string): boolean {
  const [said, asked] = [termsOf(answer), [...termsOf(text)]];
  return said.size === 0 || (!FOREIGN.test(text) && asked.filter((term) => said.has(term)).length > asked.length / 2);
}

/** Null stands for a text that is in English already. Each piece of a request has its own `key`. */
export const translation = (text: string, key = ""): Form<string | null> => ({
  id: `${ID}${key}`,
  instructions: `Translate the user's message into English. Do not answer it. Keep names and quoted text as they are.
Reply with JSON: {"answer": the translation, or null if it is in English}`,
  examples: [
    [
      "Im Fuß steht noch 2019. Bitte in shop.ini korrigieren.",
      "The footer still says 2019. Please correct it in shop.ini.",
    ],
    ["Add Lee to the list.", null],
    ["하나 씨는 목록에서 지워 줄래요?", "Could you remove 하나 from the list?"],
  ],
  // Where the model copies a double quote, it ends its string.
  subject: text.replaceAll('"', "'"),
  schema: FOREIGN.test(text) ? { type: "string" } : { anyOf: [{ type: "string" }, { type: "null" }] },
  read: (value) => (typeof value === "string" && !rewords(value, text) ? value.trim() : null),
});

export const isWorthTranslating = ({ text, hasPaste }: Turn): boolean => !hasPaste && text.length <= MOST_CHARS;

/** The translation that the log holds, or else the text as it is. */
export function inEnglish(turn: Turn, text = turn.text, key = ""): string {
  const answer = recordedAnswer(turn, `${ID}${key}`);
  return typeof answer === "string" ? answer : text;
}

/** The words to look for in a file, whichever language it is in. */
export const inBoth = (text: string, english: string): string => (english === text ? text : `${text}\n${english}`);

/** The request in both languages, and the reply to which it may say yes. */
export const allSaid = (turn: Turn): string => `${inBoth(turn.text, inEnglish(turn))}\n${turn.earlierReply ?? ""}`;
