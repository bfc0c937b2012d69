import type { ComponentChildren } from "preact";
import { Link } from "../../ui/buttons.tsx";
import { path } from "../../ui/navigation.ts";

/** From a room, the puzzles open in a tab of their own, so that going to them is not leaving the room. */
export function PuzzlesLink({ to, look, children }: { to: string; look: string; children: ComponentChildren }) {
  return /^\/(join|watch)\//i.test(path.value) ? (
    <a class={look} href={to} target="_blank" rel="noopener">
      {children}
    </a>
  ) : (
    <Link to={to} look={look}>
      {children}
    </Link>
  );
}
