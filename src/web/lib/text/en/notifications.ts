export const notifications = {
  label: 'Desktop notifications',
  offer: 'Get a desktop notification when something needs you.',
  turnOn: 'Turn on',
  decline: 'No thanks',
  on: 'Desktop notifications are on while Tasuki is open in a tab.',
  unavailable: {
    denied:
      'The browser blocks notifications from this site. Allow them in its site settings, beside the address.',
    unsupported: 'The browser offers no notifications here. They need HTTPS or localhost.',
  },
  about: (task: string, title: string, from: string | null): string =>
    `${from ? `${from} · ` : ''}${task} ${title}`,
  many: (count: number): string => `${count.toLocaleString('en')} new items in your Inbox`,
};
