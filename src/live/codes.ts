import { pick, type Random } from "../games/random.ts";
import { CODE_LENGTH, CODE_LETTERS, TAIL_LENGTH } from "../protocol/room-code.ts";

// Codes have no vowels, but a reader supplies them, and reads V as U. Word lists look for whole words and miss these.
const SKELETONS = [
  "BCH BJ BLLCK BLWJ BSTRD BTCH BTT CCK CHNK CLT CM CNT CRP CVM CVNT DCK DK DLD DMN FC FG FK FQ FX FVC FVK GK GTF",
  "HMP HTLR JP JZ KK KNT KVNT MLF NG NZ PD PHK PHCK PK PNS PRCK PRN PSS PVSS QR RP RTRD SCK SHT SHG SLT SLVT SPC",
  "SPZ SS STF SVCK SX TRD TRN TT TWT VGN WHR WNK WP WTB WTF XX",
].flatMap((line) => line.split(" "));

export function readsBadly(code: string): boolean {
  const withoutDoubles = code.replace(/(.)\1+/g, "$1");
  return SKELETONS.some((skeleton) => code.includes(skeleton) || withoutDoubles.includes(skeleton));
}

/** A new room's long code, or one for a room that has only its `code`. */
export function drawCode(random: Random, code = drawLetters(CODE_LENGTH, random)): string {
  return `${code}-${drawLetters(TAIL_LENGTH, random)}`;
}

function drawLetters(length: number, random: Random): string {
  const letters = Array.from({ length }, () => pick([...CODE_LETTERS], random)).join("");
  return readsBadly(letters) ? drawLetters(length, random) : letters;
}
