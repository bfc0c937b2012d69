import type { Hand, View } from "../../../src/games/matchstix/types.ts";
import type { Company } from "../../ui/players.tsx";
import { Avatar, findPlayer } from "../../ui/players.tsx";
import { CardFace } from "./drawings.tsx";
import { describeCard } from "./figure-words.ts";
import type { Counts, HandsLayout } from "./layout.ts";
import "./hands.css";

interface HandsProps extends Company {
  view: View;
  active: string | null;
  layout: HandsLayout;
}

export function countsOnShow(view: View, you: Company["you"], dealt: number): Counts {
  const { yours, others } = handsOnShow(view, you);
  return { dealt, yours: yours?.count ?? null, others: others.map(({ count }) => count) };
}

function handsOnShow({ hands }: View, you: Company["you"]): { yours: Hand | undefined; others: Hand[] } {
  return {
    yours: hands.find(({ member }) => member === you),
    others: hands.filter(({ member, cards }) => cards && member !== you),
  };
}

/** Every hand that this screen may see. Yours is last, nearest your thumb. */
export function Hands({ view, active, layout, you, players }: HandsProps) {
  const { yours, others } = handsOnShow(view, you);
  const shown = yours ? [...others, yours] : others;
  if (shown.length === 0) return null;

  const sizes = { width: `${layout.width}px`, "--columns": layout.columns, "--label": `${layout.label}px` };
  return (
    <div class={shown.length > 1 ? "stix-hands several" : "stix-hands"} style={sizes}>
      {shown.map((hand) => {
        const player = findPlayer(players, hand.member);
        const isYours = hand === yours;
        return (
          <div
            key={hand.member}
            class={`stix-hand${isYours ? " yours" : ""}${hand.member === active ? " active" : ""}`}
            style={{ "--card": `${isYours ? layout.yourCard : layout.card}px` }}
          >
            {player && shown.length > 1 && (
              <p aria-hidden="true">
                <Avatar player={player} />
                <bdi class="name">{isYours ? "Your hand" : player.name}</bdi>
              </p>
            )}
            <ul class="plain-list" aria-label={isYours ? "Your hand" : `${player?.name}’s hand`}>
              {hand.cards?.map((card) => (
                <li key={card}>
                  <CardFace card={card} label={describeCard(card)} />
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
