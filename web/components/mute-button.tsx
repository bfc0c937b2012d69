import { muted, toggleMute } from "../feedback/sound.ts";
import { IconButton } from "./icon.tsx";

export function MuteButton() {
  const label = muted.value ? "Unmute" : "Mute";
  return <IconButton icon={muted.value ? "muted" : "sound"} label={label} onClick={toggleMute} />;
}
