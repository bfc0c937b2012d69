import SENTENCES from "#words/refusals";

export type Reason =
  | "too-fast"
  | "bad-message"
  | "not-joined"
  | "not-host"
  | "wrong-phase"
  | "stale"
  | "not-your-turn"
  | "illegal-move"
  | "bad-name"
  | "bad-deck"
  | "bad-photo"
  | "too-many-photos"
  | "photos-off"
  | "too-large"
  | "mark-taken"
  | "removed"
  | "locked"
  | "room-full"
  | "no-such-member"
  | "too-many-bots"
  | "too-many-guests"
  | "already-seated"
  | "not-seated"
  | "too-soon"
  | "too-few-players"
  | "no-standings"
  | "reactions-off"
  | "server-error";

export interface Refusal {
  type: "refused";
  reason: Reason;
  /** Which sentence `message` is, and what is filled into it, for a client that has its own words. */
  code: RefusalCode;
  params: Record<string, string | number>;
  /** A sentence for a person, in English. */
  message: string;
  ref?: number;
}

export type RefusalCode = keyof typeof SENTENCES;

type ParamsOf<Code extends RefusalCode> = (typeof SENTENCES)[Code] extends (params: infer Params) => string
  ? [params: Params]
  : [];

export function refuse<Code extends RefusalCode>(reason: Reason, code: Code, ...given: ParamsOf<Code>): Refusal {
  const params = (given[0] ?? {}) as Refusal["params"];
  return { type: "refused", reason, code, params, message: sentenceFor(code, params) ?? code };
}

/** In the language of this build. `undefined` for a code that came with a later release. */
export function sentenceFor(code: string, params: Refusal["params"]): string | undefined {
  const sentence = SENTENCES[code as RefusalCode] as string | ((params: object) => string) | undefined;
  return typeof sentence === "function" ? sentence(params) : sentence;
}
