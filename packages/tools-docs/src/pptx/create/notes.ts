import { createLike, ensureChild } from "../../ooxml/dom.js";
import { addLink, linksFrom, setLinkId } from "../../ooxml/links.js";
import { type Markup, xml } from "../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../ooxml/package.js";
import { THEMES } from "../../theme/themes.js";
import { inheritedText, plainParagraph, RECTANGLE, SLIDE_PREFIXES, shape, shapeTree, transform } from "./shapes.js";
import { themePart } from "./theme-part.js";

const PICTURE = { id: 2, name: "Slide image", slot: { type: "sldImg", idx: "2" } };
const NOTES = { id: 3, name: "Notes", slot: { type: "body", idx: "1" } };

export async function addNotes(file: OfficePackage, slide: string, notes: string): Promise<void> {
  const master = (await linksFrom(file, file.main, "notesMaster"))[0]?.target ?? (await addNotesMaster(file));
  const part = file.freeName("ppt/notesSlides/notesSlide1.xml");
  const tree = shapeTree([
    shape(PICTURE),
    shape({ ...NOTES, text: inheritedText(notes.split("\n").map(plainParagraph)) }),
  ]);
  file.write(
    part,
    xml`<p:notes${SLIDE_PREFIXES}><p:cSld>${tree}</p:cSld></p:notes>`,
    officeType("presentationml.notesSlide"),
  );
  await addLink(file, part, "notesMaster", master);
  await addLink(file, part, "slide", slide);
  await addLink(file, slide, "notesSlide", part);
}

/**
 * As PowerPoint writes one: listed right after the slide masters, and with a theme part of its own. pptxgenjs warns
 * against that place, but its master shares the slides' theme, and any other place fails the schema.
 */
async function addNotesMaster(file: OfficePackage): Promise<string> {
  const part = file.freeName("ppt/notesMasters/notesMaster1.xml");
  const at = (y: number, height: number): Markup => xml`${transform({ x: 54, y, width: 432, height })}${RECTANGLE}`;
  const tree = shapeTree([
    shape({ ...PICTURE, form: at(60, 243) }),
    shape({ ...NOTES, form: at(330, 330), text: inheritedText(plainParagraph("")) }),
  ]);
  const accents = [1, 2, 3, 4, 5, 6].map((number) => xml` accent${number}="accent${number}"`);
  const master = xml`<p:notesMaster${SLIDE_PREFIXES}>
    <p:cSld>${tree}</p:cSld>
    <p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2"${accents} hlink="hlink" folHlink="folHlink"/>
    <p:notesStyle><a:lvl1pPr><a:defRPr sz="1200"/></a:lvl1pPr></p:notesStyle>
  </p:notesMaster>`;
  file.write(part, master, officeType("presentationml.notesMaster"));

  const theme = file.freeName("ppt/theme/theme1.xml");
  file.write(theme, themePart(THEMES.modern, "en-US"), officeType("theme"));
  await addLink(file, part, "theme", theme);
  const list = ensureChild(await file.edit(file.main), "notesMasterIdLst", ["sldMasterIdLst"]);
  const entry = createLike(list, "notesMasterId");
  list.appendChild(entry);
  setLinkId(entry, await addLink(file, file.main, "notesMaster", part));
  return part;
}
