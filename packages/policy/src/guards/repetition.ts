const LONGEST_UNIT = 2000;
const FEWEST_ROUNDS = 4;
const PROBE = 200;
/** Looking after every delta would cost more than the stream itself. */
const CHECK_EVERY = 512;

/** Does the text end in one passage said over and over, for at least `span` characters? */
export function endsInRepeats(text: string, span: number): boolean {
  if (text.length < span) return false;
  const tail = text.slice(-span);
  const probe = tail.slice(-PROBE);
  const longest = Math.min(LONGEST_UNIT, span / FEWEST_ROUNDS);
  const period = span - PROBE - tail.lastIndexOf(probe, span - PROBE - 1);
  return period <= longest && tail.endsWith(tail.slice(0, -period));
}

/** Follows one stream of text in constant memory. */
export function watchText(span: number): { add(delta: string): boolean; tail(): string } {
  let text = "";
  let unchecked = 0;
  return {
    tail: () => text,
    /** Judges what came before the delta, so that a long reply that arrives whole and then ends is let through. */
    add(delta) {
      const isDue = unchecked >= CHECK_EVERY;
      if (isDue) [text, unchecked] = [text.slice(-span), 0];
      const runsAway = isDue && endsInRepeats(text, span);
      text += delta;
      unchecked += delta.length;
      return runsAway;
    },
  };
}
