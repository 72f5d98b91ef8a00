import { damaged, tooLarge } from "../document-error.js";
import { LIMITS } from "../limits.js";
import type { Block, Note } from "../model/block.js";
import { type Flow, flow } from "../read/flow.js";
import type { Format } from "../read/runs.js";
import { tokensOf } from "./tokens.js";

const words = (list: string): Set<string> => new Set(list.split(" "));
/** Groups that hold no text of the document. So do those that start with `\*`, apart from a few. */
const UNSEEN = words(
  "fonttbl colortbl stylesheet info pict objdata fldinst nonshppict shprslt sp xe tc nonesttables listtable revtbl",
);
const SEEN = words("shpinst shppict annotation footnote");
const NOTES = new Map<string, Note["kind"]>([
  ["footnote", "footnote"],
  ["annotation", "comment"],
  ...["", "l", "r", "f"].flatMap((side) => (["header", "footer"] as const).map((kind) => [kind + side, kind] as const)),
]);
const CHARACTERS = new Map(
  Object.entries({
    tab: "\t",
    line: "\n",
    nestcell: "\t",
    emdash: "—",
    endash: "–",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
    emspace: " ",
    enspace: " ",
  }),
);
const SWITCHES = new Map<string, (isOn: boolean) => Format>([
  ["b", (bold) => ({ bold })],
  ["i", (italic) => ({ italic })],
  ["strike", (strike) => ({ strike })],
  ["striked", (strike) => ({ strike })],
  ["v", (hidden) => ({ hidden })],
  ["super", (isOn) => ({ script: isOn ? "super" : undefined })],
  ["sub", (isOn) => ({ script: isOn ? "sub" : undefined })],
  ["nosupersub", () => ({ script: undefined })],
  ["deleted", (isOn) => ({ change: isOn ? "deleted" : undefined })],
  ["revised", (isOn) => ({ change: isOn ? "inserted" : undefined })],
]);

/** What holds inside one pair of braces. */
interface Group {
  story: Flow;
  format: Format;
  paragraph: { isInTable?: boolean; heading?: number; level?: number; style?: number };
  /** Where its text goes, if not into the story. */
  aside?: "nowhere" | "marker" | "styles";
  /** The note that it is the whole of. */
  note?: Omit<Note, "blocks">;
}

export function readRtf(data: Buffer): Block[] {
  const body = flow();
  const notes: Note[] = [];
  const outer: Group[] = [];
  /** The heading level of each style, which is known by its name. */
  const headings = new Map<number | undefined, number>();
  let group: Group = { story: body, format: {}, paragraph: {} };
  let [marker, isOptional, footnotes] = ["", false, 0];
  let edges = [0];

  function endParagraph(): void {
    const { isInTable, level = 0, style, heading = headings.get(style) } = group.paragraph;
    const item = marker
      ? { level, marker: /[\p{L}\p{N}].|\d/u.test(marker.trim()) ? marker.trim() : undefined }
      : undefined;
    group.story.endParagraph({ isInTable, heading, item });
    marker = "";
  }

  function hear(word: string, value: number | undefined): void {
    const { story, paragraph } = group;
    const kind = NOTES.get(word);
    if (kind) {
      const label = kind === "footnote" ? String(++footnotes) : undefined;
      if (label) story.inline({ type: "note_ref", label });
      Object.assign(group, { story: flow(), format: {}, paragraph: {}, note: { type: "note", kind, label } });
    } else if (word === "listtext" || word === "pntext") group.aside = "marker";
    else if (word === "par" || word === "sect" || word === "nestrow") endParagraph();
    else if (word === "cell") story.endCell();
    else if (word === "row") story.endRow(edges);
    else if (word === "trowd") edges = [0];
    else if (word === "cellx") edges.push(value ?? 0);
    else if (word === "pard") group.paragraph = {};
    else if (word === "plain") group.format = {};
    else if (word === "intbl") group.paragraph = { ...paragraph, isInTable: true };
    else if (word === "ilvl") group.paragraph = { ...paragraph, level: value };
    else if (word === "outlinelevel" && value !== undefined && value >= 0 && value < 9)
      group.paragraph = { ...paragraph, heading: value + 1 };
    else if (CHARACTERS.has(word) && !group.aside) story.text(CHARACTERS.get(word) ?? "", group.format);
    else if (SWITCHES.has(word)) group.format = { ...group.format, ...SWITCHES.get(word)?.(value !== 0) };
  }

  for (const token of tokensOf(data)) {
    if (token === "{") {
      if (outer.push(group) > LIMITS.nesting) throw tooLarge(`it nests more than ${LIMITS.nesting} levels deep`);
      group = { ...group, note: undefined };
    } else if (token === "}") {
      const blocks = group.note ? group.story.finish() : [];
      if (group.note && blocks.length > 0) notes.push({ ...group.note, blocks });
      group = outer.pop() ?? group;
      if (outer.length === 0)
        return [...body.finish(), ...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
    } else if ("text" in token) {
      const level = group.aside === "styles" ? /^heading (\d)/i.exec(token.text)?.[1] : undefined;
      if (level) headings.set(group.paragraph.style, Number(level));
      if (group.aside === "marker") marker += token.text;
      else if (!group.aside) group.story.text(token.text, group.format);
    } else {
      const { word, value } = token;
      if (word === "pict" && !group.aside) group.story.inline({ type: "image", alt: "" });
      if (word === "stylesheet") group.aside = "styles";
      else if (UNSEEN.has(word) || (isOptional && !SEEN.has(word))) group.aside = "nowhere";
      else if (word === "s") group.paragraph = { ...group.paragraph, style: value };
      else if (!group.aside) hear(word, value);
      isOptional = word === "*";
    }
  }
  throw damaged("it is cut off");
}
