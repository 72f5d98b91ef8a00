// A model that is asked for a summary may carry on with the task, refuse, or only promise one. Its words can be in any
// language, so the reply is judged by whether it has the form that was asked for.

const HEADING = /^ {0,3}(#{1,6} +\S.*|\*\*[^*\n]+\*\*:?)[ \t]*$/gm;
/** A heading that shares its line, as in "Goal: …". */
const LABEL = /^[-*\d. ]*(?:[\p{L}\p{N}]+ ?){1,3}\**[:：]\**\s*[^\s{[<`]/mu;
/** Tags, fences and JSON, in which every model family writes its calls. */
const MARKUP =
  /<([\w:-]+)[^<>]*>[\s\S]*?<\/\1>|<\w+_\w+>[\s\S]*|<[|｜][\s\S]*|```[\s\S]*?(```|(?![\s\S]))|\{\s*["'].*|^\s*\[?[\w.]+\(.*\)\]?\s*$/gm;

const lettersIn = (text: string): number => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

export function isSummary(reply: string): boolean {
  const body = reply.replace(HEADING, "");
  // Markup that holds the headings is only a wrapper.
  const prose = reply.replace(MARKUP, (markup) => (markup.search(HEADING) < 0 ? "" : markup)).replace(HEADING, "");
  if (body === reply) return LABEL.test(reply) && prose === reply;
  return lettersIn(prose) > lettersIn(body) / 2;
}
