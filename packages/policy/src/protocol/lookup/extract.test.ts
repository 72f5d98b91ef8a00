import { defineTool, textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { call, steered } from "../../steering.fixture.js";

const sql = defineTool({
  name: "sql",
  description: "",
  input: z.object({ path: z.string(), query: z.string() }),
  access: ({ path }) => ({ reads: [path] }),
  readOnly: true,
  execute: ({ query }) =>
    query.includes("WHERE \"fee\" = 'open'")
      ? "1 row\nname\tfee\nKim\topen"
      : "2 rows\nname\tfee\nKim\topen\nLee\tpaid",
});

it.each([
  ["only the rows that it asks for", "From a.csv, put those whose fee is open in out.txt", "all", false],
  ["only the rows that it describes", "From a.csv, put those who still owe the fee in out.txt", "some", false],
  ["all rows, where the model has made up the condition", "From a.csv, put each name and fee in out.txt", "all", true],
])("shows a request for a new file %s", async (_, prompt, rows, showsLee) => {
  const lookup = { find: "count", where: [{ column: "fee", is: "=", value: "open" }] };
  const agent = steered(
    [call("file_write", { path: "out.txt", content: ["Kim"] }), call("finish", { answer: "Done." })],
    {
      files: { "a.csv": "name,fee\nKim,open\nLee,paid" },
      model: { id: "ollama/qwen3:1.7b", answers: { intent: "change", kind: "create", lookup, rows } },
      moreTools: [sql],
    },
  );
  await agent.run(prompt);
  const shown = agent.model.requests[0].messages.map(textOf).join("\n");
  expect([shown.includes("Kim"), shown.includes("Lee")]).toEqual([true, showsLee]);
});
