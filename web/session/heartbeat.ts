// A room looks at who is there only while it is awake, and a message wakes it for less than an alarm costs.

const STEADY_EVERY = 4000;
const IDLE_EVERY = 30_000;

/**
 * Sees to it that the room hears from a member regularly. While `isSteady`, each heartbeat promises the next, and the
 * room takes a few seconds of silence for an outage.
 */
export function createHeartbeat(send: (text: string) => void, isSteady: () => boolean) {
  let timer: number | undefined;
  let promised = false;

  function beat(): void {
    promised = timer !== undefined && isSteady();
    send(JSON.stringify({ type: "heartbeat", steady: promised || undefined }));
    putOff();
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = window.setTimeout(beat, promised ? STEADY_EVERY : IDLE_EVERY);
  }

  function putOff(): void {
    if (timer !== undefined) schedule();
  }

  return {
    /** Sends one now. Until `follow` has been called it promises nothing, and no other comes after it. */
    beat,
    /** Any other message does as well as a heartbeat. */
    putOff,
    /** Starts beating, and makes or takes back the promise at once if the answer of `isSteady` has changed. */
    follow(): void {
      if (timer === undefined) schedule();
      if (isSteady() !== promised) beat();
    },
    stop(): void {
      clearTimeout(timer);
      timer = undefined;
      promised = false;
    },
  };
}
