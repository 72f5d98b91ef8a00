import type { App } from "../app.js";
import { type Choice, picker } from "../dialogs/menu.js";

/** A command that the user types after a slash. */
export interface SlashCommand {
  name: string;
  /** What may follow the name, such as `[focus]`. */
  argument?: string;
  description: string;
  /** It does not touch the agent, so it need not wait for a run to end. */
  atOnce?: boolean;
  /** It sends a message, which the transcript shows in place of the command. */
  speaks?: boolean;
  run(app: App, argument: string, signal: AbortSignal): void | Promise<void>;
}

/** The choice that the argument names. With no argument the user picks one, or backs out. */
export async function chosen<Value extends string>(
  { dialogs }: App,
  argument: string,
  { what, choices, current }: { what: string; choices: Choice<Value>[]; current?: Value },
  signal: AbortSignal,
): Promise<Value | undefined> {
  if (!argument) return dialogs.ask(picker(`Choose a ${what}`, choices, current), signal);
  const named = choices.find(({ label }) => label.toLowerCase() === argument.toLowerCase());
  if (named) return named.value;
  throw new Error(`There is no ${what} "${argument}". Use one of: ${choices.map(({ label }) => label).join(", ")}.`);
}

/** Choices from a table of names and their meanings. */
export const choicesOf = <Name extends string>(meanings: Record<Name, string>): Choice<Name>[] =>
  (Object.keys(meanings) as Name[]).map((name) => ({ value: name, label: name, note: meanings[name] }));
