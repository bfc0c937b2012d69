import { clsx } from "clsx";
import type { Side } from "../../../../src/games/match-maker/types.ts";
import { useBoxSize } from "../../../ui/hooks.ts";
import type { OnCardProps } from "../faces/kind.ts";
import { kindOf } from "../faces/list.ts";
import styles from "./face.module.css";

interface DeckFaceProps extends Omit<OnCardProps, "width" | "height"> {
  side: Side;
  look?: string;
}

/** One face of a deck, as large as its box allows. It fills its parent, which must be positioned. */
export function DeckFace({ side, look, ...face }: DeckFaceProps) {
  const { ref, width, height } = useBoxSize<HTMLSpanElement>();
  const { OnCard } = kindOf(face.text);
  return (
    <span class={clsx(styles.root, face.grows && styles.grows, look)} data-side={side} ref={ref}>
      <OnCard {...face} width={width} height={height} />
    </span>
  );
}
