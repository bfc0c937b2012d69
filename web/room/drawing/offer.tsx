// Drawing the cards, as a host's set-up offers it. It comes with the set-up, and so holds none of the drawing's screens.
import { useEffect, useState } from "preact/hooks";
import * as words from "#words/drawing-offer";
import { DRAWING_LIMITS } from "../../../src/games/drawing.ts";
import { DRAWN_TITLE } from "../../../src/protocol/drawing.ts";
import { number } from "../../../src/words/grammar.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import type { Visit } from "../../session/visit.ts";
import { Choice } from "../../ui/choice.tsx";
import type { Player } from "../../ui/players.tsx";
import { nextPlayers } from "../set-up/next-players.ts";
import { setWantsToDraw, wantsToDraw } from "./wanted.ts";

export type DrawingOffer = ReturnType<typeof useDrawingOffer>;

const EACH = [1, 2, 3, 4];
const PAIRS = { least: 3, usual: 12 };
/** In seconds. Less is too little for a drawing that anyone could know. */
const USUAL_TIME = 20;

/** Whether the players are to draw before the next deal. After a game of their own drawings, they are. */
export function useDrawingOffer(visit: Visit) {
  const { room, alone, owning } = visit;
  const hasOwn = Boolean(room.deck?.drawn && !room.deck.id);
  const [isWanted, setIsWanted] = useState(hasOwn ? room.phase === "over" : wantsToDraw(room.code));
  function choose(draws: boolean): void {
    setIsWanted(draws);
    setWantsToDraw(room.code, draws);
  }
  useEffect(() => void (hasOwn && setWantsToDraw(room.code, false)), [hasOwn]);
  // Photos and kept drawings have no words to draw, so whoever picks them means to play them.
  const readyMade = !hasOwn && (room.deck?.photos || room.deck?.drawn) && room.artwork?.shown;
  useEffect(() => void (readyMade && choose(false)), [readyMade]);
  const [picked, pickEach] = useState<number>();
  const isOffered = Boolean(GAME_ENTRIES[room.game].takesDecks) && !alone && (owning || hasOwn || !room.deck);

  const amounts = amountsFor(nextPlayers(visit).filter(({ bot }) => !bot));
  const amount = amounts.find(({ each }) => each === picked) ?? usualAmong(amounts);
  const hasWords = room.deck && !room.deck.photos && (hasOwn ? room.deck.title !== DRAWN_TITLE : !room.deck.drawn);
  return {
    isOffered,
    isChosen: isOffered && isWanted,
    hasOwn,
    choose,
    amounts,
    amount,
    pickEach,
    source: hasWords && room.deck ? words.wordsFrom(room.deck) : words.ourWords,
    start: { type: "start-drawing", pairs: amount.pairs } as const,
  };
}

interface Amount {
  each: number;
  pairs: number;
  /** For one drawing, on the device that has most to get through. */
  seconds: number;
}

function amountsFor(artists: Pick<Player, "holder">[]): Amount[] {
  const atOneDevice = Math.max(
    1,
    ...artists.map(({ holder }) => artists.filter((one) => one.holder === holder).length),
  );
  const amounts = EACH.map((each) => ({
    each,
    pairs: Math.ceil((each * Math.max(2, artists.length)) / 2),
    seconds: Math.floor(DRAWING_LIMITS.seconds / each / atOneDevice),
  }));
  return amounts.filter(({ each, pairs }) => pairs >= PAIRS.least && (pairs <= DRAWING_LIMITS.mostPairs || each === 1));
}

function usualAmong(amounts: Amount[]): Amount {
  const suits = ({ pairs, seconds }: Amount) => pairs <= PAIRS.usual && seconds >= USUAL_TIME;
  return amounts.reduce((best, amount) => (suits(amount) ? amount : best));
}

/** The set-up's main choice, while the cards are still to be drawn. */
export function HowManyEach({ offer: { amounts, amount, pickEach } }: { offer: DrawingOffer }) {
  return (
    <>
      <p>{words.pitch}</p>
      <Choice
        legend={words.drawingsEach}
        value={amount.each}
        onChange={pickEach}
        choices={amounts.map(({ each, ...size }) => ({
          value: each,
          label: number(each),
          hint: words.amountHint(size),
        }))}
      />
    </>
  );
}

export function DrawOrDeal({ offer }: { offer: DrawingOffer }) {
  return offer.isOffered ? (
    <Choice
      legend={words.cards}
      value={offer.isChosen}
      onChange={offer.choose}
      choices={[
        { value: false, label: words.readyMade },
        { value: true, label: words.drawTheCards, hint: words.pitch },
      ]}
    />
  ) : null;
}
