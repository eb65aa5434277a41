const KB = 1024;

export const LIMITS = {
  titleCharacters: 500,
  textBytes: 256 * KB,
  requestBytes: 4 * KB * KB,
  nesting: 32,
  pageSize: 200,
  waitSeconds: 25,
} as const;
