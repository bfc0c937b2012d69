// The tools that change how a player is shown.
import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/player-tools";
import { rememberHelp } from "../../device/help.ts";
import { rememberName } from "../../device/identity.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";
import { NameForm } from "../name-form.tsx";
import { hasSayOver } from "./has-say.ts";
import type { ToolProps } from "./tools.ts";

export function ChangeName({ visit, player, onDone }: ToolProps) {
  const { session, me } = visit;
  const [isTyping, setIsTyping] = useState(false);
  const [saved, setSaved] = useState<string | false>(false);
  // The device keeps the name as the room has tidied it, unless the room shows a picture's in its place.
  useLayoutEffect(() => {
    if (!saved) return;
    const name = player.goesByPicture ? saved : player.name;
    if (player === me) rememberName(name);
    if (player.help && player.holder === me?.id) rememberHelp(name, player.help);
    onDone();
  }, [saved]);

  const { id, bot } = player;
  if (bot || !hasSayOver(visit, player)) return null;
  if (!isTyping) return <Button onClick={() => setIsTyping(true)}>{words.changeName}</Button>;
  // A name that the room refuses stays in its field.
  const rename = async (name: string) =>
    name ? setSaved((await session.send({ type: "rename", member: id, name })) && name.trim()) : setIsTyping(false);
  return (
    <NameForm
      name=""
      label={words.newName}
      action={words.save}
      forAnother={player !== me}
      takesFocus
      inline
      onSubmit={rename}
    />
  );
}

const loadPictures = () => import("../picture-dialog.tsx");

export function ChangePicture({ visit, player, onDone }: ToolProps) {
  const [isOpen, setIsOpen] = useState(false);
  const PictureDialog = useLoadedDialog(isOpen && loadPictures, onDone);
  if (!visit.mine.includes(player)) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{words.changePicture}</Button>
      {PictureDialog && <PictureDialog visit={visit} onClose={onDone} />}
    </>
  );
}
