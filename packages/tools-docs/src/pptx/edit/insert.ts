import { allowOnly, oneOf, refusal, side } from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import type { Document } from "../../model/document.js";
import type { Element } from "../../ooxml/dom.js";
import { documentOf } from "../../report/report.js";
import { type Beside, type ListedSlide, slidesIn } from "../slide-list.js";
import { bodiesOf, locate, type Spot, type Target, textOf } from "./address.js";
import { type EditedDeck, touch } from "./deck.js";
import { insertParagraphs, isTitle } from "./paragraphs.js";
import { insertSlides } from "./slides.js";
import { COLUMNS, insertLines, ROWS } from "./tables.js";
import { levelOf, paragraphsOf } from "./text.js";
import { totalRow } from "./totals.js";

type Side = Beside["field"];

/** The place before or after the slides that an address names, or the one that its shape is on. */
export async function besideSlide({ file }: EditedDeck, target: Target, field: Side): Promise<Beside> {
  const slides =
    target.kind === "slides" ? target.slides : (await slidesIn(file)).filter(({ part }) => part === target.slide);
  return { field, slide: slides.at(field === "after" ? -1 : 0) as ListedSlide };
}

/** The paragraph that new ones go beside. For a whole shape or slide, that is its first or its last main one. */
async function anchorFor(deck: EditedDeck, target: Target, field: Side): Promise<[Spot, Element, Side]> {
  if (target.kind === "paragraph" && !isTitle(target.paragraph)) return [target, target.paragraph, field];
  const { part } = (await besideSlide(deck, target, field)).slide;
  const isInShape = target.kind === "text" && !paragraphsOf(target.shape).some(isTitle);
  const [shape, other] = isInShape ? [target.shape] : bodiesOf(await deck.file.read(part));
  if (!shape || other || !["slides", "text", "paragraph"].includes(target.kind)) {
    throw refusal(
      field,
      'give the words of the bullet to put these beside. For a new slide, begin markdown with "## Title".',
    );
  }
  // Under the title is before the first bullet.
  const from = isInShape || target.kind === "slides" ? field : "before";
  const all = paragraphsOf(shape);
  const top = Math.min(...all.filter(textOf).map(levelOf));
  const main = all.filter((paragraph) => textOf(paragraph) && levelOf(paragraph) === top);
  return [isInShape ? target : { slide: part, part }, (main.at(from === "after" ? -1 : 0) ?? all[0]) as Element, from];
}

const makesSlides = ({ title, blocks }: Document): boolean =>
  title !== undefined || blocks.some(({ type }) => type === "heading" || type === "divider");

export async function insert(deck: EditedDeck, edit: EditOf<"insert">): Promise<string> {
  const what = oneOf(edit, "markdown", "rows", "columns");
  allowOnly(edit, "after", "before", what);
  const document = what === "markdown" ? documentOf(edit.markdown ?? "") : undefined;
  if (document && (await slidesIn(deck.file)).length === 0) return insertSlides(deck, undefined, document);
  const { field, at } = side(edit);
  const target = await locate(deck.file, at, field);
  if (document && makesSlides(document)) return insertSlides(deck, await besideSlide(deck, target, field), document);
  if (document) return insertParagraphs(deck, ...(await anchorFor(deck, target, field)), document);

  if (target.kind !== "table")
    throw refusal(field, 'give a table\'s row or column, such as "slide 3 table row 2", or words in it.');
  const direction = what === "rows" ? ROWS : COLUMNS;
  const named = what === "rows" ? target.row : (target.column ?? target.words);
  const end = direction.lines(target.table).length - Number(what === "rows" && totalRow(target.table) !== undefined);
  const edge = field === "after" ? end : 0;
  const place = named === undefined ? edge : named + Number(field === "after");
  await touch(deck, target);
  return insertLines(target.table, direction, place, edit.rows ?? edit.columns ?? []);
}
