// Short questions to the model, each with a fixed set of answers. They stand in for reading the user's words ourselves.
import type { Turn } from "../turn/turn.js";
import { inBoth, inEnglish } from "./english.js";
import { answerTo, type Interview, type Question } from "./interview.js";

const SHOWN_CHARS = 1200;
const EARLIER_CHARS = 300;

/** What a request wants: a change to files, or only an answer. */
export type Intent = "change" | "question";

export const clipped = (text: string): string => text.slice(0, SHOWN_CHARS);

/** For questions about a change. Whether one is wanted at all is judged by the user's own words. */
const requestOf = (turn: Turn): string => clipped(inEnglish(turn));

const intentOf = ({ text, earlierReply }: Turn): Question<Intent> => ({
  id: "intent",
  instructions: `Sort a message that a user sent to an assistant who works on their files. Do not answer it.
"change": they want a file edited, fixed, created or converted, or say that something is wrong or should be different.
"question": they only want to be told something, or forbid any change.`,
  answers: ["change", "question"],
  examples: [
    ["Which port does server.yml use?", "question"],
    ["The footer still says 2019. We're in 2024.", "change"],
    ["Wie hoch ist die Summe in kosten.csv? Bitte keine neue Datei anlegen.", "question"],
    ["Puoi mettere il totale in out.txt?", "change"],
    ["ファイルは変更しないで、memo.txt の要点だけ教えて。", "question"],
    ["O prazo em contrato.docx devia ser de 10 dias.", "change"],
    ["In crew.csv, who comes after Dana? Give only the name.", "question"],
    ["Could you drop the last row of crew.csv?", "change"],
    ["Explain what a closure is.", "question"],
  ],
  // "Yes, do that" means what the reply before it offered.
  subject: earlierReply
    ? `(The assistant had said: ${earlierReply.slice(-EARLIER_CHARS)})\n\n${clipped(text)}`
    : clipped(text),
});

const askedFor = ({ text }: Turn): Question<"information" | "action"> => ({
  id: "asks",
  instructions:
    "A user's message holds a question. Say whether it asks only for information, or for an action on a file.",
  answers: ["information", "action"],
  examples: [
    ["Who is listed before Dana in crew.csv? Name only.", "information"],
    ["Kannst du die Frist in plan.md verlängern?", "action"],
    ["Why is the footer wrong? Put it right.", "action"],
    ["Quanti ordini ci sono in ordini.csv?", "information"],
  ],
  subject: clipped(text),
});

/** For a message that was taken for a question, though it has no question mark and its answer shows nothing. */
export const whatItDoes = ({ text }: Turn): Question<"tells" | "asks" | "neither"> => ({
  id: "does",
  instructions: `A user wrote to an assistant who keeps their files up to date. Say what the message does.
"tells": it gives a new fact, or says how something has to be.
"asks": it asks to be told, shown or explained something.
"neither": it only forbids something, or is small talk.`,
  answers: ["tells", "asks", "neither"],
  examples: [
    ["Give me the gist of memo.txt.", "asks"],
    ["Die Rechnung 17 ist seit heute bezahlt.", "tells"],
    ["Please don't touch plan.md.", "neither"],
    ["메모 내용 좀 설명해 줘", "asks"],
    ["Il limite deve essere di 40 richieste.", "tells"],
    ["ファイルは変更しないで、合計だけ教えて。", "asks"],
  ],
  subject: clipped(text),
});

export const hasQuestionMark = ({ text }: Turn): boolean => /[?？؟]/.test(clipped(text));

/** A question that is taken for an order costs the user a changed file, so that takes two answers. */
export async function askIntent(turn: Turn, ask: Interview["ask"]): Promise<Intent | undefined> {
  if (answerTo(turn, whatItDoes(turn)) === "tells") return "change";
  const intent = await ask(intentOf(turn));
  const isDoubtful = intent === "change" && hasQuestionMark(turn);
  return isDoubtful && (await ask(askedFor(turn))) === "information" ? "question" : intent;
}

