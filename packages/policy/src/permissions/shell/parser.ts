import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import type { Node, Parser } from "web-tree-sitter";

/** Parses a command line and lends out its tree, which lives in WebAssembly memory and must not be kept. */
export type Parse = (line: string, use: (root: Node) => void) => void;

/** Thrown where a command line's meaning cannot be told from its text. The message completes "…, since". */
export class Unreadable extends Error {}

/** Places where the grammar and a real shell part ways, so that the tree would hide what runs. */
const MISREAD = [/\S\\\n\S/, /\\\r/, /\\[ \t\n]#/, /\r(?!\n)/, /[\f\v\0]/];

const OPTIMISING = ["wasm-dynamic-tiering", "wasm-tier-up"];

let loading: Promise<Parser> | undefined;

async function load(): Promise<Parser> {
  const { Language, Parser } = await import("web-tree-sitter");
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve("tree-sitter-bash/tree-sitter-bash.wasm");
  // The grammar's lexer is one huge function. V8 would spend seconds on optimising it, and Node would wait for that.
  // It is compiled at the first parse, after which other WebAssembly may be optimised again.
  for (const flag of OPTIMISING) setFlagsFromString(`--no-${flag}`);
  try {
    const parser = new Parser().setLanguage(await Language.load(grammar));
    parser.parse("if a; then b; fi")?.delete();
    return parser;
  } finally {
    for (const flag of OPTIMISING) setFlagsFromString(`--${flag}`);
  }
}

export async function bashParser(): Promise<Parse> {
  loading ??= load();
  const parser = await loading;
  return (line, use) => {
    const tree = parser.parse(line);
    if (!tree) throw new Unreadable("it could not be parsed");
    try {
      // Whatever can be read is read first, so that a denied command in a broken line is still denied.
      use(tree.rootNode);
      if (tree.rootNode.hasError || MISREAD.some((form) => form.test(line))) {
        throw new Unreadable("it could not be parsed");
      }
    } finally {
      tree.delete();
    }
  };
}

/** Does the shell run something in this node that the grammar has taken for plain text? */
export function hidesCode(node: Node): boolean {
  const substitutes = (text: string): boolean => /`|\$\(/.test(text.replace(/\\./gs, ""));
  switch (node.type) {
    case "word":
    case "regex":
    case "extglob_pattern":
      return substitutes(node.text) || /(?<!\\)\n|[<>]\(/.test(node.text);
    case "raw_string":
      return node.parent?.type === "expansion" && substitutes(node.text);
    case "command_substitution":
      return node.text.trimStart().startsWith("`") && node.text.trim().slice(1, -1).includes("`");
    case "test_command":
      return !node.text.startsWith("[[") && /(?<!\\)[<>]/.test(node.text);
    case "heredoc_body": {
      const delimiter = node.parent?.children.find(({ type }) => type === "heredoc_start")?.text ?? "";
      const parsed = node.namedChildren.filter(({ type }) => type !== "heredoc_content");
      return (
        !/['"\\]/.test(delimiter) && substitutes(parsed.reduce((rest, { text }) => rest.replace(text, ""), node.text))
      );
    }
    default:
      return false;
  }
}
