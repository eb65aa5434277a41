/** Repeats the person's choice of language to the server, which cannot read the browser's storage. */
export const LANGUAGE_COOKIE = 'tasuki_language';

/** The first of the wanted tags (`ja-JP`, `id`) whose language is on offer, else English. */
export function pickLanguage<Code extends string>(
  wanted: readonly (string | undefined)[],
  offered: Code[],
): Code | 'en' {
  const codes = wanted.map((tag) => /[a-z]+/.exec(String(tag).toLowerCase())?.[0]);
  return codes.flatMap((code) => offered.filter((each) => each === code))[0] ?? 'en';
}
