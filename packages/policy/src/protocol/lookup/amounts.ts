// "How many boxes" may count the rows, or add up a column of boxes. A weak model counts.
import type { Interview } from "../../request/interview.js";
import { numbersIn, sharedRun, wordsOf } from "../../request/words.js";
import type { Table } from "./columns.js";
import type { Lookup } from "./form.js";

const SHOWN_ROWS = 3;

/** One character is a word in Chinese, and a heading has it with another, as 箱 in 箱数. */
const isSpokenOf = (heading: string, question: string): boolean =>
  sharedRun(heading, wordsOf(question)) !== "" ||
  (heading.match(/\p{sc=Han}/gu) ?? []).some((character) => question.includes(character));

const subjectOf = (sample: string, question: string, column: string): string =>
  `${sample}\n\nQuestion: ${question}\nColumn: ${column}`;

const SAMPLE = "Kunde | Ware | Kisten\nDana | Äpfel | 4\nLee | Birnen | 2";

/** The sum that a count was meant to be, where the question speaks of a column of numbers and the model agrees. */
export async function countOrSum(lookup: Lookup, table: Table, question: string, { ask }: Interview): Promise<Lookup> {
  if (lookup.find !== "count") return lookup;
  const written = numbersIn(question);
  const isFilter = (name: string): boolean =>
    lookup.where.some(({ column, is, value }) => column === name && (is !== "=" || written.includes(Number(value))));
  const column = table.columns.find(
    ({ name, kind }) => kind === "number" && isSpokenOf(name, question) && !isFilter(name),
  )?.name;
  if (column === undefined) return lookup;
  const answer = await ask({
    id: "amount",
    instructions: `Sort a question about a table. Do not answer it.
"sum": it asks for the total of the column's numbers.
"rows": it asks how many rows there are.`,
    answers: ["sum", "rows"],
    examples: [
      [subjectOf(SAMPLE, "Wie viele Kisten Äpfel haben wir verkauft?", "Kisten"), "sum"],
      [subjectOf(SAMPLE, "Wie viele Kunden haben zwei Kisten bestellt?", "Kisten"), "rows"],
    ],
    subject: subjectOf(table.sample.split("\n", SHOWN_ROWS).join("\n"), question, column),
  });
  return answer === "sum"
    ? { find: "sum", column, where: lookup.where.filter((test) => test.column !== column) }
    : lookup;
}
