import { defineTool, type Tool } from "@keelson/core";
import { split } from "shlex";
import { z } from "zod";
import type { ShellOptions } from "../options.js";
import { clip } from "../process/output.js";
import { runCommand, workingFolder } from "../process/run.js";
import { declareCommand, quote } from "../process/shell.js";

const READING = new Set(["status", "diff", "log", "show", "blame", "shortlog", "ls-files", "rev-parse", "describe"]);
const LISTING = /^(branch( -[arv]+| --list| --show-current)*|tag( -l| --list)?|remote( -v)?|(stash|worktree) list)$/;
/** These have a reading command write a file or start a program. git takes any unambiguous start of an option. */
const SIDE_EFFECT = /^--(ou|ext|textc)/;
const SHELL_SYNTAX = /[|&;<>`]|\$\(/;

/** Bare, these would print advice for people, or the whole history. */
const BRIEF: Record<string, string[]> = {
  status: ["status", "--short", "--branch"],
  log: ["log", "--oneline", "-n", "20"],
};

function wordsOf(args: string): string[] {
  if (SHELL_SYNTAX.test(args.replace(/'[^']*'|"(\\.|[^"\\])*"/gs, ""))) {
    throw new Error(
      "args is one git command, with no pipe, redirection or &&. Make one call for each, or use process.",
    );
  }
  const words = split(args.trim().replace(/^git(\s+|$)/, ""));
  if (words.length === 0) throw new Error('args is empty. Give a git command, such as "status".');
  return (words.length === 1 && BRIEF[words.join()]) || words;
}

const isReading = (words: string[]): boolean =>
  (READING.has(words[0] ?? "") && !words.some((word) => SIDE_EFFECT.test(word))) || LISTING.test(words.join(" "));

export function gitTool(options: ShellOptions): Tool {
  const commandFor = (args: string): string =>
    ["git", ...wordsOf(args).map((word) => quote(word, options.shell))].join(" ");
  return defineTool({
    name: "git_tool",
    description: "Run one git command.",
    input: z.object({
      args: z.string().describe('Such as: status, diff HEAD, log, add a.ts, commit -m "Fix"'),
      cwd: z.string().optional(),
    }),
    readOnly: { when: ({ args }) => isReading(wordsOf(args)) },
    access: ({ args, cwd }) => declareCommand(commandFor(args), cwd, options.shell),
    async execute({ args, cwd }, context) {
      const folder = await workingFolder(context.workspace, cwd || undefined);
      const { output, exitCode, status } = await runCommand(commandFor(args), folder, context, options);
      const isDiff = wordsOf(args)[0] === "diff";
      const silence = isDiff ? "No differences. New files show in status, and staged ones in diff --staged." : "Done.";
      const shown = clip(output, options.maxOutputChars);
      return {
        content: exitCode === 0 ? shown || silence : `${status}.\n${shown}`.trimEnd(),
        isError: exitCode !== 0,
        details: { summary: status, exitCode, checked: isDiff ? ["diff"] : undefined },
      };
    },
  });
}
