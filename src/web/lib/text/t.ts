import type { Dictionary } from './en/dictionary.ts';
import { LANGUAGES, language } from './languages.ts';

document.documentElement.lang = language;

/**
 * The interface's text. It is awaited here, so that any module can read it as it loads. A dictionary must
 * therefore import only types from outside its folder: the page's script would wait for it, and it for the script.
 */
export const t: Dictionary = (await LANGUAGES[language].load()).dictionary;
