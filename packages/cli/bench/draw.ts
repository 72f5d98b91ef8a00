// Shows that drawing an event costs the same after 100 rows and after 10,000.
import { type AgentEvent, createAgent, defineTool } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { Screen } from "../src/terminal/screen/screen.js";
import { Transcript } from "../src/terminal/transcript/transcript.js";

const ROUNDS = 200;
/** The rows that one run adds: the prompt, the thinking, the merged reads, the edit, the reply and the ending. */
const ROWS_IN_RUN = 6;
const DIFF = "--- a/cart.ts\n+++ b/cart.ts\n@@ -1,2 +1,2 @@\n let sum = 0;\n-sum += price;\n+sum += price * quantity;";
const REPLY =
  "**합계**가 이제 수량을 곱합니다.\n\n- One change\n- No new tests\n\n```ts\nsum += price * quantity;\n```";

/** The events of a real run. */
async function record(): Promise<AgentEvent[]> {
  const input = { type: "object" };
  const tools = [
    defineTool({
      name: "file_read",
      description: "Reads.",
      input,
      access: () => ({ reads: ["."] }),
      execute: () => "",
    }),
    defineTool({
      name: "file_edit",
      description: "Edits.",
      input,
      execute: () => ({ content: "", details: { diff: DIFF } }),
    }),
  ];
  const calls = ["file_read", "file_read", "file_edit"].map((name) => ({ name, input: { path: "cart.ts" } }));
  const model = scriptedModel([{ reasoning: "The total ignores the quantity.", calls }, REPLY]);
  const events: AgentEvent[] = [];
  for await (const event of createAgent({ model, tools }).run("Fix the total.")) events.push(event);
  return events;
}

/** A transcript that holds `rows` rows, as a function that plays one more run on it with a frame for each event. */
function filled(rows: number, events: AgentEvent[]): () => { microseconds: number; bytes: number } {
  let bytes = 0;
  const screen = new Screen({ columns: 100, rows: 40, write: (data) => (bytes += Buffer.byteLength(data)) });
  const transcript = new Transcript(screen, process.cwd(), "balanced");
  screen.show((width, height) => transcript.live(width, height, "*"));
  for (let added = 0; added < rows; added += ROWS_IN_RUN) {
    for (const event of events) transcript.onEvent(event);
    screen.draw();
  }
  return () => {
    bytes = 0;
    const start = performance.now();
    for (const event of events) {
      transcript.onEvent(event);
      screen.draw();
    }
    return { microseconds: ((performance.now() - start) * 1000) / events.length, bytes: bytes / events.length };
  };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

const events = await record();
const long = filled(10_000, events);
// The short one is made anew so that it stays short. They take turns to go first, since the order has its own effect.
const rounds = Array.from({ length: ROUNDS }, (_, round) => {
  const brief = filled(100, events);
  return round % 2 === 0 ? { "100": brief(), "10,000": long() } : { "10,000": long(), "100": brief() };
});
const middle = (rows: "100" | "10,000", key: "microseconds" | "bytes"): number =>
  median(rounds.map((round) => round[rows][key]));
console.table(
  (["100", "10,000"] as const).map((rows) => ({
    "rows before": rows,
    "µs an event": Math.round(middle(rows, "microseconds")),
    "bytes an event": Math.round(middle(rows, "bytes")),
    "time ÷ first": (middle(rows, "microseconds") / middle("100", "microseconds")).toFixed(2),
  })),
);
