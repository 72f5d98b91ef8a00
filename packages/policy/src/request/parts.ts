// A weak model does the first of two things, and says that it did both. So a request is taken in parts.
import { z } from "zod";
import type { TextEdit } from "../turn/edits.js";
import type { Turn } from "../turn/turn.js";
import { inBoth, inEnglish, translation } from "./english.js";
import { answerTo, type Form, type Interview, type Question, recordedAnswer } from "./interview.js";
import { clipped, kindOfChange } from "./questions.js";
import { bringsNumber, termsOf, wordsAdded, wordsOf } from "./words.js";

const MOST_PARTS = 4;
/** A part with a smaller share of its terms in the request is the model's own idea. */
const LEAST_QUOTED = 0.6;

/** One change that a request asks for. */
export interface Part {
  text: string;
  english: string;
  kind: "replace" | "add" | "remove";
}

const piecesSchema = z.array(z.string().trim().min(1)).min(1).max(MOST_PARTS);

function splitRequest({ text }: Turn): Form<string[]> {
  const asked = termsOf(text);
  const isQuoted = (piece: string): boolean => {
    const terms = [...termsOf(piece)];
    return terms.filter((term) => asked.has(term)).length >= terms.length * LEAST_QUOTED;
  };
  return {
    id: "parts",
    instructions: `List the separate things that a user wants done, in the user's own words and language.
Most messages want one thing. A reason, or a remark on what must stay, is not a thing to do.
Reply with JSON: {"answer": [...]}`,
    examples: [
      ["In a.ini, switch off the cache and set the port to 81.", ["switch off the cache", "set the port to 81"]],
      ["Dana hat abgesagt, nimm sie aus der Liste. Lee bleibt drin.", ["Dana hat abgesagt, nimm sie aus der Liste"]],
      ["하나는 목록에서 지우고 두리 나이는 9로 고쳐 줘.", ["하나는 목록에서 지워 줘", "두리 나이는 9로 고쳐 줘"]],
      ["年号还是 2019，请改成 2024，别的不要动。", ["年号还是 2019，请改成 2024"]],
      ["Guests now pay 8. And drop the bit about the sauna.", ["Guests now pay 8", "drop the bit about the sauna"]],
    ],
    subject: clipped(text),
    schema: { type: "array", items: { type: "string" }, minItems: 1, maxItems: MOST_PARTS },
    read: (value) => piecesSchema.refine((pieces) => pieces.every(isQuoted)).safeParse(value).data,
  };
}

const kindOfPart = (text: string, index: number): Question<Part["kind"] | "keep" | "remark"> => ({
  id: `part ${index + 1}`,
  instructions: `Sort a piece of a request about a file. Do not carry it out.
"replace": a value, a status or a wording must be different.
"add": a line, a row or an entry must be added.
"remove": a line, a row or an entry must be taken out.
"keep": something must stay as it is.
"remark": it only gives a reason, a place or a detail.`,
  answers: ["replace", "add", "remove", "keep", "remark"],
  examples: [
    ["Guests now pay 8", "replace"],
    ["Lee bleibt drin", "keep"],
    ["nimm Dana aus der Liste", "remove"],
    ["it has been sold", "remark"],
    ["Metti anche Lee nella lista", "add"],
    ["其他的别动", "keep"],
    ["Schalte das Logging aus", "replace"],
    ["Segna la fattura come pagata", "replace"],
    ["Nel file a.ini", "remark"],
  ],
  // A piece that begins with a file's name is taken for a remark on the place.
  subject: text.replace(/(?<![\w@./-])[\w/-]+\.[a-z]{2,10}(?![\w@.]) ?/g, "") || text,
});

/** A weak model also splits off reasons and remarks, so it is asked what each piece wants. */
export async function askParts(turn: Turn, { ask, fill }: Interview): Promise<void> {
  const pieces = (await fill(splitRequest(turn))) ?? [];
  const isForeign = inEnglish(turn) !== turn.text;
  for (const [index, piece] of pieces.length > 1 ? pieces.entries() : []) {
    const english = isForeign && (await fill(translation(piece, ` ${index + 1}`)));
    await ask(kindOfPart(english || piece, index));
  }
}

/** The pieces into which the model has cut the request, remarks among them. */
export function piecesIn(turn: Turn): string[] {
  const answer = recordedAnswer(turn, "parts");
  return piecesSchema.safeParse(answer).data ?? [];
}

