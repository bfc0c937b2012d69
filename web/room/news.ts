import { useEffect, useRef } from "preact/hooks";
import type { Visit } from "../session/visit.ts";
import type { RoomUi } from "../table/modes/mode.ts";
import { showToast } from "../ui/toast.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { mayBeNews } from "./may-be-news.ts";
import { useReactions } from "./reactions.tsx";

const loadNews = () => import("./news-between.ts");

/** Shows a toast for changes in the room that nothing else on the screen would reveal. */
export function useNews(visit: Visit, ui: RoomUi | undefined): void {
  const { session, room, me, viewpoint } = visit;
  useReactions(visit);
  const told = useRef(room);
  const isDue = mayBeNews(told.current, room);
  const newsBetween = useLoaded(isDue && loadNews);
  useEffect(() => {
    if (isDue && !newsBetween) return;
    const news = newsBetween?.(told.current, room, me?.id);
    told.current = room;
    news?.forEach(showToast);
  }, [room, newsBetween]);

  const frame = session.frame.value;
  useEffect(() => {
    const timeout = frame && ui?.describeTimeout?.(frame, viewpoint);
    if (timeout) showToast(timeout);
  }, [frame]);
}
