// Whether well-formed calls in a reply's text are meant to run, or are only shown or considered.

/** The words round a group of calls. */
export interface Surroundings {
  before: string;
  after: string;
  /** No wrapper or marker says that this is a call. */
  isBare: boolean;
}

/** How much of the text on either side is looked at. */
export const NEARBY = 200;

/** Endings of a lead-in that announce an example. They are narrow, since "Let me see what it looks like:" leads to a real call. */
const SHOWS = [
  /(?:\bfor (?:example|instance)|\be\.g\.|(?:^|[\n.] ?)example(?: call)?)[:,]?$/i,
  /\b(?:is|['’]s|as|see) an example\b[^.\n]*[:.]?$/i,
  /\b(?:looks? (?:something )?like this|calls? (?:would )?looks? like|(?:format|syntax) is|would (?:be|look like|write|send|emit)):?$/i,
  /\b(?:I|you|we|one) (?:could|might) (?:send|call|write|emit|use|run)\b[^.\n]*$/i,
  /(?:예시(?:입니다|는 (?:다음|아래)[과와] 같습니다)?|예를 들[어면]|(?:^|\s)예)[:.,]?$/,
];
const TAKES_BACK = /^(?:(?:but|however|instead|on second thought)\b|wait,|actually,|하지만|그러나)/i;
const ENDS_SENTENCE = /[.!?:…。]$/;

export function isMeant({ before, after, isBare }: Surroundings): boolean {
  const [lead, rest] = [before.trimEnd(), after.trimStart()];
  if (SHOWS.some((cue) => cue.test(lead)) || (lead && TAKES_BACK.test(rest))) return false;
  const isInQuotes = /["'“‘「]$/.test(before) && /^["'”’」]/.test(after);
  const isIndented = lead !== "" && /\n\r?\n(?: {4,}|\t)$/.test(before);
  if (isInQuotes || isIndented) return false;

  const beginsLine = !lead || /\n[ \t]*$/.test(before);
  if (isBare) return beginsLine && !rest;
  if (!rest) return true;
  // Text goes on after the call, which is fine unless the call stands in the middle of a sentence.
  const goesOnInLine = !/^[ \t]*\r?\n/.test(after);
  if (!lead) return !(goesOnInLine && /^[a-z]/.test(rest));
  return ENDS_SENTENCE.test(lead)
    ? !(goesOnInLine && /^[a-z,]/.test(rest))
    : beginsLine && !goesOnInLine && !/^[a-z]/.test(rest);
}
