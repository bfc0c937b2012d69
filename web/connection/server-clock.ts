export interface ServerClock {
  now(): number;
  /** Takes in a message's time, and says by how many milliseconds the message was held up. */
  hear(serverTime: number, firstOnConnection: boolean): number;
}

/** The server's time, kept without the device's own clock, which may be minutes off. */
export function serverClock(): ServerClock {
  let offset = 0;
  return {
    now: () => performance.now() + offset,
    hear(serverTime, firstOnConnection) {
      const sample = serverTime - performance.now();
      // A delay only ever makes a sample smaller, so the largest is the truest.
      offset = firstOnConnection ? sample : Math.max(offset, sample);
      return offset - sample;
    },
  };
}
