// What only someone who plays alone sees. It is one chunk, which `useSoloParts` fetches.
import { SoloStats } from "../../table/solo-stats.tsx";
import { ChallengeOffer } from "./challenge-offer.tsx";
import { PauseWhileSetAside } from "./pause-while-set-aside.ts";

export default { PauseWhileSetAside, ChallengeOffer, SoloStats };
