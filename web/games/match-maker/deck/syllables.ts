// A browser hyphenates only a language that it is told, and a deck names none. So this guesses, in Latin and Cyrillic.

const VOWELS = "aeiouyà-æè-ïò-öø-ýąęěıőůűаеёиоуыэюяєії";
const CONSONANT = "[b-df-hj-np-tv-xzßçñćčğłńřśşšźżžбвгджзк-нп-тф-щ]";
/** What a syllable may begin with: a consonant, or a few that go together. */
const ONSET = `sch[lmnrw]?|[cpst]h|[cs]z|ck|qu|[bcfgp]l|[bcdfgpt]r|[бвгдкпт]р|${CONSONANT}`;
/** From a vowel to where the next syllable begins. At least three letters follow. */
const SYLLABLE_END = new RegExp(`[${VOWELS}](?:${CONSONANT}|[йь])*?(?=\\p{L}{3})(?=(?:${ONSET})[${VOWELS}])`, "gu");
const LONG_WORD = /\p{L}{8,}/gu;

/** They show only where a line ends. */
export function withSoftHyphens(text: string): string {
  const cut = (word: string) => word.replace(SYLLABLE_END, (end, at) => (at + end.length > 1 ? `${end}\u00ad` : end));
  return text.replace(LONG_WORD, cut);
}
