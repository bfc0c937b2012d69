import { CardFace } from "./drawings.tsx";
import styles from "./fan.module.css";

const CARDS = ["00h10h10v11h21v", "00h10h11h20h20v", "00h00v01h01v10h"];

/** Up to three cards, fanned out as the picture of a choice. */
export function Fan({ cards, sign }: { cards: number; sign?: string }) {
  return (
    <span class={styles.root}>
      {CARDS.slice(-cards).map((card, place) => (
        <span key={card} style={{ "--turn": place - (cards - 1) / 2 }}>
          <CardFace card={card} look={styles.card} />
        </span>
      ))}
      {sign && <b>{sign}</b>}
    </span>
  );
}
