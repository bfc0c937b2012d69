/** Each language by its tag, with no region, and under its own name. All but English have a folder in translations/. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  es: "Español",
  pt: "Português",
  fr: "Français",
  de: "Deutsch",
  it: "Italiano",
  pl: "Polski",
  uk: "Українська",
  ar: "العربية",
  hi: "हिन्दी",
  zh: "简体中文",
  ja: "日本語",
};
