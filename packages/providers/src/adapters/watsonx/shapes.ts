import { isObject, type JsonObject, objectIn, objectsIn, stringIn } from "../../json.js";
import type { Emit } from "../../provider.js";
import type { Dialect } from "../chat/reply.js";

/** In a true stream of deltas, "1" and then "10" is chance. */
const CONVINCING_LENGTH = 4;

/** Deployments answer in whatever shape their authors chose. This turns each into a chat chunk. */
export function watsonxShapes(): Dialect {
  const onlyNew = withoutRepeats();
  let isOwnShape = false;
  return {
    mayEndUnmarked: () => isOwnShape,
    reshape(chunk, emit) {
      const [choice, result] = [objectsIn(chunk.choices)[0], objectsIn(chunk.results)[0]];
      const holder = choice ?? result ?? chunk;
      const given = holder.delta ?? holder.message ?? holder.generated_text ?? holder.output_text ?? holder.text;
      if (given === undefined && !choice && !result) return chunk;

      const message = isObject(given) && !given.text ? given : { content: given, tool_calls: holder.tool_calls };
      const text = plainText(message.content);
      const reason = stringIn(holder.finish_reason ?? holder.stop_reason);
      isOwnShape ||= !holder.delta && !reason;
      const delta = text ? { ...message, content: onlyNew(text, Boolean(holder.delta), emit) } : message;
      const counted = result?.generated_token_count
        ? { prompt_tokens: result.input_token_count, completion_tokens: result.generated_token_count }
        : undefined;
      return {
        usage: chunk.usage ?? counted,
        choices: [{ delta, finish_reason: reason === "not_finished" ? undefined : reason }],
      };
    },
  };
}

/** The text of a string or of text blocks. Content with other blocks is left for the chat reader. */
function plainText(content: unknown): string | undefined {
  const texts = [content].flat().map((block) => (typeof block === "string" ? block : textIn(objectIn(block))));
  return texts.every((text) => text !== undefined) ? texts.join("") : undefined;
}

const textIn = ({ type = "text", text }: JsonObject): string | undefined =>
  String(type).endsWith("text") && typeof text === "string" ? text : undefined;

/** Gives what each piece adds, whether pieces are new text or all the text so far. A wrong guess is taken back. */
function withoutRepeats(): (piece: string, claimsDelta: boolean, emit: Emit) => string {
  let [joined, previous, shown] = ["", "", ""];
  let count = 0;
  let eachExtends = true;
  return (piece, claimsDelta, emit) => {
    count++;
    const wasCumulative = shown.length !== joined.length;
    // A stream of new text may end with the whole of it.
    if (!claimsDelta && count > 2 && !wasCumulative && piece === joined) return "";
    eachExtends &&=
      piece.startsWith(previous) &&
      (piece !== previous || wasCumulative || (!claimsDelta && piece.length >= CONVINCING_LENGTH));
    const isCumulative = eachExtends && (!claimsDelta || count > 2 || previous.length >= CONVINCING_LENGTH);
    [joined, previous] = [joined + piece, piece];
    const [before, whole] = [shown, isCumulative ? piece : joined];
    shown = whole;
    if (!isCumulative && !wasCumulative) return piece;
    if (whole.startsWith(before)) return whole.slice(before.length);
    emit({ type: "reset", reason: "The server's way of streaming was misjudged." });
    return whole;
  };
}
