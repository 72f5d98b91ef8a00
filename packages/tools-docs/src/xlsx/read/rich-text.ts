import type { TextRun } from "../../model/inline.js";
import { cellText } from "../../model/inspect.js";
import type { SheetCell } from "../../model/sheet.js";
import { child, children, isOn, type XmlElement } from "../../ooxml/xml.js";
import { type Format, formatted } from "../../read/runs.js";

/** What one setting of a font adds to the marks that change a text's meaning. */
function markOf(name: string, value: string | undefined): Format | undefined {
  if (name === "strike") return { strike: isOn(value ?? "1") };
  if (name !== "vertAlign") return undefined;
  return { script: value === "superscript" ? "super" : value === "subscript" ? "sub" : undefined };
}

/** Whether each cell style strikes its text out. */
export function struckStyles(styles: XmlElement | undefined): boolean[] {
  const fonts = children(child(styles, "fonts"), "font").map((font) => child(font, "strike"));
  return children(child(styles, "cellXfs"), "xf").map(({ attributes }) => {
    const strike = fonts[Number(attributes.fontId)];
    return strike !== undefined && isOn(strike.attributes.val ?? "1");
  });
}

/** Runs that have marks of their own do not take that of the cell's font. */
export function struck(cell: SheetCell, isStruck: boolean | undefined): SheetCell {
  if (!isStruck) return cell;
  return {
    runs: [{ type: "text", text: cellText(cell), strike: true }],
    ...(typeof cell === "object" ? cell : { value: cell }),
  };
}

/** Hears the runs of one text after another. */
export interface RunCollector {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  take(): TextRun[];
}

export function runCollector(): RunCollector {
  let runs: TextRun[] = [];
  let format: Format = {};
  return {
    open(name, { val }) {
      format = name === "r" ? {} : { ...format, ...markOf(name, val) };
    },
    text(text) {
      const [last, run] = [runs.at(-1), formatted(text, format)];
      if (last && last.strike === run.strike && last.script === run.script) last.text += text;
      else runs.push(run);
    },
    take() {
      const taken = runs;
      [runs, format] = [[], {}];
      return taken;
    },
  };
}
