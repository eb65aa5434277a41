export const runs = {
  diff: {
    added: (lines: number): string => `+${lines.toLocaleString('en')}`,
    removed: (lines: number): string => `−${lines.toLocaleString('en')}`,
  },
};
