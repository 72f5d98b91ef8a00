import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Finding, type Hearing, judgeAction } from "./finding.js";
import { restrictHost } from "./hosts.js";
import { expandHome } from "./path-pattern.js";
import type { Leave, PathJudge } from "./paths.js";
import { concerns, type Rule } from "./rule.js";
import { catches, covers, exactRule, mightCatch, spell } from "./shell/command-pattern.js";
import { MAX_MATCHES, pathsOf } from "./shell/files.js";
import { descentOf } from "./shell/folders.js";
import { filesNamed, hostsNamed } from "./shell/operands.js";
import { type Command, type Mention, readScript } from "./shell/script.js";
import { isKnown, programOf, type Word } from "./shell/words.js";
import { piecesOf } from "./wildcard.js";

/** The shell's own words that do nothing by themselves. Where `cd` leads is judged as a path. */
const INERT = /^((cd|pushd)( |$)|(popd|pwd|true|false|wait|:|exit( \d+)?|set( -[eux]+| -[eux]*o pipefail)+)$)/;
const QUOTED_CHARS = 120;

const running = (text: string): string => {
  const characters = Array.from(text.slice(0, 2 * QUOTED_CHARS + 2));
  return `Running \`${characters.slice(0, QUOTED_CHARS).join("")}${characters.length > QUOTED_CHARS ? "…" : ""}\``;
};
const doubt = (text: string, why: string): Finding => ({
  verdict: "ask",
  reason: `${running(text)} needs approval, since ${why}.`,
});

interface CommandLine {
  line: string;
  /** It starts in one of these. */
  folders: readonly string[];
  /** cmd.exe or PowerShell runs it. */
  isWindows: boolean;
}

/** A line, with what it was found to do. */
export interface JudgedLine {
  line: string;
  findings: Finding[];
  /** `undefined` among them is only known at run time. */
  hosts: (string | undefined)[];
  /** It runs no program but git. */
  isGit: boolean;
}

/** Judges every command, redirection, path and host in a line. */
export async function judgeCommandLine(
  { line, folders, isWindows }: CommandLine,
  paths: PathJudge | undefined,
  hearing: Hearing,
): Promise<JudgedLine> {
  const rules = hearing.rules.filter((rule) => concerns(rule, "command"));
  const allowing = rules.filter(({ effect }) => effect === "allow");
  const restricting = rules.filter(({ effect }) => effect !== "allow");
  const whole = line.trim();
  // A rule with no wildcard may spell a whole line, and then allows each part of it.
  const verbatim = allowing.filter(({ pattern }) => piecesOf(pattern).length === 1 && piecesOf(pattern)[0] === whole);
  const unrestrained = hearing.mode === "bypass" || hearing.toolAllowed || verbatim.length > 0;
  const { commands, mentions, doubts } = await readScript(line, folders, isWindows);

  const findings: Finding[] = [];
  const onWhole = restricting.filter(({ pattern }) => covers(pattern, whole));
  if (onWhole.length > 0 || hearing.mode === "plan")
    findings.push(...judgeAction(running(whole), onWhole, undefined, hearing));
  if (verbatim.length === 0) findings.push(...doubts.map((why) => doubt(whole, why)));

  async function judgeMention(mention: Mention, permits: readonly Rule[], ordinary: boolean): Promise<void> {
    const { word, use } = mention;
    const leave: Leave = { ordinary, named: permits.some((rule) => spellsOut(rule, word.text)) };
    const found = pathsOf(mention);
    if (found.length > MAX_MATCHES) findings.push(doubt(whole, `${word.text} matches over ${MAX_MATCHES} files`));
    for (const path of found.slice(0, MAX_MATCHES)) {
      // `process.env` and `item.key` are more often things to search for than files.
      const unlikely = use === "maybe" && !basename(path).startsWith(".") && !existsSync(path);
      findings.push(...((await paths?.judge(path, use === "write" ? use : "read", { ...leave, unlikely })) ?? []));
    }
  }

  for (const command of commands) {
    const spelling = spell(command);
    const text = spelling || command.words.map((word) => word.text).join(" ");
    const permits = [...verbatim, ...allowing.filter(({ pattern }) => covers(pattern, spelling))];
    const caught = restricting.filter(({ pattern }) => catches(pattern, command));
    const files = filesNamed(command);
    const hasUnknown = files.some(({ word }) => !isKnown(word));
    const isInert = spelling === "" || (INERT.test(spelling) && command.words.every(isKnown));
    if (caught.length > 0 || !isInert) {
      findings.push(
        ...judgeAction(running(text), [...caught, ...permits], hasUnknown ? undefined : exactRule(spelling), hearing),
      );
    }
    const risked = restricting.find(({ pattern }) => mightCatch(pattern, command));
    if (risked) findings.push(doubt(text, `it could turn out to match the rule ${risked.text}`));
    else if (hasUnknown && !unrestrained && permits.length > 0 && !permits.some(({ pattern }) => pattern === "*")) {
      findings.push(doubt(text, "its arguments are only known when it runs"));
    }
    for (const file of files) await judgeMention(file, permits, true);
    findings.push(...judgeHosts(command, text, hearing));
    const descent = descentOf(command, commands);
    if (!descent || !paths) continue;
    // The place that a copy goes to is not gone through, and neither is that of a move.
    const sources = files.filter(({ word, use }) =>
      descent.use === "write" ? !isMoveTarget(word, command) : use !== "write",
    );
    for (const folder of new Set([
      ...sources.flatMap(pathsOf).slice(0, MAX_MATCHES),
      ...(descent.fromHere ? command.folders : []),
    ])) {
      findings.push(...(await paths.judgeContents(folder, descent)));
    }
  }

  for (const mention of mentions) {
    const { word, use } = mention;
    const socket = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(word.text)?.[1];
    if (socket) findings.push(...restrictHost(socket, hearing));
    if (!isKnown(word) && use !== "maybe" && verbatim.length === 0) {
      findings.push(doubt(whole, `the file ${word.text} is only known when it runs`));
    }
    await judgeMention(mention, verbatim, unrestrained);
  }
  const isGit =
    mentions.every(({ use }) => use !== "read") &&
    commands.every((command) => /^(git|echo)$/.test(programOf(command.words[0])) || INERT.test(spell(command)));
  return { line, findings, hosts: commands.flatMap(hostsNamed), isGit };
}

const isMoveTarget = (word: Word, { words }: Command): boolean =>
  word === words.at(-1) && words.slice(0, 2).some(({ text }) => /^(mv|move)$/.test(text));

/** `process(cat /etc/hosts)` is the user's own rule for that path. `process(cat *)` is not. */
const spellsOut = ({ layer, pattern = "" }: Rule, path: string): boolean =>
  layer !== "project" && !path.includes("*") && pattern.split(/[\s<>"']+/).some((part) => expandHome(part) === path);

function judgeHosts(command: Command, text: string, hearing: Hearing): Finding[] {
  return hostsNamed(command).flatMap((host) => {
    if (host !== undefined) return restrictHost(host, hearing);
    if (!hearing.allowedHosts) return [];
    return { verdict: "deny", reason: `${running(text)} is not possible on this closed network. Spell out the host.` };
  });
}
