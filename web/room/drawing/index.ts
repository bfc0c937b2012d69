// Every screen of drawing the cards. It is one chunk, which is fetched only in a room that draws.
import { Gallery } from "./gallery.tsx";
import { Round } from "./round.tsx";
import { TakeOutButton } from "./take-out.tsx";
import { TvGallery } from "./tv-gallery.tsx";
import { RoundControls, TvRound, WatchedRound } from "./tv-round.tsx";

export default { Round, TvRound, WatchedRound, RoundControls, Gallery, TvGallery, TakeOutButton };
