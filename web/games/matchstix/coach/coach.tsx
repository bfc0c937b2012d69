import { clsx } from "clsx";
import { useMemo, useState } from "preact/hooks";
import * as words from "#words/matchstix-coach";
import { itemAt } from "../../../../src/games/item-at.ts";
import { byImportance, costByKind, type Moment, momentsOf } from "../../../../src/games/matchstix/coach/moments.ts";
import { totalOf } from "../../../../src/games/matchstix/rules.ts";
import type { Matchstix } from "../../../../src/games/matchstix/types.ts";
import { lastState } from "../../../../src/games/steps.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Avatar, Name, type Player } from "../../../ui/players.tsx";
import { useSliced } from "../../../ui/use-sliced.ts";
import type { ReviewProps } from "../../game-ui.ts";
import { describePractice } from "../ladder-names.ts";
import { PuzzlesLink } from "../puzzles-link.tsx";
import { Account } from "./account.tsx";
import { TRAINED_BY } from "./causes.ts";
import { MomentCard } from "./moment.tsx";
import { Retry } from "./retry.tsx";
import styles from "./coach.module.css";

const SHOWN_AT_A_TIME = 3;

type CoachProps = Omit<ReviewProps<Matchstix>, "brief">;

/** What one player could have done better. It begins with the reader, and bots are coached only in a game with no people. */
export function Coach({ steps, players, you, onShow }: CoachProps) {
  const people = players.filter(({ bot }) => !bot);
  const pupils = people.length > 0 ? people : players;
  const [chosen, setChosen] = useState(you);
  const pupil = pupils.find(({ id }) => id === chosen) ?? itemAt(pupils, 0);
  const moments = useSliced(() => momentsOf(steps, pupil.id), [steps, pupil.id], "later");
  const ended = lastState(steps);
  const hasMoved = steps.some(
    ({ events: [event] }) => event?.type === "moved" && event.member === pupil.id && !event.auto,
  );

  return (
    <section class={clsx("stack", styles.root)} aria-label={words.title}>
      <h3>{words.title}</h3>
      {pupils.length > 1 && <Pupils pupils={pupils} chosen={pupil} onChoose={setChosen} />}
      {!hasMoved ? (
        <p>{words.noMoves}</p>
      ) : !moments ? (
        <p class="quiet">{words.thinking}</p>
      ) : (
        <>
          {ended.options.version === "solitary" && <Account minusPoints={totalOf(ended, 0)} moments={moments} />}
          <Moments key={pupil.id} moments={moments} players={players} onShow={onShow} />
        </>
      )}
    </section>
  );
}

function Pupils({ pupils, chosen, onChoose }: { pupils: Player[]; chosen: Player; onChoose(id: string): void }) {
  return (
    <ul class={clsx("plain-list", styles.pupils)} aria-label={words.whose}>
      {pupils.map((player) => (
        <li key={player.id}>
          <button type="button" aria-pressed={player === chosen} onClick={() => onChoose(player.id)}>
            <Avatar player={player} />
            <Name look="name">{player.name}</Name>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Moments({ moments, players, onShow }: Pick<CoachProps, "players" | "onShow"> & { moments: Moment[] }) {
  const ranked = useMemo(() => byImportance(moments), [moments]);
  const [count, setCount] = useState(SHOWN_AT_A_TIME);
  const [retried, setRetried] = useState<number | null>(null);
  const shown = ranked.slice(0, count);
  const [worst] = costByKind(ranked).keys();
  if (!worst) return <p class={styles.sound}>{words.sound}</p>;
  return (
    <>
      <small class="quiet">{words.fair}</small>
      <ol class={clsx("plain-list stack", styles.moments)}>
        {shown.map((moment, place) => (
          <MomentCard
            key={moment.step}
            moment={moment}
            players={players}
            onRetry={() => setRetried(place)}
            onShow={onShow}
          />
        ))}
      </ol>
      <div class="links">
        <PuzzlesLink to={`/puzzles/${TRAINED_BY[worst]}`} look="button small">
          {describePractice(TRAINED_BY[worst])}
        </PuzzlesLink>
        {ranked.length > count && (
          <Button look="text-button" onClick={() => setCount(count + SHOWN_AT_A_TIME)}>
            {words.more({ count: Math.min(SHOWN_AT_A_TIME, ranked.length - count) })}
          </Button>
        )}
      </div>
      {retried !== null && (
        <Retry
          moment={itemAt(shown, retried)}
          players={players}
          onNext={retried + 1 < shown.length ? () => setRetried(retried + 1) : null}
          onClose={() => setRetried(null)}
        />
      )}
    </>
  );
}
