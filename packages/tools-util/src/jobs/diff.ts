import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { clip } from "../wording.js";

interface Side {
  name: string;
  text: string;
}

const lines = ({ text }: Side): string => text.replace(/\r\n?/g, "\n").replace(/(?<=[^\n])$/, "\n");

export function run({
  before,
  after,
  ignoreWhitespace,
}: {
  before: Side;
  after: Side;
  ignoreWhitespace?: boolean;
}): string {
  if (before.text === after.text) return "No differences.";
  if (lines(before) === lines(after)) return "They differ only in their line ends.";
  const options = { context: 3, ignoreWhitespace, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(
    before.name,
    after.name,
    lines(before),
    lines(after),
    undefined,
    undefined,
    options,
  );
  return /^@@/m.test(patch) ? clip(patch.trimEnd(), "Compare smaller parts.") : "They differ only in white space.";
}
