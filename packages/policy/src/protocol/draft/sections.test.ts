import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const LIST = "# Trip\n\n## Kitchen\n- pot\n\n## Other\n- lamp";
const INI = "[mail]\nport = 25\n\n[web]\nport = 80";

it.each([
  ["a.md", LIST, "Gas goes under Kitchen", "- gas", "## Kitchen\n- pot"],
  ["a.ini", INI, "Mail needs a timeout of 9", "timeout = 9", "[mail]\nport = 25"],
])("adds a line to the section that the request names, in %s", async (path, known, request, line, section) => {
  const made = await draft([path, known], request, [`${known}\n${line}`, `${section}\n${line}`], { kind: "add" });
  expect(made).toMatchObject({ text: known.replace(section, `${section}\n${line}`), shown: [known, section] });
});

it.each([
  ["Gas goes under Other", `${LIST}\n- gas`],
  ["Add a section on gas, like Kitchen", `${LIST}\n## Gas`],
])("leaves an addition where it is: %s", async (request, written) => {
  expect(await draft(["a.md", LIST], request, [written], { kind: "add" })).toMatchObject({
    text: written,
    shown: [LIST],
  });
});

it.each([
  ["another list", "3. Start"],
  ["both lists", /\d\. Start/g],
])("puts a step in its own list, after it was added to %s", async (_, place) => {
  const known = "## Install\n1. Fetch\n2. Start\n\n## Upgrade\n1. Stop\n2. Fetch\n3. Start";
  const copy = known.replace(place, "3. Migrate\n$&");
  const { text } = await draft(["a.md", known], "Install: migrate after the fetch", [copy], {
    kind: "add",
    answers: { line: "## Upgrade > 2. Fetch" },
  });
  expect(text).toBe(known.replace("2. Start", "2. Migrate\n3. Start"));
});
