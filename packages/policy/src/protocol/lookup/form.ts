// A weak model writes SQL that names values which no cell has. It fills in a form instead, whose choices come from the table.
import type { JsonSchema } from "@keelson/core";
import { z } from "zod";
import type { Form } from "../../request/interview.js";
import { monthsIn, numbersIn, sharedRun, wordsOf } from "../../request/words.js";
import { object, oneOf, text } from "../schema.js";
import { type Column, mentions, type Table } from "./columns.js";

export const LOOKUP = "lookup";

const MOST_CONDITIONS = 3;
const VALUE_CHARS = 60;
/** The numbers that a question may give in words. */
const SPELT_OUT = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const OF_ROWS = ["rows", "count", "first", "last", "next", "previous"] as const;
const OF_COLUMN = ["sum", "average", "highest", "lowest", "count_distinct", "count_per"] as const;
const ORDERINGS = [">", ">=", "<", "<="] as const;

const conditionSchema = z.object({
  column: z.string(),
  is: z.enum(["=", "!=", "month", ...ORDERINGS]),
  value: z.union([z.string(), z.number()]),
});
const where = z.array(conditionSchema).default([]);

export const lookupSchema = z.union([
  z.object({ find: z.enum(["summary", "other"]) }),
  z.object({ find: z.enum(OF_ROWS), where }),
  z.object({ find: z.enum(OF_COLUMN), column: z.string(), where }),
  z.object({ find: z.literal("sum_per"), column: z.string(), per: z.string(), where }),
]);

export type Lookup = z.infer<typeof lookupSchema>;
export type Condition = z.infer<typeof conditionSchema>;

const INSTRUCTIONS = `Turn a question about a table into a lookup, in JSON. Do not answer it.
"find" is one of: ${[...OF_ROWS, ...OF_COLUMN].join(", ")}, sum_per, summary, other.
"next" is the row after or below, and "previous" the row before or above.
"where" picks the rows. Leave it empty for all rows.
The examples use this table:
Order | Customer | City | Day | Boxes | Amount | Status
1 | Dana Ruiz | Lyon, France | 2024-05-03 | 4 | 120 | paid`;

const is = (column: string, value: string | number, how: Condition["is"] = "="): Condition => ({
  column,
  is: how,
  value,
});

const EXAMPLES: [string, Lookup][] = [
  ["How many orders came from France?", { find: "count", where: [is("City", "France")] }],
  ["which order came before order 7?", { find: "previous", where: [is("Order", "7")] }],
  ["who is listed below dana ruiz?", { find: "next", where: [is("Customer", "Dana Ruiz")] }],
  ["Wer hat den höchsten Betrag bezahlt?", { find: "highest", column: "Amount", where: [] }],
  ["how many orders does our shop have?", { find: "count", where: [] }],
  ["who was the last customer served?", { find: "last", where: [] }],
  ["When was the first order over 50?", { find: "first", where: [is("Amount", 50, ">")] }],
  ["Quantas caixas são ao todo nos pedidos pagos?", { find: "sum", column: "Boxes", where: [is("Status", "paid")] }],
  [
    "3月の支払い済みは合計いくら？",
    { find: "sum", column: "Amount", where: [is("Day", 3, "month"), is("Status", "paid")] },
  ],
  [
    "Who spent more, Kim or Lee, and by how much?",
    { find: "rows", where: [is("Customer", "Kim"), is("Customer", "Lee")] },
  ],
  ["were more orders paid or open?", { find: "count_per", column: "Status", where: [] }],
  ["Which city is Kim from?", { find: "rows", where: [is("Customer", "Kim")] }],
  ["Quale città ha speso di più in totale?", { find: "sum_per", column: "Amount", per: "City", where: [] }],
  ["What is this file about?", { find: "summary" }],
];

/** The conditions that the model may put on a column. Of a table that was shown whole, it can name only real cells. */
function conditionsOn(column: Column, { isWhole }: Table, question: string, isInOtherWords: boolean): JsonSchema[] {
  const { name, kind, cells, isCategory } = column;
  const condition = (hows: readonly string[], value: JsonSchema): JsonSchema =>
    object({ column: oneOf([name]), is: oneOf(hows), value });
  const isNamed = sharedRun(name, wordsOf(question)) !== "";
  const spoken = mentions(column, question);
  // Offered a value that has no bearing on the question, the model often takes it.
  const mayBeMeant = isNamed || isInOtherWords;
  const values = [...spoken, ...(isCategory && mayBeMeant ? cells : [])];
  // Free to pick any number, the model makes up a condition.
  const written = numbersIn(question);
  const months = kind === "date" ? monthsIn(question) : [];
  const numbers =
    written.length === 0 && isNamed && cells.some((cell) => Number.parseFloat(cell) < 100) ? SPELT_OUT : written;
  const equal = isWhole ? oneOf(values) : { ...text, maxLength: VALUE_CHARS };
  return [
    ...(values.length > 0 || !isWhole ? [condition(["=", "!="], equal)] : []),
    ...(kind === "number" && numbers.length > 0 ? [condition(["=", ...ORDERINGS], { enum: numbers })] : []),
    ...(kind === "date" && written.length > 0 ? [condition(ORDERINGS, { ...text, format: "date" })] : []),
    ...(months.length > 0 ? [condition(["month"], { enum: months })] : []),
  ];
}

function columnsNamedBy(lookup: Lookup): string[] {
  return [
    ...("where" in lookup ? lookup.where.map(({ column }) => column) : []),
    ...("column" in lookup ? [lookup.column] : []),
    ...("per" in lookup ? [lookup.per] : []),
  ];
}

/** With `mustPick`, the model cannot say that no lookup is of use, as it does of any request that is no question. */
export function lookupForm(table: Table, question: string, mustPick = false): Form<Lookup> {
  const names = table.columns.map(({ name }) => name);
  // Rows are grouped by labels or years, and never by an amount.
  const groups = table.columns
    .filter(({ kind, cells }) => kind !== "number" || cells.every((cell) => /^\d{4}$|\p{L}/u.test(cell)))
    .map(({ name }) => name);
  const said = wordsOf(question);
  const isInOtherWords = !table.columns.some(
    (column) => sharedRun(column.name, said) || mentions(column, question).length > 0,
  );
  const conditions = table.columns.flatMap((column) => conditionsOn(column, table, question, isInOtherWords));
  const rows: JsonSchema =
    conditions.length > 0
      ? { type: "array", items: { anyOf: conditions }, maxItems: MOST_CONDITIONS }
      : { type: "array", items: text, maxItems: 0 };
  return {
    id: LOOKUP,
    instructions: INSTRUCTIONS,
    examples: EXAMPLES,
    subject: `Now this table:\n${table.sample}\n\n${question}`,
    schema: {
      anyOf: [
        object({ find: oneOf(OF_ROWS), where: rows }),
        object({ find: oneOf(OF_COLUMN.filter((find) => find !== "count_per")), column: oneOf(names), where: rows }),
        object({ find: oneOf(["count_per"]), column: oneOf(groups.length > 0 ? groups : names), where: rows }),
        object({ find: oneOf(["sum_per"]), column: oneOf(names), per: oneOf(names), where: rows }),
        ...(mustPick ? [] : [object({ find: oneOf(["summary", "other"]) })]),
      ],
    },
    read(value) {
      const { data } = lookupSchema.safeParse(value);
      return data && columnsNamedBy(data).every((name) => names.includes(name)) ? data : undefined;
    },
  };
}
