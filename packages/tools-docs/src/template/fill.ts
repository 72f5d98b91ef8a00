import { errorMessage } from "@keelson/core";
import Mustache, { type PartialsOrLookupFn, type RenderOptions } from "mustache";

/** Loops within loops multiply, so the output is capped. */
const MAX_CHARS = 100_000_000;
const MAX_REPEATS = 1_000_000;

type Context = InstanceType<typeof Mustache.Context>;

/** Makes a value safe for the format around it. */
export type Escape = (text: string) => string;

/** Mustache, but a tag without a value is an error, and no tag can switch escaping off. */
class StrictWriter extends Mustache.Writer {
  readonly missing = new Set<string>();
  private chars = 0;
  private repeats = 0;

  constructor(private readonly protect: Escape) {
    super();
  }

  override escapedValue([, name = ""]: string[], context: Context): string {
    const value: unknown = context.lookup(name);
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

/** Fills several texts from the same data, so that one error can name every missing value. */
export function fill(templates: readonly string[], data: unknown, protect: Escape, tags?: [string, string]): string[] {
  const writer = new StrictWriter(protect);
  // Without prototypes, `{{constructor}}` is a missing value like any other.
  const view = JSON.parse(JSON.stringify(data), (_, value) =>
    value?.constructor === Object ? Object.assign(Object.create(null), value) : value,
  );
  const filled = templates.map((template) => {
    try {
      writer.parse(template, tags);
    } catch (cause) {
      throw new Error(`template: ${errorMessage(cause).replace(/ at \d+$/, "")}.`, { cause });
    }
    return writer.render(template, view, undefined, { tags });
  });
  if (writer.missing.size === 0) return filled;
  throw new Error(`data has no value for: ${[...writer.missing].join(", ")}. Give each one, or "" to leave it blank.`);
}
