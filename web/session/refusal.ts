import { LANGUAGE } from "#words/language";
import type { Refusal } from "../../src/protocol/refusals.ts";

/** A refusal's sentence in the language of this page. The room's own, which is English, is better than none. */
export async function inOwnWords({ code, params, message }: Refusal): Promise<string> {
  if (LANGUAGE === "en") return message;
  const refusals = await import("../../src/protocol/refusals.ts").catch(() => null);
  return refusals?.sentenceFor(code, params) ?? message;
}
