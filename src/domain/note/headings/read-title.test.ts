import { expect, test } from 'vitest';
import { readTitle } from './read-title.ts';

const TITLES = {
  decisions: [
    'Key technical decisions',
    'Decisions that still bind us',
    'keyDecisions',
    'Keputusan & alasan',
    '2. 設計上の判断',
    '三、关键设计决策',
  ],
  assumptions: ['Constraints/Assumptions', 'ASUMSI AKTIF', '前提・制約', '未验证的假设'],
  triedFailed: [
    "What didn't work",
    'Dead ends (do not retry)',
    'Pendekatan yang gagal',
    '試したがダメだったこと',
    '尝试过但失败的方法',
  ],
  openQuestions: [
    'Decisions needed',
    'Blockers / open questions',
    'Questions for Ada',
    'Perlu keputusan',
    '判断待ち',
    '待确认事项',
  ],
  filesTouched: [
    'Key files modified',
    'Files (changed)',
    'modified_files',
    'File yang diubah/dibuat',
    '作成・変更したファイル',
    '本次改动文件清单',
  ],
  checksRun: [
    'Commands run',
    'Verification performed on Friday',
    'Verification steps and results',
    'Cara verifikasi dan hasil',
    '検証コマンドと結果',
    '验证命令和结果',
    'Hasil pengujian',
    '最終検証',
    '当前测试状态',
  ],
  nextStep: [
    'What to do next, in order',
    '接续步骤',
    'Next steps after handoff',
    'Yang perlu dilanjutkan',
    '次のセッションでやること',
    '建议下一步',
  ],
  none: [
    ...[
      'How to test',
      'Verification steps',
      'Test plan',
      'Files to modify',
      'Important files',
      'What was not changed',
    ],
    ...['Next.js setup', 'Next session handoff', 'Input validation', 'Remaining work', 'Resolved questions'],
    ...[
      'Cara verifikasi',
      'File yang perlu dibaca',
      '変更予定ファイル',
      '動作確認手順',
      '需要修改的文件',
      '验证步骤',
    ],
  ],
};

test.each(Object.entries(TITLES).flatMap(([field, titles]) => titles.map((title) => [title, field])))(
  'reads %j as %s',
  (title, field) => {
    expect(readTitle(title).field ?? 'none').toBe(field);
  },
);