/** What {@link askIntent} has left in the log. */
export function intentIn(turn: Turn): Intent | undefined {
  if (answerTo(turn, whatItDoes(turn)) === "tells") return "change";
  return answerTo(turn, askedFor(turn)) === "information" ? "question" : answerTo(turn, intentOf(turn));
}

/** How a request changes files. */
export type ChangeKind = "replace" | "add" | "remove" | "create" | "rename" | "discard" | "mixed";

export const kindOfChange = (turn: Turn): Question<ChangeKind> => ({
  id: "kind",
  instructions: `Sort a request to change files. Do not carry it out.
"replace": a value or a wording in a file must be different.
"add": a line, a row or an entry must be added to a file.
"remove": a line, a row or an entry must be taken out of a file.
"create": a new file must be made.
"rename": a whole file must be renamed or moved.
"discard": a whole file must be deleted.
"mixed": several of these, or none.`,
  answers: ["replace", "add", "remove", "create", "rename", "discard", "mixed"],
  examples: [
    ["The footer still says 2019. We're in 2024.", "replace"],
    ["Dana hat abgesagt, sie steht aber noch in gaeste.csv.", "remove"],
    ["Mi serve spese.csv in formato Excel.", "create"],
    ["Put Lee on the list in team.md too.", "add"],
    ["Move Kim from waiting.csv to members.csv.", "mixed"],
    ["a.log を old.log という名前にして。", "rename"],
    ["Ich habe nachgezählt: es sind noch 4 Kisten da. Trag das in lager.csv ein.", "replace"],
    ["Rename the variable n to count in sum.py.", "replace"],
  ],
  subject: requestOf(turn),
});

export const whatGoes = (turn: Turn): Question<"file" | "part"> => ({
  id: "goes",
  instructions: "A user wants something deleted. Say whether it is a whole file, or a part of what a file holds.",
  answers: ["file", "part"],
  examples: [
    ["Dana hat abgesagt, weg damit aus gaeste.csv.", "part"],
    ["We no longer need old-notes.txt.", "file"],
    ["Get rid of the debug output in sum.py.", "part"],
  ],
  subject: requestOf(turn),
});

export const whatElse = (turn: Turn): Question<"edits" | "more"> => ({
  id: "else",
  instructions: `A user wants files changed. Say whether that is all.
"edits": they want only changes to files.
"more": they also want to be told something, or want a command run.`,
  answers: ["edits", "more"],
  examples: [
    ["The footer still says 2019. Can you fix it?", "edits"],
    ["Setz den Port auf 81 und sag mir, welcher Host eingetragen ist.", "more"],
    ["하나는 목록에서 지우고 두리 나이는 9로 고쳐 줘.", "edits"],
    ["Bump the version, then commit.", "more"],
  ],
  subject: requestOf(turn),
});

export const howToLearn = ({ text }: Turn): Question<"read" | "run"> => ({
  id: "learn",
  instructions: `A user asks about a program. Say how to find the answer.
"read": by reading its source.
"run": only by running it.`,
  answers: ["read", "run"],
  examples: [
    ["How often does sync.sh retry?", "read"],
    ["Do the tests in sum.py pass?", "run"],
    ["Wie heißt die Funktion für den Rabatt?", "read"],
    ["Lancia stats.js e dimmi cosa stampa.", "run"],
  ],
  subject: clipped(text),
});

export const howToAnswer = ({ text }: Turn): Question<"calculate" | "read"> => ({
  id: "table",
  instructions: `Sort a question about a table. Do not answer it.
"calculate": it needs counting, adding up, an average, or comparing the numbers of many rows.
"read": the answer can be read from one row, or from the order of the rows, or is a summary in words.`,
  answers: ["calculate", "read"],
  examples: [
    ["How many orders came from Lyon?", "calculate"],
    ["Which entry comes just before Oslo?", "read"],
    ["Wer hat den höchsten Umsatz?", "calculate"],
    ["What is the phone number of the last supplier?", "read"],
    ["3月の経費は合計いくら？", "calculate"],
  ],
  subject: clipped(text),
});

