import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const by = (how, amount, unit = "other") => ({ kind: "replace", answers: { difference: { how, amount, unit } } });

it.each([
  ["Rent goes up 10%", "rent = 1,250.00", "rent = 1,350.00", by("plus", 10, "%"), "rent = 1,375.00"],
  ["Cut the rent by 15%", "rent = 2,60", "rent = 2,45", by("minus", 15, "%"), "rent = 2,21"],
  ["Rent to 80% of what it is", "rent = 150", "rent = 37", by("times", 80, "%"), "rent = 120"],
  ["Double the rent", "rent = 1.500", "rent = 2.500", by("times", 2), "rent = 3.000"],
  ["Push the start back a week", "start: 7 April", "start: 8 April", by("minus", 1, "weeks"), "start: 14 April"],
  ["Start two days sooner", "start: 2026-04-09", "start: 2026-04-08", by("minus", 2, "days"), "start: 2026-04-07"],
  ["报名截止往后延两天", "- 报名截止：6月10日", "- 报名截止：6月12日", by("plus", 2, "days"), "- 报名截止：6月12日"],
  ["Make the notice four months", "notice = 3", "notice = 4", by("plus", 4), "notice = 4"],
  ["Wait two minutes more", "wait = 30", "wait = 150", by("plus", 2), "wait = 150"],
])("works out the number itself: %s", async (request, line, written, options, right) => {
  const file = (text) => `# Terms\n${text}`;
  expect((await draft(["a.txt", file(line)], request, [file(written)], options)).text).toBe(file(right));
});

it.each([
  ["a day that would fall in the next month", "start: 25 April", "start: 26 April", by("plus", 1, "weeks")],
  ["a number that follows from nothing", "start: 25 April", "start: 27 April", { kind: "replace" }],
])("makes no edit for %s", async (_, line, written, options) => {
  expect((await draft(["a.txt", line], "Start later", [written], options)).text).toBeUndefined();
});

it("works out each row that fits the request as well as the others", async () => {
  const rates = (alder, birch) => `kind,name,rate\nroom,Alder,${alder}\nroom,Birch,${birch}\ndesk,Elm,20`;
  const made = await draft(["a.csv", rates(120, 200)], "Rooms go up 10%", [rates(132, 210)], by("plus", 10, "%"));
  expect(made.text).toBe(rates(132, 220));
});
