import { z } from 'zod';
import { CommitId, Trigger } from './execution.ts';
import { AnyText, line, Time } from './values.ts';

export const Presence = z.strictObject({
  repos: z
    .array(line(1000))
    .max(500)
    .describe("Every name that a task's repository may select one of its own by."),
});

export const Runner = z.object({
  id: z.string(),
  agent: z.string(),
  repos: z.array(z.string()),
  expiresAt: Time,
});

export const Job = z
  .object({
    id: z.string().describe('Start its execution with this as `job`.'),
    task: z.string(),
    trigger: Trigger,
    repo: z.string().nullable(),
    sessionId: z.string().nullable().describe("The agent's last run on this task, to resume."),
    transfer: z.string().nullable().describe('For note_request: the transfer that the note is for.'),
  })
  .meta({ id: 'Job' });

export const Jobs = z.object({
  items: z.array(Job).describe('Due now, from the top of the column.'),
  soon: z.boolean().describe("Whether another is about to be, as when a drop's Undo is running out."),
});

export const JobQuery = z.object({ runner: line(100) });

const BranchName = z.string().regex(/^\w[\w./-]{0,200}$/, 'must be a plain branch name');

/** Where a runner keeps a task's work. The board only shows it. */
export const Workspace = z
  .object({
    repo: z.string(),
    branch: z.string(),
    baseCommit: z.string(),
    merged: z.boolean().describe("Whether all its work is in the repository's own branch."),
    hasDiff: z.boolean(),
    mergeCommand: z.string(),
  })
  .meta({ id: 'Workspace' });

export const WorkspaceDetail = Workspace.extend({ diff: z.string(), diffCut: z.boolean() });

export const WorkspaceReport = z.strictObject({
  repo: line(1000),
  branch: BranchName,
  baseCommit: CommitId,
  merged: z.boolean(),
  diff: AnyText.optional().describe("The whole task's diff. Left out, the stored one stays."),
});

export type Presence = z.infer<typeof Presence>;
export type Runner = z.infer<typeof Runner>;
export type Job = z.infer<typeof Job>;
export type Jobs = z.infer<typeof Jobs>;
export type Workspace = z.infer<typeof Workspace>;
export type WorkspaceDetail = z.infer<typeof WorkspaceDetail>;
export type WorkspaceReport = z.infer<typeof WorkspaceReport>;
