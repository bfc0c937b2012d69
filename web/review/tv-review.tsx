import type { Scene } from "../screens/room/scene.ts";
import { GameReview } from "./review.tsx";
import { useRecord } from "./use-record.ts";

/** The review in short, beside a TV's final count. */
export default function TvReview({ scene, startedAt }: { scene: Scene; startedAt: number }) {
  const replay = useRecord(scene.connection, startedAt);
  return typeof replay === "object" ? <GameReview replay={replay} members={scene.members} brief /> : null;
}
