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

/** Mustache, but a tag without a value is an error, and no tag can switch escaping off. */
class StrictWriter extends Mustache.Writer {
  readonly missing = new Set<string>();
  private chars = 0;
  private repeats = 0;
  protect: Escape = String;

  override escapedValue([, name = ""]: string[], context: Context): string {
    const value = lookUp(context, name);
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
  /** The value that a tag's name stands for. */
  value(name: string, scopes?: unknown[]): unknown;
  /** The value for a field of Word's, which spells a space as `_`, and ignores letter case. */
  field(name: string): string | boolean | undefined;
  /** What a loop over a name repeats for. */
  items(name: string): unknown[];
  missing: Set<string>;
  /** Throws if any value was missing. */
  check(): void;
}

export function fillerFor(data: object): Filler {
  const writer = new StrictWriter();
  // Without prototypes, `{{constructor}}` is a missing value like any other.
  const view = JSON.parse(JSON.stringify(data), (_, value) =>
    value?.constructor === Object ? Object.assign(Object.create(null), value) : value,
  );
  const contextOf = (scopes: unknown[] = []): Context =>
    scopes.reduce<Context>((outer, scope) => outer.push(scope), new Mustache.Context(view));
  const plain = (name: string): string => name.replace(/[\s_]+/g, "").toLowerCase();
  const { missing } = writer;
  return {
    missing,
    value: (name, scopes) => lookUp(contextOf(scopes), name),
    render(template, { scopes, protect = String, tags } = {}) {
      try {
        writer.parse(template, tags);
      } catch (cause) {
        throw new Error(`template: ${errorMessage(cause).replace(/ at \d+$/, "")}.`, { cause });
      }
      writer.protect = protect;
      return writer.render(template, contextOf(scopes), undefined, { tags });
    },
    field(name) {
      const value = lookUp(contextOf(), Object.keys(view).find((key) => plain(key) === plain(name)) ?? name);
      if (value === undefined || typeof value === "boolean") return value;
      return value !== null && typeof value === "object" ? undefined : String(value ?? "");
    },
    items(name) {
      const value = lookUp(contextOf(), name);
      return Array.isArray(value) ? value : value ? [value] : [];
    },
    check() {
      if (missing.size > 0)
        throw new Error(`data has no value for: ${[...missing].join(", ")}. Give each one, or "" to leave it blank.`);
    },
  };
}

/** A name with a dot is a path, unless it is a key as it stands, as a column headed "No." is. */
function lookUp(context: Context, name: string): unknown {
  for (let scope: Context | undefined = context; scope && name.includes("."); scope = scope.parent) {
    const { view } = scope;
    if (view && typeof view === "object" && Object.hasOwn(view, name)) return view[name];
  }
  return context.lookup(name);
}
