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
  /\b(?:how (?:a|the|that|this) [\w ]{0,20}call (?:is written|looks)|(?:call|following) (?:format|syntax))[^.\n]{0,20}:$/i,
  /(?:\b(?:will|shall|should|must|am|do) not|\b(?:won|shouldn|don)['’]t) (?:going to )?(?:run|send|execute) (?:this|the following)\b[^.\n]*:$/i,
  /\b(?:(?:if|once) you (?:confirm|approve|agree)\b[^.\n]*:|(?:should|shall|may) I (?:run|send|execute) (?:this|the following)[^.\n]*[?:])$/i,
  /(?:다음|아래)[과와] 같은 (?:형식|형태)입니다[:.]?$/,
  /(?:예시(?:입니다|는 (?:다음|아래)[과와] 같습니다)?|예를 들[어면]|(?:^|\s)예)[:.,]?$/,
];
/** Beginnings of what follows a call that take it back, or that speak of it as a specimen. */
const TAKES_BACK = [
  /^(?:(?:but|instead|on second thought)\b|(?:however|wait|actually),|하지만|그러나)/i,
  /^(?:that|this|the above)(?: is| was|['’]s) (?:how\b|(?:only |just )?an example|the [\w ]{0,20}(?:format|syntax))/i,
  /^I (?:have|did|will) ?n[o'’]t (?:actually )?(?:run|sent|send|executed?|called|call) (?:it|this|that|anything)\b/i,
  /^(?:실제로 )?(?:실행|호출)(?:하지|되지)[는은]? 않/,
];
/** A sentence goes on: in lower case, or with a Korean particle. */
const GOES_ON = /^(?:[a-z,]|(?:[은는을를와과로]|으로|처럼|같은|라고)\s|형식|형태)/;
const ENDS_SENTENCE = /[.!?:…。]$/;

export function isMeant({ before, after, isBare }: Surroundings): boolean {
  const [lead, rest] = [before.trimEnd(), after.trimStart()];
  if (SHOWS.some((cue) => cue.test(lead)) || (lead && TAKES_BACK.some((cue) => cue.test(rest)))) return false;
  const isInQuotes = /["'“‘「]$/.test(before) && /^["'”’」]/.test(after);
  const isIndented = lead !== "" && /\n\r?\n(?: {4,}|\t)$/.test(before);
  if (isInQuotes || isIndented) return false;

  const beginsLine = !lead || /\n[ \t]*$/.test(before);
  if (isBare) return (beginsLine || /(?:[.!。] *|:)$/.test(before)) && !rest;
  if (!rest) return true;
  // Text goes on after the call, which is fine unless the call stands in the middle of a sentence.
  const goesOnInLine = !/^[ \t]*\r?\n/.test(after);
  if (!lead || ENDS_SENTENCE.test(lead)) return !(goesOnInLine && GOES_ON.test(rest));
  return beginsLine && !goesOnInLine && !GOES_ON.test(rest);
}
