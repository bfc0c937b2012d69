// The places on a laptop or a tablet, which is the only big screen that people on a video call have.
import * as words from "#words/table";
import { otherPlaces } from "#words/tv";
import { onPodium } from "./outcome.ts";
import { PlaceList, type Placing } from "./place-list.tsx";
import { Podium } from "./podium.tsx";
import styles from "./wide-places.module.css";

function Leaders({ placings }: { placings: Placing[] }) {
  return <Podium placings={placings} label={words.places} look={styles.podium} />;
}

function Others({ placings }: { placings: Placing[] }) {
  const others = placings.slice(onPodium(placings).length);
  return others[0] ? <PlaceList variant="result" label={otherPlaces} placings={others} look={styles.others} /> : null;
}

export default { Leaders, Others };
