import type { MessageEntry } from "@keelson/core";
import { z } from "zod";
import { filesWrittenBy, runsSomething } from "./commands.js";

/** A subagent's deeds are stored in its parent's log, so a field may be added but never changed. */
export const deedSchema = z.object({
  name: z.string(),
  failed: z.boolean(),
  /** The files that it changed or, if it failed, meant to. */
  targets: z.array(z.string()),
  /** The new ones among them, or those that it made inside a target folder. */
  created: z.array(z.string()),
  diff: z.string().optional(),
  checked: z.array(z.enum(["diff", "build", "test"])),
  /** It ran a program to its end, and not just one that lists or shows files. */
  ranProgram: z.boolean(),
});

/** What one call did to the workspace: all that a gate needs of it. */
export type Deed = z.infer<typeof deedSchema>;

/** One spelling for `./src\a.ts` and `src/a.ts`. */
export const plainPath = (path: string): string =>
  path
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+(?=.)/, "");

export function deedOf(name: string, failed: boolean, outcome: Pick<MessageEntry, "access" | "details">): Deed {
  const { access, details: { created = [], diff, checked = [], exitCode } = {} } = outcome;
  const { writes = [], commands = [] } = access ?? {};
  // A tool that declares nothing is known by what it says it made.
  const targets = access ? [...writes, ...(failed ? [] : commands.flatMap(filesWrittenBy))] : created;
  const ranProgram = exitCode !== undefined && (commands.length === 0 || commands.some(runsSomething));
  return { name, failed, targets: targets.map(plainPath), created: created.map(plainPath), diff, checked, ranProgram };
}

export const writtenBy = ({ failed, targets }: Deed): string[] => (failed ? [] : targets);

export const changesFiles = (deed: Deed): boolean => writtenBy(deed).length > 0;
