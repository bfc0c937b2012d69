import type { Scene } from "./scene.ts";

/** What everyone but the host sees in place of the host's button. */
export function WaitingForHost({ scene: { host }, children }: { scene: Scene; children: string }) {
  return (
    <div class="next-step">
      <p class="waiting-for" role="status">
        <bdi>{host?.name ?? "The host"}</bdi> {host?.present ? children : "is away. Someone else takes over soon."}
      </p>
    </div>
  );
}
