import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/challenge-button";
import { challengeAFriend } from "#words/solo-stats";
import { GAMES } from "../../src/games/list.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { lastName, rememberName, withPicture } from "../device/identity.ts";
import { type Challenge, encodeChallenge } from "../links/challenge.ts";
import { tidyName } from "../links/replay.ts";
import { useInviteOrigin } from "../session/invites.ts";
import type { Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { readName } from "../ui/picture.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import { rememberOwnResult } from "./known-deals.ts";

interface ChallengeProps {
  /** What the link holds, with the sender under this name. `null` while the game's record is on its way. */
  challengeFrom(name: string): Challenge | null;
  /** The link answers a challenge. */
  isReply?: boolean;
  place?: Visit["place"];
}

export function ChallengeButton(props: ChallengeProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look={props.isReply ? "button primary" : "button"} onClick={() => setIsOpen(true)}>
        {props.isReply ? words.sendBack : challengeAFriend}
      </Button>
      {isOpen && <ChallengeDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** Asks who it is from, and makes the link. */
export function ChallengeDialog({ challengeFrom, isReply, place, onClose }: ChallengeProps & { onClose(): void }) {
  const [known] = useState(() => readName(withPicture(lastName())));
  const [name, setName] = useState(known);
  const origin = useInviteOrigin(place);
  const challenge = challengeFrom(tidyName(name) || words.aFriend);
  useLayoutEffect(() => {
    const own = challenge?.results[challenge.results.length - 1];
    if (challenge && own) rememberOwnResult(challenge.game, own);
  }, [!challenge]);

  function textOf(challenge: Challenge): string {
    const greeting = (isReply ? words.answer : words.dare)({ game: GAMES[challenge.game].title });
    return `${greeting}\n${origin}/challenge#${encodeChallenge(challenge)}`;
  }

  const remember = () => name !== known && tidyName(name) && rememberName(tidyName(name));

  /** Enter in the field does what the button does. */
  function send(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    remember();
    event.currentTarget.querySelector("button")?.click();
  }

  return (
    <Dialog title={isReply ? words.sendBack : challengeAFriend} onClose={onClose}>
      <p>{isReply ? words.replyHolds : words.howItWorks}</p>
      <form class="stack" onSubmit={send}>
        <input
          class="field"
          dir="auto"
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          aria-label={words.yourName}
          placeholder={words.yourName}
          maxLength={LIMITS.nameCharacters}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onBlur={remember}
        />
        {challenge ? (
          <ShareButton label={words.sendLink} look="button primary" content={{ text: textOf(challenge) }} />
        ) : (
          <p role="status">{words.oneMoment}</p>
        )}
      </form>
    </Dialog>
  );
}
