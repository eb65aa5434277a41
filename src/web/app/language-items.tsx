import { Check, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { MenuGroup, MenuItem } from '../components/menu.tsx';
import { changeLanguage, LANGUAGE_CODES, LANGUAGES, language } from '../lib/text/languages.ts';
import { t } from '../lib/text/t.ts';

export function LanguageItems(): ReactNode {
  return (
    <MenuGroup label={t.common.language}>
      {LANGUAGE_CODES.map((code) => (
        <MenuItem
          key={code}
          role="menuitemradio"
          aria-checked={code === language}
          onSelect={() => changeLanguage(code)}
        >
          <Languages className="mx-0.75 text-muted" />
          <span lang={code} className="flex-1">
            {LANGUAGES[code].name}
          </span>
          {code === language && <Check className="text-accent" />}
        </MenuItem>
      ))}
    </MenuGroup>
  );
}
