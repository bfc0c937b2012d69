import { useState } from "preact/hooks";
import * as words from "#words/home";
import { title as privacy } from "#words/privacy";
import { howToPlay } from "#words/rules";
import { credits } from "#words/static";
import { staticPathOf } from "../../../src/protocol/static-pages.ts";
import { listGames } from "../../games/list.ts";
import { Button, Link } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";

/** The rules, and what few people need. */
export function About() {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="text-button" onClick={() => setIsOpen(true)}>
        {words.about}
      </Button>
      {isOpen && (
        <Dialog title={words.about} onClose={() => setIsOpen(false)}>
          {listGames().map(([game, { title }]) => {
            const rules = staticPathOf(`/rules/${game}`);
            return (
              rules && (
                <a key={game} class="button" href={rules}>
                  {howToPlay({ game: title })}
                </a>
              )
            );
          })}
          <Link to="/move" look="button">
            {words.move}
          </Link>
          <div class="links">
            <a class="text-button" href="/privacy">
              {privacy}
            </a>
            <a class="text-button" href="/credits">
              {credits}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}
