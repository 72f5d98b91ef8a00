// Wherever a query adds, compares or orders an untidy column, the column is read through one of READINGS.
import { orderShownBy, parseDate } from "@keelson/tables";
import type { Field } from "./field.js";
import { numberOf, type ReadingName } from "./readings.js";
import { aliasesIn, EQUALITY, is, isName, literal, ORDERING, SUMS, type Token } from "./tokens.js";

const ARITHMETIC = ["+", "-", "*", "/", "%"];
const NUMBER_FUNCTIONS = [...SUMS, "min", "max", "round", "abs", "cast"];
const DATE_FUNCTIONS = ["date", "datetime", "strftime", "julianday", "unixepoch"];

/** One mention of a column, with what stands around it. */
interface Mention {
  previous: Token | undefined;
  /** The operator after it, without any NOT. */
  next: Token | undefined;
  /** The function that it is an argument of. */
  call: string;
  isInSum: boolean;
  isSortKey: boolean;
  /** The constants that it is compared with. */
  operands: Token[];
  /** It is compared with the result of min or max. */
  seeksExtreme: boolean;
}

/** The query with its readings in place. `fieldsNamed` takes a name in lower case. */
export function withReadings(query: readonly Token[], fieldsNamed: (key: string) => Field[]): Token[] {
  const tokens = query.map((token) => ({ ...token }));
  const aliases = aliasesIn(tokens);
  // The ORDER BY of a compound query takes no expression.
  const isCompound = tokens.some((token) => is(token, "union", "except", "intersect"));
  const open: { call: string; isSorting: boolean }[] = [{ call: "", isSorting: false }];
  tokens.forEach((token, at) => {
    if (is(token, "(")) open.push({ call: tokens[at - 1]?.key ?? "", isSorting: false });
    else if (is(token, ")") && open.length > 1) open.pop();
    const level = open.at(-1) ?? { call: "", isSorting: false };
    if (is(token, "by")) level.isSorting = is(tokens[at - 1], "order") && !isCompound;

    const isColumn = isName(token) && !is(tokens[at + 1], "(", ".") && !is(tokens[at - 1], "as", "from", "join");
    const fields = isColumn ? fieldsNamed(token.key) : [];
    if (fields.length === 0) return;
    const start = is(tokens[at - 1], ".") ? at - 2 : at;
    const operator = at + (is(tokens[at + 1], "not") ? 2 : 1);
    const [previous, next] = [tokens[start - 1], tokens[operator]];
    const standsAlone =
      is(previous, "(", ",", "by", "distinct") && (!next || !is(next, ...EQUALITY, "like", "is", "in"));
    const mention: Mention = {
      previous,
      next,
      call: standsAlone ? level.call : "",
      isInSum: open.some(({ call }) => SUMS.includes(call)),
      isSortKey: standsAlone && level.isSorting && !aliases.has(token.key),
      operands: operandsAfter(tokens, operator),
      seeksExtreme: is(tokens[operator + 2], "select") && is(tokens[operator + 3], "min", "max"),
    };
    const reading = readingFor(mention, fields);
    for (const operand of mention.operands) respell(operand, mention, reading, fields);
    if (!reading) return;
    (tokens[start] as Token).text = `${reading}(${tokens[start]?.text}`;
    token.text += `, ${literal(token.key)})`;
  });
  return tokens;
}

const isConstant = (token: Token | undefined): boolean => token?.kind === "string" || token?.kind === "number";

function operandsAfter(tokens: readonly Token[], at: number): Token[] {
  const operator = tokens[at];
  if (is(operator, "in")) {
    const list = tokens.slice(
      at + 2,
      tokens.findIndex((token, place) => place > at && is(token, ")")),
    );
    return list.every((token) => isConstant(token) || is(token, ",")) ? list.filter(isConstant) : [];
  }
  const places = is(operator, "between") ? [1, 3] : is(operator, ...EQUALITY, ...ORDERING, "like") ? [1] : [];
  const isWhole = (place: number): boolean => !is(tokens[at + place + 1], ...ARITHMETIC, "||");
  return places.flatMap((place) =>
    isConstant(tokens[at + place]) && isWhole(place) ? (tokens[at + place] ?? []) : [],
  );
}

