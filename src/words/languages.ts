/** Each language by its tag, with no region, and under its own name. All but English have a folder in translations/. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  es: "Español",
  pt: "Português",
  fr: "Français",
  de: "Deutsch",
  it: "Italiano",
  ar: "العربية",
  hi: "हिन्दी",
};
