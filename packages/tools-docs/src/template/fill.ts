import { errorMessage } from "@keelson/core";
import Mustache, { type PartialsOrLookupFn, type RenderOptions } from "mustache";

/** Loops within loops multiply, so the output is capped. */
const MAX_CHARS = 100_000_000;
const MAX_REPEATS = 1_000_000;

/** A tag, with its sign and its name. */
export const TAG = /\{\{\{?\s*([#^/!&]?)\s*([^{}]*?)\s*\}?\}\}/g;

type Context = InstanceType<typeof Mustache.Context>;

/** Makes a value safe for the format around it. */
export type Escape = (text: string) => string;

/** A cell of a table, as a value. A tag prints `shown`, while conditions and workbooks go by `typed`. */
export class TableValue {
  constructor(
    readonly shown: string,
    readonly typed: string | number | boolean,
    /** Why it cannot be a condition, as in a column of Yes and No. */
    readonly doubt?: string,
  ) {}
}

/** Mustache, but a tag without a value is an error, and no tag can switch escaping off. */
class StrictWriter extends Mustache.Writer {
  readonly missing = new Set<string>();
  readonly conditions = new Set<TableValue>();
  /** The values that a section prints. It only asks whether there is one. */
  readonly optional = new Set<unknown>();
  private chars = 0;
  private repeats = 0;
  protect: Escape = String;

  override escapedValue([, name = ""]: string[], context: Context): string {
    const found = lookUp(context, name);
    const value = found instanceof TableValue ? found.shown : found;
    if (value === null) return "";
    if (value === undefined) this.missing.add(name);
    else if (typeof value === "object")
      throw new Error(`data.${name} is a list or an object. Loop over it with {{#${name}}}…{{/${name}}}.`);
    return this.spend(this.protect(String(value)));
  }

  override unescapedValue(token: string[], context: Context): string {
    return this.escapedValue(token, context);
  }

  override rawValue([, text = ""]: string[]): string {
    return this.spend(text);
  }

  /** What a section repeats for. */
  items(name: string, context: Context): unknown[] {
    const value = lookUp(context, name);
    if (!(value instanceof TableValue)) return Array.isArray(value) ? value : value ? [value] : [];
    this.conditions.add(value);
    return value.typed ? [value.shown] : [];
  }

  override renderSection(token: string[], context: Context): string {
    const [name = "", inside] = [token[1], token[4] as unknown as string[][]];
    const prints = ([type, other = ""]: string[]): boolean =>
      type !== "text" && (other === "." || plain(other) === plain(name));
    if (inside.some(prints)) this.optional.add(lookUp(context, name));
    return this.items(name, context)
      .map((item) => this.renderTokens(inside, context.push(item)))
      .join("");
  }

  override renderInverted(token: string[], context: Context): string {
    return this.items(token[1] ?? "", context).length > 0
      ? ""
      : this.renderTokens(token[4] as unknown as string[][], context);
  }

  override renderTokens(
    tokens: string[][],
    context: Context,
    partials?: PartialsOrLookupFn,
    template?: string,
    config?: RenderOptions,
  ): string {
    if (++this.repeats > MAX_REPEATS)
      throw new Error(`The template's loops repeat over ${MAX_REPEATS} times. Split the data.`);
    return super.renderTokens(tokens, context, partials, template, config);
  }

  private spend(text: string): string {
    this.chars += text.length;
    if (this.chars > MAX_CHARS) throw new Error(`The result is over ${MAX_CHARS} characters. Split the data.`);
    return text;
  }
}

/** Fills the texts of one template from the same data, so that one error can name every missing value. */
export interface Filler {
  /** `scopes` are the items of the loops around the text, the outermost first. */
  render(template: string, options?: { scopes?: unknown[]; protect?: Escape; tags?: [string, string] }): string;
  /** The single value that a name stands for. Out of a table, it is as shown or as typed. */
  value(name: string, form: "shown" | "typed", scopes?: unknown[]): string | number | boolean | undefined;
  /** What a loop over a name repeats for. */
  items(name: string): unknown[];
  missing: Set<string>;
  /** Throws if any value was missing, or was no clear condition. */
  check(): void;
}

/** The values of a table's row go before those of `data`. */
export function fillerFor(data: object, row: Record<string, TableValue> = {}): Filler {
  const writer = new StrictWriter();
  // Without prototypes, `{{constructor}}` is a missing value like any other.
  const bare = (value: object): object => Object.assign(Object.create(null), value);
  const view = JSON.parse(JSON.stringify(data), (_, value) => (value?.constructor === Object ? bare(value) : value));
  const outer = Object.keys(row).length > 0 ? [bare(row)] : [];
  const contextOf = (scopes: unknown[] = []): Context =>
    [...outer, ...scopes].reduce<Context>((context, scope) => context.push(scope), new Mustache.Context(view));
  const { missing } = writer;
  return {
    missing,
    items: (name) => writer.items(name, contextOf()),
    value(name, form, scopes) {
      const value = lookUp(contextOf(scopes), name);
      if (value instanceof TableValue) return value[form];
      return value === null
        ? ""
        : typeof value === "object"
          ? undefined
          : (value as string | number | boolean | undefined);
    },
    render(template, { scopes, protect = String, tags } = {}) {
      let tokens: string[][];
      try {
        tokens = writer.parse(template, tags);
      } catch (cause) {
        throw new Error(`template: ${errorMessage(cause).replace(/ at \d+$/, "")}.`, { cause });
      }
      writer.protect = protect;
      return writer.renderTokens(tokens, contextOf(scopes));
    },
    check() {
      for (const value of writer.conditions)
        if (value.doubt && !writer.optional.has(value)) throw new Error(value.doubt);
      const columns = outer.length > 0 ? ` The table's columns are: ${Object.keys(row).join(", ")}.` : "";
      if (missing.size > 0)
        throw new Error(
          `data has no value for: ${[...missing].join(", ")}. Give each one, or "" to leave it blank.${columns}`,
        );
    },
  };
}

/** Headings vary in letter case and spacing, and Word spells a space in a field's name as `_`. */
const plain = (name: string): string => name.replace(/[\s_]+/g, "").toLowerCase();

/** A name with a dot is a path, unless it is a key as it stands, as a column headed "No." is. */
function lookUp(context: Context, name: string): unknown {
  const views: Record<string, unknown>[] = [];
  for (let scope: Context | undefined = context; scope; scope = scope.parent) {
    if (scope.view && typeof scope.view === "object") views.push(scope.view);
  }
  const holder = views.find((view) => Object.hasOwn(view, name));
  const found: unknown = holder ? holder[name] : context.lookup(name);
  return found !== undefined ? found : views.flatMap(Object.entries).find(([key]) => plain(key) === plain(name))?.[1];
}
