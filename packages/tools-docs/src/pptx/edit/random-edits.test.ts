import fc from "fast-check";
import { expect, it } from "vitest";
import { createPptx, editDocument } from "../../library.js";
import { changedParts } from "../../testing/parts.fixture.js";
import { slidesRead } from "../../testing/read-back.fixture.js";
import { ooxmlProblems, packageProblems } from "../../testing/validate.fixture.js";

const BODIES = ["- a\n- b\n\nNotes: n", "::: chart bar\nk,v\nx,1\n:::", "| h | i |\n|---|---|\n| 1 | 2 |"];
const { data: DECK } = await createPptx(BODIES.map((body, at) => `## S${at}\n\n${body}`).join("\n\n"));

const STEPS = fc.array(fc.tuple(fc.constantFrom("insert", "delete", "move", "copy", "fill"), fc.nat(20), fc.nat(20)), {
  minLength: 3,
  maxLength: 8,
});

/** The edits for some steps, and the slides that they should leave, each as its title and the number of its body. */
function planned(steps) {
  const slides = BODIES.map((_, at) => ({ title: `S${at}`, body: at }));
  const edits = steps.flatMap(([op, first, second]) => {
    const [from, to] = [first % slides.length, second % slides.length];
    const [at, other] = [`slide ${from + 1}`, `slide ${to + 1}`];
    if (op === "fill") {
      const rows = [
        ["k", "v", "w"],
        ["y", first, second],
      ];
      return [
        { op: "insert", after: at, markdown: "- c" },
        { op: "set", at: `${at} chart`, rows },
        { op: "set", at: `${at} table`, rows },
      ][slides[from].body];
    }
    if (op === "insert") slides.splice(from, 0, { title: `N${second}`, body: second % 3 });
    if (op === "insert") return { op, before: at, markdown: `## N${second}\n\n${BODIES[second % 3]}` };
    if (op === "copy") slides.splice(from, 0, slides[from]);
    else if (op === "delete" ? slides.length === 1 : from === to) return [];
    else if (op === "delete") slides.splice(from, 1);
    else slides.splice(to + Number(to < from), 0, ...slides.splice(from, 1));
    return op === "move" ? { op, at, after: other } : { op, at };
  });
  return {
    edits: [{ op: "set", at: "slide 1 notes", value: "m" }, ...edits],
    titles: slides.map(({ title }) => title),
  };
}

it("random edits give the planned slides in a sound file, and leave the masters and layouts their bytes", async () => {
  const holds = async (steps) => {
    const { edits, titles } = planned(steps);
    const { data } = await editDocument(DECK, edits);
    expect((await slidesRead(data)).map(({ title }) => title)).toEqual(titles);
    expect([
      await packageProblems(data),
      changedParts(DECK, data).filter((name) => /Master|Layout|theme/.test(name)),
    ]).toEqual([[], []]);
  };
  await fc.assert(fc.asyncProperty(STEPS, holds), { seed: 18, numRuns: 12 });
});

it("they leave valid OOXML", async () => {
  const { edits } = planned(fc.sample(STEPS, { seed: 7, numRuns: 5 }).flat());
  expect(await ooxmlProblems((await editDocument(DECK, edits)).data, "pptx")).toEqual([]);
});
