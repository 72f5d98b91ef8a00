import { child, children, isOn, setting, type XmlElement } from "../xml.js";

const OPERATORS: Record<string, string> = {
  "∑": "\\sum",
  "∏": "\\prod",
  "∫": "\\int",
  "∬": "\\iint",
  "∭": "\\iiint",
  "∮": "\\oint",
  "⋃": "\\bigcup",
  "⋂": "\\bigcap",
};
const ACCENTS: Record<string, string> = {
  "\u0303": "tilde",
  "\u0304": "bar",
  "\u0305": "bar",
  "\u0307": "dot",
  "\u0308": "ddot",
  "\u20d7": "vec",
};

const escaped = (text: string): string => text.replace(/[{}%#$]/g, "\\$&");
const script = (mark: string, latex: string): string => (latex ? `${mark}{${latex}}` : "");

/** An Office equation as LaTeX. Symbols stay Unicode, which is shorter and reads the same. */
export function latexOf(node: XmlElement | undefined): string {
  if (!node || node.name.endsWith("Pr") || node.name === "del") return "";
  const part = (name: string): string => latexOf(child(node, name));
  const parts = (name: string): string[] => children(node, name).map(latexOf);
  const option = (name: string): string | undefined => setting(node, `${node.name}Pr`, name);
  const scripts = (): string => script("_", part("sub")) + script("^", part("sup"));
  switch (node.name) {
    case "t":
      return escaped(node.text);
    case "f":
      if (option("type") === "noBar") return `{${part("num")} \\atop ${part("den")}}`;
      return `\\frac{${part("num")}}{${part("den")}}`;
    case "sSub":
    case "sSup":
    case "sSubSup": {
      const base = part("e");
      return (base.length === 1 ? base : `{${base}}`) + scripts();
    }
    case "sPre":
      return `{}${scripts()}${part("e")}`;
    case "rad": {
      const degree = isOn(option("degHide")) ? "" : part("deg");
      return `\\sqrt${degree && `[${degree}]`}{${part("e")}}`;
    }
    case "nary": {
      const sign = option("chr") ?? "∫";
      return `${OPERATORS[sign] ?? sign}${scripts()} ${part("e")}`;
    }
    case "d":
      return (
        escaped(option("begChr") ?? "(") + parts("e").join(option("sepChr") ?? "|") + escaped(option("endChr") ?? ")")
      );
    case "func":
      return `${part("fName").replace(/^(?=(?:sin|cos|tan|cot|sec|csc|log|ln|exp|lim|max|min))/, "\\")} ${part("e")}`;
    case "limLow":
      return part("e") + script("_", part("lim"));
    case "limUpp":
      return part("e") + script("^", part("lim"));
    case "acc":
      return `\\${ACCENTS[option("chr") ?? ""] ?? "hat"}{${part("e")}}`;
    case "bar":
      return `\\${option("pos") === "top" ? "over" : "under"}line{${part("e")}}`;
    case "m":
      return `\\begin{matrix}${parts("mr").join(" \\\\ ")}\\end{matrix}`;
    case "mr":
      return parts("e").join(" & ");
    case "eqArr":
      return `\\begin{aligned}${parts("e").join(" \\\\ ")}\\end{aligned}`;
    default:
      return node.children.map(latexOf).join("");
  }
}
