// What a reply's words say about the work, in English or Korean.

const PROMISE =
  /\b(I('ll|’ll| will| need to|('m| am) going to)|let me|let's) (now |first |next )?(read|open|check|look|search|run|edit|fix|update|create|write|add|apply|inspect|examine|start|use|call)\b|(확인|수정|실행|작성|검색|생성|추가|적용|시작)(하|해 ?보)(겠습니다|겠어요)|(읽|읽어 ?보|살펴보|찾아보|만들|고치)겠습니다/i;
const OFFER = /\b(if|once|when|unless|next time|later|tomorrow)\b|내일|시면|하면|다음에|앞으로/i;
const CLAIM =
  /\b(I('ve|’ve| have)?|(has|have) been) (now |successfully )?(fixed|corrected|updated|changed|replaced|edited|added|created|implemented|renamed|removed|refactored)\b|(수정|변경|추가|구현|생성|삭제)(했|하였|되었|됐)|고쳤|바꿨/i;
const DECLINE =
  /\b(already|nothing|no (change|edit|fix|bug|typo|such)\w*|none|can(not|['’]t)|could( not|n['’]t)|unable|(not|n['’]t) (be )?(found|need|exist|contain|appear|necessary)\w*|(is|looks) (right|correct|fine))\b|이미|없|못/i;
const FENCED_NAME = /```\w*\s*(?:<tool_call>\s*)?\[?\s*\{\s*"name"\s*:\s*"([^"\n]{1,200})"/g;

/** A reply that ends on a question waits for the user, and must not be sent back to work. */
export const asksUser = (reply: string): boolean => /[?？][*_"”)]*$/.test(reply.trimEnd().slice(-8));

export const claimsChange = (reply: string): boolean => CLAIM.test(reply);

/** Does it say that a change is needless or impossible? */
export const declinesChange = (reply: string): boolean => DECLINE.test(reply) && !claimsChange(reply);

export const showsCode = (reply: string): boolean => reply.includes("```");

/** Does a code fence hold a call to one of these tools? */
export const showsCall = (reply: string, tools: readonly { name: string }[]): boolean =>
  [...reply.matchAll(FENCED_NAME)].some(([, shown]) => tools.some(({ name }) => name === shown));

/** Does the reply end on a step that it says it is about to take? */
export function endsOnPromise(reply: string): boolean {
  const last =
    reply
      .trimEnd()
      .slice(-400)
      .split(/(?<=[.!?])\s+|\n/)
      .at(-1) ?? "";
  return PROMISE.test(last) && !OFFER.test(last);
}