/** The changes among the pieces. None where the request is all of one piece. `known` is the file's text. */
export function partsIn(turn: Turn, known: string): Part[] {
  const pieces = piecesIn(turn);
  // It takes some orders for remarks. Where it has said that there are several, two pieces are two orders.
  // So is one that has a number of its own, unless that may be a cell of a new row.
  const whole = answerTo(turn, kindOfChange(turn));
  const answers = pieces.map((text, index) => answerTo(turn, kindOfPart(text, index)));
  const isPair = pieces.length === 2 && whole === "mixed" && answers.some((answer) => answer !== "remark");
  return pieces.flatMap((text, index) => {
    const answer = answers[index];
    const hasNumber = whole !== "add" && bringsNumber(text, [known, ...pieces.toSpliced(index, 1)].join("\n"));
    const kind = answer === "remark" ? (isPair || hasNumber) && "replace" : answer;
    return kind && kind !== "keep" ? { text, english: inEnglish(turn, text, ` ${index + 1}`), kind } : [];
  });
}

const isKept = (turn: Turn, text: string, index: number): boolean => answerTo(turn, kindOfPart(text, index)) === "keep";

/** Is all else in the request about what must stay? Its words, such as "don't delete", mislead a weak model. */
export const isOneChange = (turn: Turn): boolean =>
  piecesIn(turn).filter((text, index) => !isKept(turn, text, index)).length === 1;

/** The text without the words that the request uses only of what must stay. They would point at the wrong line. */
export function withoutKept(turn: Turn, text: string): string {
  const pieces = piecesIn(turn).map((piece, index) => ({
    words: wordsOf(inBoth(piece, inEnglish(turn, piece, ` ${index + 1}`))),
    stays: isKept(turn, piece, index),
  }));
  const isOnlyKept = (word: string): boolean => {
    const users = pieces.filter(({ words }) => words.includes(word));
    return users.length > 0 && users.every(({ stays }) => stays);
  };
  if (pieces.every(({ stays }) => stays)) return text;
  return text.replace(/[\p{L}\p{M}]+/gu, (word) => (wordsOf(word).every(isOnlyKept) ? "" : word));
}

/** Of several parts, those that none of these edits can stand for. */
export function unmadeParts(parts: readonly Part[], edits: readonly Pick<TextEdit, "old" | "fresh">[]): Part[] {
  const terms = parts.map(({ text, english }) => termsOf(inBoth(text, english)));
  const own = terms.map((each) => [...each].filter((term) => terms.filter((other) => other.has(term)).length === 1));
  const fitsOf = (text: string): number[] => {
    const held = termsOf(text);
    return own.map((each) => each.filter((term) => held.has(term)).length);
  };
  const served = edits.map(({ old, fresh }) => {
    const [fits, written] = [fitsOf(`${old}\n${fresh}`), fitsOf(wordsAdded(old, fresh).join(" "))];
    const removals = fresh === "" ? parts.filter(({ kind }, at) => kind === "remove" && fits[at] !== 0) : [];
    if (removals.length === 1) return removals;
    return parts.filter((_, at) => fits[at] === Math.max(1, ...fits) || (old !== "" && written[at] !== 0));
  });
  const open = parts.filter((part) => !served.flat().includes(part));
  // An edit that has no word of any part, as in a file of another language, may stand for any.
  const unclear = served.filter(({ length }) => length === 0).length;
  return parts.length > 1 && open.length > unclear ? open : [];
}

export const howOften = (request: string): Question<"every" | "rename" | "one"> => ({
  id: "places",
  instructions: `Sort a request to change a file. Do not carry it out.
"every": it says in so many words that all of them, or every place, must change.
"rename": it renames a function or a variable.
"one": it says neither.`,
  answers: ["every", "rename", "one"],
  examples: [
    ["The mail footer still says 2019. We're in 2024.", "one"],
    ["Benenne n in count um.", "rename"],
    ["Il capo non è Kim, ma Lee.", "one"],
    ["TODO のコメントを全部消して。", "every"],
    ["Change Monday to Friday for the delivery.", "one"],
    ["Ersetze überall Rosi durch Rossi.", "every"],
    ["색이 아직 red네요. blue여야 해요.", "one"],
  ],
  subject: clipped(request),
});
