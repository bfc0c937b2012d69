import { clsx } from "clsx";
import type { AnytimeView } from "../../../../src/protocol/anytime.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import { Page } from "../../../ui/page.tsx";
import type { RoomScreenProps } from "../mode.ts";
import { Leaders } from "./leaders.tsx";
import { Title } from "./title.tsx";
import styles from "./on-tv.module.css";

/** A big screen invites the room, and names the leaders. */
export function OnTv({ visit, ui, view, invite }: RoomScreenProps & { ui: GameUi; view: AnytimeView }) {
  return (
    <Page sofa>
      <div class={styles.root}>
        <section class={clsx("panel stack", styles.invite)}>
          <Title room={visit.room} view={view} ui={ui} />
          <div class={styles.ways}>{invite}</div>
        </section>
        <Leaders view={view} viewpoint={visit.viewpoint} look={styles.leaders} />
      </div>
    </Page>
  );
}
