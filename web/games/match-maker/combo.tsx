import "./combo.css";

const LONGEST_BURST = 8;

interface ComboProps {
  streak: number;
  /** The rows of the matched cards, each as a share of the board's height. */
  avoid: number[];
}

/** It grows with the streak up to a limit, which keeps it cheap, and its label keeps clear of the pair on show. */
export function Combo({ streak, avoid }: ComboProps) {
  const power = Math.min(streak, LONGEST_BURST);
  const sparks = power * 4 + 4;
  const clearance = (top: number) => Math.min(0.25, ...avoid.map((row) => Math.abs(row - top)));
  const top = [0.5, 0.3, 0.7, 0.15, 0.85].reduce((best, next) => (clearance(next) > clearance(best) ? next : best));
  return (
    <div class="combo" aria-hidden="true" style={{ "--power": power, "--top": `${top * 100}%` }}>
      {Array.from({ length: sparks }, (_, spark) => (
        <i key={spark} style={{ "--angle": `${(spark * 360) / sparks}deg` }} />
      ))}
      <b>{streak} in a row!</b>
    </div>
  );
}
