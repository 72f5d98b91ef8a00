// Turns a command line into the flat list of what it would do.
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Node } from "web-tree-sitter";
import { bashParser, hidesCode, Unreadable } from "./parser.js";
import { asBash, readsAlike } from "./windows.js";
import { isKnown, programOf, type Word, wordsOf } from "./words.js";
import { unwrap } from "./wrappers.js";

/** The folders that the shell may be in at some point. There are several after a `cd` that may have failed. */
type Folders = readonly string[];

export interface Command {
  /** Such as `CI=1`, before the program. A command may be assignments alone. */
  assignments: Word[];
  words: Word[];
  folders: Folders;
  /** It runs commands that are listed after it. A transparent wrapper needs no permit of its own. */
  wrapper?: "transparent" | "opaque";
}

/** A word outside any command that names a file, or may: a redirection's target, or an item of a `for`. */
export interface Mention {
  word: Word;
  use: "read" | "write" | "maybe";
  folders: Folders;
}

export interface Script {
  commands: Command[];
  mentions: Mention[];
  /** Why the lists may be incomplete. */
  doubts: string[];
}

const MAX_LENGTH = 200_000;
const MAX_DEPTH = 200;
const MAX_FOLDERS = 64;
const ASSIGNMENT = /^[A-Za-z_]\w*\+?=/;
const SUBSHELLS = new Set(["subshell", "command_substitution", "process_substitution"]);

export async function readScript(line: string, start: Folders, isWindows: boolean): Promise<Script> {
  const script: Script = { commands: [], mentions: [], doubts: [] };
  const parse = await bashParser();
  /** Every folder that the current shell may have entered so far. */
  let entered = new Set(start);
  let depth = 0;

  /** Records a doubt and goes on, so that the rest of the line is still judged. */
  function attempt<Value>(step: () => Value): Value | undefined {
    try {
      if (++depth > MAX_DEPTH) throw new Unreadable("it is nested too deeply");
      return step();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      script.doubts.push(error.message);
      return undefined;
    } finally {
      depth--;
    }
  }

  function read(text: string, folders: Folders, forWindows = false): void {
    if (forWindows && !readsAlike(text))
      script.doubts.push("it has syntax of cmd.exe or PowerShell that cannot be judged");
    parse(forWindows ? asBash(text) : text, (root) => visit(root, folders));
  }

  /** Returns where the shell is if the node succeeds. */
  const visit = (node: Node, folders: Folders): Folders => attempt(() => enter(node, folders)) ?? folders;

  function enter(node: Node, folders: Folders): Folders {
    if (hidesCode(node)) script.doubts.push("part of it could not be parsed");
    const children = node.namedChildren;
    if (node.type === "list" && node.children.some(({ type }) => type === "&&")) {
      return children.reduce((current, child) => visit(child, current), folders);
    }
    if (node.type === "redirected_statement") {
      const body = node.childForFieldName("body");
      const after = body ? visit(body, folders) : folders;
      // The tree hangs the redirection of `cd a && b > c` on the whole list, though it belongs to `b`.
      for (const child of children) if (child.id !== body?.id) visit(child, body?.type === "list" ? after : folders);
      return after;
    }
    const isSubshell = SUBSHELLS.has(node.type);
    const outer = entered;
    if (isSubshell) entered = new Set(folders);
    const known = entered.size;
    for (const child of children) visit(child, [...new Set([...folders, ...[...entered].slice(known)])]);
    const reached = [...new Set([...folders, ...[...entered].slice(known)])];
    entered = outer;
    return record(node, folders) ?? (isSubshell ? folders : reached);
  }

  function record(node: Node, folders: Folders): Folders | undefined {
    const mention = (nodes: Node[], use: Mention["use"]): void => {
      script.mentions.push(...nodes.flatMap(wordsOf).map((word) => ({ word, use, folders })));
    };
    if (node.type === "command") return run(commandWords(node), folders);
    if (node.type === "for_statement") mention(node.childrenForFieldName("value"), "maybe");
    if (node.type === "variable_assignment" && node.parent?.type !== "command") run([assignmentOf(node)], folders);
    if (node.type === "file_redirect") {
      const [target] = node.childrenForFieldName("destination");
      const operator = node.children.find(({ isNamed }) => !isNamed)?.type ?? ">";
      const isDescriptor = operator.endsWith("&") && target?.type === "number";
      if (target && !isDescriptor) mention([target], operator === "<" ? "read" : "write");
    }
    return undefined;
  }

  function run(all: Word[], folders: Folders): Folders | undefined {
    const found = all.findIndex(({ text }) => !ASSIGNMENT.test(text));
    const split = found < 0 ? all.length : found;
    const command: Command = { assignments: all.slice(0, split), words: all.slice(split), folders };
    script.commands.push(command);
    const [program, ...operands] = command.words;
    if (program && (!isKnown(program) || program.glob)) throw new Unreadable("its program is only known when it runs");
    if (/^(cd|pushd)$/.test(programOf(program))) return changeFolder(operands, folders);

    const wrapped = unwrap(command.words);
    if (!wrapped || wrapped.commands?.length === 0) return undefined;
    command.wrapper = wrapped.transparent ? "transparent" : "opaque";
    for (const inner of wrapped.commands ?? []) attempt(() => run(inner, folders));
    if (wrapped.line) read(wrapped.line, folders, wrapped.isWindows);
    return undefined;
  }

  function changeFolder(operands: Word[], folders: Folders): Folders {
    const target = operands.find(({ text }) => !/^-[LPe-]$/.test(text)) ?? { text: homedir() };
    if (target.text === "-" || !isKnown(target)) return [...entered];
    script.mentions.push({ word: target, use: "read", folders });
    const next = [...new Set(folders.map((folder) => resolve(folder, target.text)))];
    if (entered.size + next.length > MAX_FOLDERS) throw new Unreadable("it changes folder too often");
    for (const folder of next) entered.add(folder);
    return next;
  }

  if (line.length > MAX_LENGTH) script.doubts.push(`it is longer than ${MAX_LENGTH} characters`);
  else attempt(() => read(line, start, isWindows));
  return script;
}

function assignmentOf(node: Node): Word {
  const name = `${node.childForFieldName("name")?.text.replace(/\[.*/s, "")}=`;
  const [value = { text: "" }] = node.childrenForFieldName("value").flatMap(wordsOf);
  return { text: name + value.text, certain: isKnown(value) ? undefined : name.length };
}

function commandWords(node: Node): Word[] {
  const own = [...node.childrenForFieldName("name"), ...node.childrenForFieldName("argument")];
  const assignments = node.namedChildren.filter(({ type }) => type === "variable_assignment");
  return [...assignments.map(assignmentOf), ...[...own, ...strayArguments(node)].flatMap(wordsOf)];
}

/** In `git >log push`, the tree takes `push` for a second target of the redirection. */
function strayArguments(command: Node): Node[] {
  let statement = command;
  while (/^(list|pipeline|negated_command)$/.test(statement.parent?.type ?? "") && !statement.nextNamedSibling) {
    statement = statement.parent ?? statement;
  }
  const strays = (node: Node): Node[] =>
    node
      .childrenForFieldName("redirect")
      .flatMap((redirect) => [
        ...redirect.childrenForFieldName("destination").slice(1),
        ...redirect.childrenForFieldName("argument"),
        ...strays(redirect),
      ]);
  return statement.parent?.type === "redirected_statement" ? strays(statement.parent) : [];
}
