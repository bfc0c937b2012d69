import { useMemo, useState } from "preact/hooks";
import words from "#words/challenge";
import { comesOn, notYet } from "#words/daily";
import { challengeAFriend } from "#words/solo-stats";
import { itemAt } from "../../../src/games/item-at.ts";
import type { GameId } from "../../../src/games/list.ts";
import { Cover } from "../../games/cover.tsx";
import { DAILIES } from "../../games/dailies.ts";
import type { DailySettings, GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { type Challenge, decodeChallenge, encodeChallenge } from "../../links/challenge.ts";
import { BrokenLink, useFragment, useTabTitle } from "../../links/link-page.tsx";
import { ChallengeButton } from "../../solo/challenge-button.tsx";
import { isOwnResult } from "../../solo/known-deals.ts";
import { resultOf, SoloScreen, StorageWarning, useSoloTable } from "../../solo/solo-screen.tsx";
import { Figures } from "../../table/solo-stats.tsx";
import { Button, Link } from "../../ui/buttons.tsx";
import { type Day, dayOf, describeDay } from "../../ui/calendar.ts";
import { DeadEnd, Heading, Loading, MessagePage } from "../../ui/page.tsx";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
import { type Loader, useLoaded } from "../../ui/use-loaded.ts";
import { type ChallengeDeal, challengeDeal } from "./challenge-deal.ts";
import { ResultCard, SideBySide, soloResultOf, TwoColumns } from "./side-by-side.tsx";
import styles from "./challenge-page.module.css";

export default function ChallengePage() {
  const fragment = useFragment();
  const challenge = useMemo(() => decodeChallenge(fragment), [fragment]);
  useTabTitle(
    "fault" in challenge ? challengeAFriend : words.gameChallenge({ game: GAME_ENTRIES[challenge.game].title }),
  );
  if ("fault" in challenge) return <BrokenLink fault={challenge.fault} words={words} />;
  return <ChallengeOrReply key={fragment} challenge={challenge} />;
}

const loadNoPuzzle: Loader<DailySettings | null> = async () => ({ default: null });

function ChallengeOrReply({ challenge }: { challenge: Challenge }) {
  const ui = useLoaded(GAME_ENTRIES[challenge.game].load);
  const settings = useLoaded((challenge.day && DAILIES[challenge.game]) || loadNoPuzzle);
  if (!ui || settings === undefined) return <Loading />;
  return <Opened challenge={challenge} ui={ui} settings={settings} />;
}

function Opened({ challenge, ui, settings }: { challenge: Challenge; ui: GameUi; settings: DailySettings | null }) {
  const { game, results } = challenge;
  // A reply often lands in a group, where others may want a go against whoever sent it.
  const latest = { ...challenge, results: results.slice(-1) };
  const [found] = useState(() => challengeDeal(latest, settings, dayOf(new Date())));
  if (results.length === 1) {
    return found.barred ? (
      <Barred game={game} {...found} />
    ) : (
      <ChallengeScreens challenge={challenge} ui={ui} {...found} />
    );
  }
  return (
    <SideBySide challenge={challenge} ui={ui} yours={results.findIndex((result) => isOwnResult(game, result))}>
      {!found.barred && !found.deal.read().progress?.endedAt && (
        <>
          <p class="quiet">{words.replaysSpoil}</p>
          <a class="button" href={`#${encodeChallenge(latest)}`}>
            {words.playItToo}
          </a>
        </>
      )}
    </SideBySide>
  );
}

function Barred({ game, barred, countsFor }: ChallengeDeal & { game: GameId }) {
  const newDeal = (
    <Link to={`/play/${game}`} look="button primary">
      {words.playNewDeal}
    </Link>
  );
  const [title, why] =
    barred === "early" && countsFor
      ? [notYet, comesOn({ date: describeDay(countsFor) })]
      : barred === "own"
        ? [words.yourOwn, words.sendItOn]
        : [words.knownDeal, words.oneGoEach];
  return (
    <DeadEnd title={title} action={newDeal}>
      {why}
    </DeadEnd>
  );
}

/** A challenge's screens: the invitation, the game, and both results. */
function ChallengeScreens({ challenge, ui, deal, countsFor }: ChallengeDeal & { challenge: Challenge; ui: GameUi }) {
  const table = useSoloTable(deal, ui);
  const [accepted, setAccepted] = useState(false);
  const { game } = challenge;
  const rival = itemAt(challenge.results, 0);

  if (table.frame.view.result && !table.lastLook) {
    const yours = resultOf(table.game);
    const reply = (name: string) => ({ ...challenge, results: [rival, { ...yours, name }] });
    return (
      <SideBySide challenge={reply(yours.name)} ui={ui} yours={1}>
        <StorageWarning soloGame={table.soloGame} />
        <ChallengeButton challengeFrom={reply} isReply />
        <StrayTapShield screen />
      </SideBySide>
    );
  }

  if (accepted || table.isBegun) {
    const toBeat = words.toBeat({ count: soloResultOf(game, ui, rival)?.count ?? 0 });
    return (
      <SoloScreen table={table} banner={words.banner(rival)}>
        <Figures figures={[ui.soloResult(table.frame.view)?.figure, toBeat]} />
      </SoloScreen>
    );
  }

  const { title, blurb } = GAME_ENTRIES[game];
  return (
    <MessagePage>
      <div>
        <p class="eyebrow" translate={false}>
          {title}
        </p>
        <Heading>{words.challengesYou(rival)}</Heading>
      </div>
      <TwoColumns>
        <Cover game={game} look={styles.cover} />
        <ResultCard game={game} ui={ui} result={rival} />
      </TwoColumns>
      <p class="quiet">{blurb}</p>
      <p>{countsFor ? describeDaily(countsFor) : words.sameDeal}</p>
      <Button look="button primary" onClick={() => setAccepted(true)}>
        {words.play}
      </Button>
    </MessagePage>
  );
}

function describeDaily(day: Day): string {
  return (day < dayOf(new Date()) ? words.pastDaily : words.countsAsDaily)({ date: describeDay(day) });
}
