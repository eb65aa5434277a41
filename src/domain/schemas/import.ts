import { z } from 'zod';
import { DATE_ORDERS, FORMATS } from '../import/formats.ts';
import { PRIORITIES, STATUSES } from '../task.ts';
import { Handle } from './values.ts';

const Status = z.enum(STATUSES);
const Priority = z.enum(PRIORITIES);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const ImportOptions = z.strictObject({
  dateOrder: z.enum(DATE_ORDERS).optional().describe('How to read 01/02/2026.'),
  timeZone: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as Europe/Berlin')
    .optional()
    .describe('For times that name none. Default: UTC.'),
  statuses: z.record(z.string(), Status).optional().describe("What the file's own statuses mean."),
  priorities: z.record(z.string(), Priority).optional(),
  members: z
    .record(z.string(), Handle.nullable())
    .optional()
    .describe('Which member each name in the file is; null for none.'),
  skipInvalid: z.boolean().optional().describe('Import the rest when some tasks cannot be read.'),
});

const place = z.string().describe('Where in the source: "Row 5", "Issue #12" or a file.');

const Skipped = z.object({
  place,
  title: z.string(),
  kind: z.enum(['invalid', 'present']).describe('It cannot be read, or the board has it already.'),
  reason: z.string(),
});

export const ImportReport = z
  .object({
    format: z.enum(FORMATS),
    counts: z.object({
      tasks: z.number(),
      comments: z.number(),
      invalid: z.number(),
      present: z.number(),
      warnings: z.number(),
      starting: z.number().describe("Open tasks that an agent's runner will start."),
    }),
    tasks: z
      .array(z.object({ place, title: z.string(), status: Status, assignee: z.string().nullable() }))
      .describe('The first 100.'),
    skipped: z.array(Skipped).describe('The first 1,000, the invalid ones first.'),
    warnings: z
      .array(z.object({ place, reason: z.string() }))
      .describe('What is left out of a task that is imported. The first 1,000.'),
    unused: z.array(z.string()).describe('Columns or fields that hold something and are not imported.'),
    statuses: z
      .array(z.object({ name: z.string(), means: Status.nullable() }))
      .describe('Those that Tasuki does not know by name.'),
    priorities: z.array(z.object({ name: z.string(), means: Priority.nullable() })),
    members: z
      .array(z.object({ name: z.string(), means: z.string().nullable() }))
      .describe('Each assignee and responsible person, and the member that it is taken for.'),
    dates: z.object({
      ambiguous: z.boolean().describe('Whether any date can be read in two ways.'),
      order: z.enum(DATE_ORDERS).nullable().describe("As given, or as the file's other dates show."),
      timeZone: z.string().nullable().describe('The zone used, if any time names none.'),
    }),
    imported: z
      .object({ first: z.string(), last: z.string() })
      .nullable()
      .describe('The new ids. Null in a preview, and when there was nothing to add.'),
  })
  .meta({ id: 'ImportReport' });

export type ImportOptions = z.infer<typeof ImportOptions>;
export type ImportReport = z.infer<typeof ImportReport>;
export type Skipped = z.infer<typeof Skipped>;
