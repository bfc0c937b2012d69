import "./ui/styles/index.css";
import { render } from "preact";
import { languageNeedsNetwork } from "#words/ui";
import { App } from "./app.tsx";
import { keepToChosenLanguage } from "./device/language.ts";
import { ignoreSecondPresses, ignoreSecondTaps } from "./ui/second-tap.ts";
import { showToast } from "./ui/toast.tsx";
import { keepUpUnderTranslation } from "./ui/translator.ts";

const root = document.getElementById("app");
// Some browsers can read this script, and would fail only at the board.
if (root && "ResizeObserver" in window && "ListFormat" in Intl) {
  document.getElementById("too-old")?.remove();
  ignoreSecondTaps(root);
  ignoreSecondPresses();
  keepUpUnderTranslation(root);
  if (keepToChosenLanguage(() => showToast(languageNeedsNetwork))) render(<App />, root);
}
