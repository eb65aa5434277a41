import { z } from 'zod';
import { line, Time } from './values.ts';

export const Token = z
  .object({
    id: z.string(),
    member: z.string(),
    name: z.string().nullable(),
    createdAt: Time,
    createdBy: z.string(),
  })
  .meta({ id: 'Token' });

export const NewToken = z.strictObject({
  name: line(100).optional().describe('What it is for, such as a machine.'),
});

export const CreatedToken = Token.extend({
  token: z.string().describe('Shown this once: only its hash is stored.'),
});

export const SignIn = z.strictObject({ token: line(200) });

export const Session = z.object({
  auth: z.boolean().describe('Whether the board needs sign-in.'),
  member: z.string().nullable().describe('Who is signed in. Null on a board without sign-in.'),
});

export type Token = z.infer<typeof Token>;
export type NewToken = z.infer<typeof NewToken>;
export type CreatedToken = z.infer<typeof CreatedToken>;
export type Session = z.infer<typeof Session>;
