// The way from a host's set-up to everyone's helping hand.
import { useState } from "preact/hooks";
import * as words from "#words/help-switch";
import { done } from "#words/set-up";
import { listOf } from "../../../src/words/grammar.ts";
import type { SetUp } from "../../table/modes/mode.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { HelpSwitch, maySetHelp } from "./help-switch.tsx";
import styles from "./help-offer.module.css";

/** More names than this would not fit on a line. */
const MOST_NAMED = 3;

/** With `ifSuggested`, it shows only if someone has help already, or a small child seems to be playing. */
export function HelpOffer({ visit, game, players, choices, ifSuggested }: SetUp & { ifSuggested?: boolean }) {
  const [isOpen, setIsOpen] = useState(false);
  const inReach = players.filter((player) => maySetHelp(visit, player));
  const helped = players.filter(({ help }) => help);
  // While a presenter hides names, everyone goes by a picture, however old they are.
  const hasNonReader = !visit.room.presenter?.namesHidden && players.some(({ goesByPicture }) => goesByPicture);
  const isSuggested = helped[0] || hasNonReader || game.isForSmallChildren?.(choices.options);
  const isShown = inReach[0] && (!ifSuggested || isSuggested || isOpen);
  if (!isShown) return null;

  const names = helped.length <= MOST_NAMED && listOf(helped.map(({ name }) => name));
  const plain = ifSuggested && !helped[0] ? words.forASmallChild : words.helpingHand;
  const close = () => setIsOpen(false);
  return (
    <>
      <Button look={`text-button ${styles.root}`} onClick={() => setIsOpen(true)}>
        <span>{names ? words.whoHasIt({ names }) : plain}</span>
      </Button>
      {isOpen && (
        <Dialog title={words.helpingHand} onClose={close}>
          <p>{words.whatFor}</p>
          {inReach.map((player) => (
            <HelpSwitch key={player.id} visit={visit} player={player} isListed />
          ))}
          <Button look="button primary" onClick={close}>
            {done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
