// Searches 1,000 Word files with code_search, first with no cache and then with it. Build first.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { createAgent, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { createDocx, documentReader } from "@keelson/tools-docs";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";

const DOCUMENTS = 1000;
const CLAUSES = 40;
/** The number of the one document that has the clause which is searched for. */
const SOUGHT = 617;
const WORDS =
  "계약 대금을 납품 기한은 검수 당사자는 통지 손해 보증 the supplier shall deliver invoice within days".split(" ");

let seed = 1;
function word(): string {
  seed = (seed * 48_271) % 2_147_483_647;
  return WORDS[seed % WORDS.length] ?? "";
}

async function contract(number: number): Promise<Uint8Array> {
  const clauses = Array.from(
    { length: CLAUSES },
    (_, at) => `## 제${at + 1}조\n\n${Array.from({ length: 50 }, word).join(" ")}`,
  );
  if (number === SOUGHT) clauses.push("천재지변으로 납품이 늦으면 지체 상금을 면제한다.");
  return (await createDocx(clauses.join("\n\n"))).data;
}

const outer = mkdtempSync(join(tmpdir(), "keelson-bench-"));
const [root, searchCache] = [join(outer, "contracts"), join(outer, "cache")];
const newAgent = () =>
  createAgent({
    model: scriptedModel([]),
    workspace: diskWorkspace(root),
    tools: fileTools({ documents: documentReader(), searchCache }),
  });

async function measure(agent: ReturnType<typeof newAgent>, query: string): Promise<{ clock: number; cpu: number }> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const text = textOf(await agent.callTool("code_search", { query }));
  const { user, system } = process.cpuUsage(before);
  if (!text.startsWith(`${SOUGHT}.docx`)) throw new Error(`The wrong document came first: ${text}`);
  return { clock: performance.now() - start, cpu: (user + system) / 1000 };
}

try {
  mkdirSync(root);
  for (let number = 0; number < DOCUMENTS; number++)
    writeFileSync(join(root, `${number}.docx`), await contract(number));
  await pause(100);
  const agent = newAgent();
  const first = await measure(agent, "납품 지체상금 면제");
  const second = await measure(agent, "천재지변 계약 손해");
  const fromDisk = await measure(newAgent(), "지체상금을 면제하는 계약");
  writeFileSync(join(root, "0.docx"), await contract(0));
  const changed = await measure(agent, "천재지변 납품");
  const searches = {
    First: first,
    Second: second,
    "Second, from the cache on disk": fromDisk,
    "After one file changed": changed,
  };
  console.table(
    Object.entries(searches).map(([search, { clock, cpu }]) => ({
      search,
      ms: Math.round(clock),
      "CPU ms": Math.round(cpu),
      "CPU share of the first": `1/${Math.floor(first.cpu / cpu)}`,
    })),
  );
} finally {
  rmSync(outer, { recursive: true });
}
