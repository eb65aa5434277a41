import { useMutation } from '@tanstack/react-query';
import { CircleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { OWNER } from '../../../domain/member.ts';
import { Button } from '../../components/button.tsx';
import { Command } from '../../components/command.tsx';
import { Field } from '../../components/field.tsx';
import { TextInput } from '../../components/text-input.tsx';
import { useSession } from '../../lib/session/session.ts';
import { explainSignIn, signIn, tokenInLink } from '../../lib/session/sign-in.ts';
import { t } from '../../lib/text/t.ts';
import { LanguageChoice } from './language-choice.tsx';

/** Stands in for whatever screen the address names, so that signing in leads straight to it. */
export function SignInPage(): ReactNode {
  const text = t.signIn;
  const { reason } = useSession();
  const [pasted, setPasted] = useState('');
  const attempt = useMutation({ mutationFn: () => signIn(tokenInLink(pasted) ?? pasted.trim()) });
  useEffect(() => {
    document.title = t.common.title(text.title, 0);
  }, []);

  // Still here after the server agreed: the browser did not keep the cookie.
  const outcome = attempt.isSuccess ? text.noCookie : attempt.error && explainSignIn(attempt.error);
  const problem = attempt.isIdle ? !pasted && reason : outcome;
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-104 flex-col px-4 pt-[16dvh] pb-8">
      <img src="/icon.svg" alt="" className="mx-auto size-10" />
      <h1 className="mt-4 text-center font-semibold text-[22px] leading-8 tracking-tight">{text.heading}</h1>
      <p className="text-center text-muted">{text.lead}</p>
      <form
        className="mt-6 flex flex-col gap-3 rounded-xl bg-surface p-5 shadow-card"
        onSubmit={(event) => {
          event.preventDefault();
          if (!attempt.isPending) attempt.mutate();
        }}
      >
        <Field label={text.token}>
          {(control) => (
            <TextInput
              {...control}
              type="password"
              autoComplete="current-password"
              autoFocus
              required
              aria-invalid={attempt.isError}
              placeholder={text.tokenHint}
              value={pasted}
              onChange={(event) => {
                setPasted(event.target.value);
                attempt.reset();
              }}
            />
          )}
        </Field>
        {problem && (
          <p role="alert" className="flex gap-2 rounded-lg bg-danger-soft px-3 py-2 text-danger">
            <CircleAlert className="mt-0.75" />
            <span className="wrap-anywhere min-w-0">{problem}</span>
          </p>
        )}
        <Button type="submit" variant="primary">
          {attempt.isPending ? text.signingIn : text.title}
        </Button>
      </form>
      <div className="mt-5 flex flex-col items-center gap-2 px-5 text-center text-muted text-xs">
        <p className="text-balance">{text.help}</p>
        <Command text={`tasuki token create ${OWNER}`} />
      </div>
      <LanguageChoice />
    </main>
  );
}
