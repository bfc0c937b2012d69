import { Dialog } from "../../ui/dialog.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import { PLAYER_TOOLS, type ToolProps } from "./tools.ts";
import styles from "./player-dialog.module.css";

export default function PlayerDialog(props: ToolProps) {
  const { player, onDone } = props;
  const title = (
    <span class={styles.title}>
      <Avatar player={player} />
      <Name>{player.name}</Name>
    </span>
  );
  return (
    <Dialog title={title} look={styles.root} onClose={onDone}>
      {PLAYER_TOOLS.map((Tool, place) => (
        <Tool key={place} {...props} />
      ))}
    </Dialog>
  );
}
