// What a command line evidently does. These guesses steer the model, and permit nothing.

const VIEWER = /^(cat|type|head|tail|less|more|nl|wc|stat|file|grep|rg)\b/;
const LOOK = /^(ls|dir|pwd|cd|echo|printf|find|tree|which|sed -n|git (status|log|show|branch))\b/;
const IN_PLACE = /^(sed|perl)( -\w+)* (-\w*i|--in-place)/;
const HERE_DOCUMENT = /(<<-? ?["']?\w.{0,200})\r?\n[\s\S]*/;

/** The line's commands. Quoted scripts and here-documents are left out, and quoted names are kept. */
function partsOf(line: string): string[] {
  return line
    .replace(HERE_DOCUMENT, "$1")
    .replace(/'[^']*'|"[^"]*"/g, (quoted) => (/^.[\p{L}\p{N}_./\\-]+.$/u.test(quoted) ? quoted.slice(1, -1) : "_"))
    .replace(/\d?>&\d/g, "")
    .split(/[;&|\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

const lastWord = (part: string): string => part.slice(part.lastIndexOf(" ") + 1);

/** The file that it shows, if that is all it does. */
export function fileShownBy(line: string): string | undefined {
  const [part = "", ...more] = partsOf(line);
  return more.length === 0 && VIEWER.test(part) && !part.includes(">") ? lastWord(part) : undefined;
}

/** Could it have run or made anything? `ls` and `cat` could not. */
export const runsSomething = (line: string): boolean =>
  partsOf(line).some((part) => !VIEWER.test(part) && !LOOK.test(part) && !IN_PLACE.test(part));
