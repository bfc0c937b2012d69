import "../screens/result/solo-stats.css";

/** Three numbers side by side, as in a game played alone in a room. */
export function Figures({ figures }: { figures: [count: number | null, label: string][] }) {
  return (
    <ul class="solo-stats plain-list">
      {figures.map(([count, label]) => (
        <li key={label}>
          <b>{count ?? "–"}</b> {label}
        </li>
      ))}
    </ul>
  );
}
