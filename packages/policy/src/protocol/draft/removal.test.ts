import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const BILLS = "who,state\nKim,open\nLee,open";
const [GONE, PAID] = ["who,state\nLee,open", "who,state\nKim,paid\nLee,open"];
const PLAN = "- 10:00 rafting\n- 13:00 lunch";

it.each([
  ["removes a row that must go", "delete", [GONE], GONE],
  ["removes it where the model gives no answer", undefined, [GONE], GONE],
  ["updates a row that must stay", "update", [GONE, "who,state\nKim,paid"], PAID],
  ["leaves it where nothing new is written in it", "update", [GONE, "who,state\nKim,open"], undefined],
])("%s", async (_, fate, copies, after) => {
  const { text } = await draft(["a.csv", BILLS], "Kim has paid", copies, { kind: "remove", answers: { fate } });
  expect(text).toBe(after);
});

it("removes a line that the copy has only marked", async () => {
  const copies = [PLAN.replace("rafting", "rafting (cancelled)")];
  const options = { kind: "remove", answers: { fate: "delete" } };
  expect((await draft(["a.md", PLAN], "The rafting is cancelled", copies, options)).text).toBe("- 13:00 lunch");
});

it("keeps the rest of a line from which some words go", async () => {
  const options = { kind: "remove", answers: { fate: "delete" } };
  expect((await draft(["a.txt", "Team: Kim, Lee"], "Lee has left", ["Team: Kim"], options)).text).toBe("Team: Kim");
});