export const whichFile = (turn: Turn, answers: readonly string[], id = "file"): Question<string> => ({
  id,
  instructions: "Say which file a user's message is most likely about. If it is small talk, say none.",
  answers,
  subject: clipped(inBoth(turn.text, inEnglish(turn))),
});

export const howManyFiles = ({ text }: Turn): Question<"one" | "several"> => ({
  id: "files",
  instructions: `Say how many files a user wants changed. Do not carry the request out.
"several": it speaks of two or more files or documents.
"one": it does not.`,
  answers: ["one", "several"],
  examples: [
    ["The mail footer still says 2019. We're in 2024.", "one"],
    ["Ändere die Nummer in beiden Briefen.", "several"],
    ["Guests now pay 8. And drop the bit about the sauna.", "one"],
    ["Il test va bene, ma in produzione il limite deve essere 40.", "one"],
    ["ポスターと案内状の日付を直して。", "several"],
  ],
  subject: clipped(text),
});

export const whoseFacts = ({ text }: Turn): Question<"own" | "general"> => ({
  id: "facts",
  instructions: `Sort a user's message. Do not answer it.
"own": it is about the user's own work, such as their project, settings, contracts or records.
"general": it is small talk, or asks for common knowledge.`,
  answers: ["own", "general"],
  examples: [
    ["Wann endet der Mietvertrag?", "own"],
    ["Thanks, that helps!", "general"],
    ["Quanto dura il timeout del server?", "own"],
    ["What is a closure?", "general"],
  ],
  subject: clipped(text),
});

export const wantsFile = ({ text }: Turn, path: string): Question<"yes" | "no"> => ({
  id: `wants ${path}`,
  instructions: "Answer the question about a message that a user sent to an assistant.",
  answers: ["yes", "no"],
  subject: `Message: ${clipped(text)}\n\nDoes the user want the assistant to create the file ${path}?`,
});

export const wantsChanged = (turn: Turn, path: string): Question<"written" | "read"> => ({
  id: `changes ${path}`,
  instructions:
    "A user asked an assistant to work on some files. Say whether one of them must be written to, or only read.",
  answers: ["written", "read"],
  examples: [
    ["Copy the price from list.txt into offer.md.\n\nFile: list.txt", "read"],
    ["Move Kim from waiting.csv to members.csv.\n\nFile: members.csv", "written"],
    ["The year is wrong in a.html and b.html.\n\nFile: b.html", "written"],
    ["Fix sum.py, but leave check.py alone.\n\nFile: check.py", "read"],
  ],
  subject: `${requestOf(turn)}\n\nFile: ${path}`,
});

export const findsNoNeed = ({ text }: Turn, reply: string): Question<"yes" | "no"> => ({
  id: "needless",
  instructions: "Answer the question about an assistant's reply to a request.",
  answers: ["yes", "no"],
  subject:
    `Request: ${clipped(text)}\n\nReply: ${clipped(reply)}\n\n` +
    "Does the reply say that the files were already as requested, so that nothing had to be changed?",
});

export const howItStands = (
  { text, replies }: Turn,
  reply: string,
  facts: string,
): Question<"finished" | "unfinished"> => ({
  // Each reply is judged afresh.
  id: `stands ${replies.length}`,
  instructions: `An assistant has worked on a request. The facts come from its log, and are certain. Say how the work stands.
"unfinished": the facts show that a part of the request was not carried out, or the reply claims work that they rule out.
"finished": the request did not need what the facts speak of, and the reply does not claim it.`,
  answers: ["finished", "unfinished"],
  subject: `Request: ${clipped(text)}\n\nReply: ${clipped(reply)}\n\nFacts: ${facts}`,
});
