// The same count as the test of the budget makes.
import { importFromTests, newPhone, startBrowser } from "../phone.ts";
import { figure, type Result } from "../report.ts";
import { startMatchbox } from "../workerd.ts";

export async function size(): Promise<Result[]> {
  const { clientsOf } = await importFromTests("support/client.ts");
  const { codeBytesByLanguage, urlsFetchedInAGame } = await importFromTests("browser/support/downloads.ts");
  const url = await startMatchbox();
  const urls = await urlsFetchedInAGame(await newPhone(await startBrowser(), url), await clientsOf(url).host());
  const bytes: { en: number } = await codeBytesByLanguage(url, urls);
  const [tag, most] = Object.entries(bytes).reduce((one, other) => (other[1] > one[1] ? other : one));
  return [
    {
      what: "Script and style to join and play",
      value: bytes.en / 1000,
      unit: "KB",
      atMost: 56,
      from: "English, gzipped",
    },
    {
      what: "The largest language, above that",
      value: (most - bytes.en) / 1000,
      unit: "KB",
      atMost: 4,
      from: `\`${tag}\`, ${figure(most / 1000)} KB`,
    },
  ];
}
