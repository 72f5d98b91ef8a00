import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Access, type Answer, type AskRequest, createAgent, defineTool, type Extension } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { afterAll, vi } from "vitest";
import { z } from "zod";

const FILES = [
  ..."src/a.ts src/(auth)/page.ts .env .env.example secrets/db.txt config/keys/k.txt config/server.pem".split(" "),
  ...[".git/config", "문서/보고서 1.txt", "../app-old/notes.txt", "../outside/data.txt"],
];

/** A call that only declares. Nothing that it names is ever opened or run. */
export interface Declared extends Access {
  name?: string;
  readOnly?: boolean;
  undeclared?: boolean;
}

/** A project with secrets, links and neighbours, and a way to hear the verdict on a call in it. */
export function sampleProject() {
  const parent = realpathSync.native(mkdtempSync(join(tmpdir(), "keelson-permissions-")));
  const root = join(parent, "app");
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, join(parent, "home"));
  afterAll(() => rmSync(parent, { recursive: true }));
  for (const file of FILES) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), "needle\n");
  }
  symlinkSync(join(parent, "outside"), join(root, "src/out"), "junction");
  symlinkSync(join(root, "secrets"), join(root, "public"), "junction");
  const workspace = diskWorkspace(root);

  async function attempt(extension: Extension, call: Declared, answer: Answer = { decision: "no" }) {
    const { name = "probe", readOnly, undeclared, ...access } = call;
    const asked: AskRequest[] = [];
    const declaration = undeclared ? {} : { access: () => access };
    const tool = defineTool({
      name,
      description: "",
      input: z.object({}),
      readOnly,
      ...declaration,
      execute: () => "ran",
    });
    const ask = async (request: AskRequest): Promise<Answer> => {
      asked.push(request);
      return answer;
    };
    const agent = createAgent({ model: scriptedModel([]), tools: [tool], extensions: [extension], workspace, ask });
    const result = await agent.callTool(name, {});
    const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (text.includes("could not check it")) throw new Error(text);
    return { verdict: asked.length > 0 ? "ask" : result.isError ? "deny" : "allow", text, asked };
  }

  const verdict = async (extension: Extension, call: Declared) => (await attempt(extension, call)).verdict;
  return { root, outside: join(parent, "outside").replaceAll("\\", "/"), workspace, attempt, verdict };
}