function readingFor(mention: Mention, fields: readonly Field[]): ReadingName | undefined {
  const { previous, next, call, operands } = mention;
  const isBeside = (symbols: string[]): boolean => is(previous, ...symbols) || is(next, ...symbols);
  const isOrdered = isBeside(ORDERING) || mention.isSortKey || mention.seeksExtreme || ["min", "max"].includes(call);
  const isDated = DATE_FUNCTIONS.includes(call) || operands.some(({ value }) => /^\d{4}-(\d\d|%)/.test(value));
  const seeksDays =
    !is(next, "like") && operands.length > 0 && operands.every(({ value }) => parseDate(value)?.length === 10);
  if (seeksDays && fields.some(({ hasTimes }) => hasTimes)) return "as_day";
  if (isDated && fields.some((field) => field.mayBeDates())) return "as_date";
  if (fields.some(({ untidy }) => untidy === "dates")) return isDated || isOrdered ? "as_date" : undefined;

  const isComputed = isBeside(ARITHMETIC) || NUMBER_FUNCTIONS.includes(call);
  const isUntidy = fields.some(({ untidy }) => untidy);
  const isText = fields.some(({ type }) => type === "TEXT");
  // A cast says that the start of a text is meant.
  if (mention.isInSum && isComputed && call !== "cast" && (isUntidy || isText)) return "as_term";
  // The least postcode keeps its zero.
  const picksCode = (mention.seeksExtreme || ["min", "max"].includes(call)) && fields[0]?.untidy === "codes";
  if (!isUntidy || picksCode) return undefined;
  const seeksNumber = operands.some(
    ({ kind, value }) => kind === "number" && !fields.some(({ rowOf }) => rowOf(value)),
  );
  return isComputed || isOrdered || seeksNumber ? "as_number" : undefined;
}

/** A constant may be written as the file has it, such as '1,200' or '18 Mar 2007'. */
function respell(operand: Token, { next }: Mention, reading: ReadingName | undefined, fields: readonly Field[]): void {
  const { value, kind } = operand;
  const field = fields.find(({ rowOf }) => rowOf(value)) ?? fields[0];
  if (!field || is(next, "like")) return;
  const { column, type, rowOf } = field;
  const row = rowOf(value);
  if (reading === "as_date" || column.kind === "date") {
    const found = orderShownBy([value]);
    operand.text = literal(
      (row && column.date(row)) ?? ("order" in found ? parseDate(value, found.order) : undefined) ?? value,
    );
  } else if (reading) operand.text = literal(numberOf(value, fields));
  else if (row && (kind === "string" || type === "TEXT")) operand.text = literal(field.value(row));
  else if (kind === "string" && type === "NUMERIC" && !field.untidy)
    operand.text = literal(numberOf(value, []) ?? value);
}

/** Text can also reach a sum by way of an alias or a CASE, so what a sum is given is checked too. */
export function withCheckedSums(query: readonly Token[]): Token[] {
  const tokens = query.map((token) => ({ ...token }));
  const starts: (number | undefined)[] = [];
  tokens.forEach((token, at) => {
    if (is(token, "("))
      starts.push(is(tokens[at - 1], ...SUMS) ? at + (is(tokens[at + 1], "distinct") ? 2 : 1) : undefined);
    const start = is(token, ")") ? starts.pop() : undefined;
    if (start === undefined || start === at) return;
    const term = tokens
      .slice(start, at)
      .map(({ gap, text }) => gap + text)
      .join("");
    // Numbers do not pass through the function, which would round the long ones.
    (tokens[start] as Token).text = `iif(typeof(${term}) <> 'text', ${tokens[start]?.text}`;
    token.text = `, as_term(${term}, '')))`;
  });
  return tokens;
}
