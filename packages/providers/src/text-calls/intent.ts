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

const SHOWS =
  /\b(?:for (?:example|instance)|e\.g\.|example(?: (?:call|of|usage|format)[^.\n]*)?|looks? (?:something )?like(?: this)?|(?:format|syntax)(?: is)?|(?:I|you|we|one) (?:could|might)\b[^.\n]*|would (?:be|look|write|send|emit)\b[^.\n]*)[:,]?$|(?:예시|예를 들[어면]|예:)[^.\n]*\.?$/i;
const TAKES_BACK = /^(?:but|however|instead|on second thought|wait|actually|하지만|그러나|그런데)(?![a-z])/i;
const ENDS_SENTENCE = /[.!?:…。]$/;

export function isMeant({ before, after, isBare }: Surroundings): boolean {
  const [lead, rest] = [before.trimEnd(), after.trimStart()];
  if (SHOWS.test(lead) || (lead && TAKES_BACK.test(rest))) return false;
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
