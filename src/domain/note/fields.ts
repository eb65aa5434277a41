/** The seven fields of a handoff, under the labels that Tasuki asks agents to use. */
export const FIELD_LABELS = {
  decisions: 'Decisions',
  assumptions: 'Assumptions',
  triedFailed: 'Tried, failed',
  openQuestions: 'Open questions',
  filesTouched: 'Files touched',
  checksRun: 'Checks run',
  nextStep: 'Next step',
} as const;

export type FieldName = keyof typeof FIELD_LABELS;

export const FIELD_NAMES = Object.keys(FIELD_LABELS) as FieldName[];

export function absentFields(fields: Record<FieldName, unknown[] | null>): FieldName[] {
  return FIELD_NAMES.filter((name) => fields[name] === null);
}
