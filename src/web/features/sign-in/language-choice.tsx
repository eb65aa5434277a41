import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { changeLanguage, LANGUAGE_CODES, LANGUAGES, language } from '../../lib/text/languages.ts';
import { t } from '../../lib/text/t.ts';

/** Offers the other languages, as the person's menu is out of reach until they have signed in. */
export function LanguageChoice(): ReactNode {
  return (
    <fieldset aria-label={t.common.language} className="mt-auto flex flex-wrap justify-center gap-1 pt-8">
      {LANGUAGE_CODES.filter((code) => code !== language).map((code) => (
        <Button key={code} lang={code} variant="ghost" size="sm" onClick={() => changeLanguage(code)}>
          {LANGUAGES[code].name}
        </Button>
      ))}
    </fieldset>
  );
}
