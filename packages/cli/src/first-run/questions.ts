import { isCancel, log, select, text } from "@clack/prompts";
import { inert } from "../output/plain-text.js";

/** The answer, or undefined where the user backed out with Escape or Ctrl+C. */
export async function answerTo<Value>(question: Promise<Value | symbol>): Promise<Exclude<Value, symbol> | undefined> {
  const answer = await question;
  return isCancel(answer) ? undefined : (answer as Exclude<Value, symbol>);
}

export async function pick<Value>(
  message: string,
  choices: [label: string, value: Value][],
): Promise<Value | undefined> {
  const options = choices.map(([label], value) => ({ label: inert(label), value }));
  const index = await answerTo(select({ message, options, maxItems: 10 }));
  return index === undefined ? undefined : choices[index]?.[1];
}

/** Asks for a line that cannot be empty. Enter alone takes the suggestion. */
export async function askLine(message: string, suggestion?: string): Promise<string | undefined> {
  const validate = (typed = ""): string | undefined => (typed.trim() || suggestion ? undefined : "Type an answer.");
  const answer = await answerTo(text({ message, placeholder: suggestion, defaultValue: suggestion, validate }));
  return answer === undefined ? undefined : answer.trim() || suggestion;
}

/** A server's words are in these, so they must not drive the terminal. */
export const tell = (kind: "info" | "success" | "warn" | "error", words: string): void => log[kind](inert(words));
