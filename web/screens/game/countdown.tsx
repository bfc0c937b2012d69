import { useEffect } from "preact/hooks";
import { useTicking } from "../../components/use-ticking.ts";
import { playSound } from "../../feedback/sound.ts";

const SHOWN_FROM = 5;

interface CountdownProps {
  deadline: number;
  serverNow(): number;
  audible: boolean;
}

/** The last seconds of a clock, over the board. Taps go through it. */
export function Countdown({ deadline, serverNow, audible }: CountdownProps) {
  const seconds = useTicking(() => {
    const left = Math.ceil((deadline - serverNow()) / 1000);
    return left > 0 && left <= SHOWN_FROM ? left : 0;
  });
  useEffect(() => {
    if (seconds && audible) playSound("tick");
  }, [seconds]);

  return seconds ? (
    <div key={seconds} class="countdown" role="timer" aria-label={`${seconds} seconds left`}>
      {seconds}
    </div>
  ) : null;
}
