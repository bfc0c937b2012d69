import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import styles from "./pile.module.css";

export function Pile({ tiles, look }: { tiles: ComponentChildren[]; look?: string }) {
  return (
    <span class={clsx(styles.root, look)}>
      {tiles.map((tile, index) => (
        <span key={index}>{tile}</span>
      ))}
    </span>
  );
}
