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
