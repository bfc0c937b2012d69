import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { ignoreSecondPresses, ignoreSecondTaps } from "./ui/second-tap.ts";
import { keepUpUnderTranslation } from "./ui/translator.ts";

const root = document.getElementById("app");
if (root) {
  ignoreSecondTaps(root);
  ignoreSecondPresses();
  keepUpUnderTranslation(root);
  render(<App />, root);
}
