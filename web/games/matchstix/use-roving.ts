import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface RovingProps {
  tabIndex: number;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Makes the buttons of a list one tab stop, with arrow keys between them. `keys` names them in order. */
export function useRoving(keys: string[]) {
  const list = useRef<HTMLUListElement>(null);
  const [lastFocused, setLastFocused] = useState("");
  const tabStop = keys.includes(lastFocused) ? lastFocused : keys[0];
  const buttons = () => [...(list.current?.querySelectorAll("button") ?? [])];
  const focus = () =>
    buttons()
      .find(({ tabIndex }) => tabIndex === 0)
      ?.focus();

  // Someone's move may take a button from under the focus, which then goes to another.
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !list.current?.contains(document.activeElement)) focus();
  });

  function onKeyDown(event: KeyboardEvent): void {
    const all = buttons();
    const index = all.indexOf(event.currentTarget as HTMLButtonElement);
    const topOf = (button?: Element) => button?.closest("li")?.offsetTop;
    const inRow = all.filter((button) => topOf(button) === topOf(all[0])).length;
    const down = inRow < all.length ? inRow : 1;
    const right = document.dir === "rtl" ? -1 : 1;
    const step = { ArrowRight: right, ArrowLeft: -right, ArrowDown: down, ArrowUp: -down }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    all[(index + step + all.length) % all.length]?.focus();
  }

  const propsOf = (key: string): RovingProps => ({
    tabIndex: key === tabStop ? 0 : -1,
    onFocus: () => setLastFocused(key),
    onKeyDown,
  });
  return { list, propsOf, focus };
}
