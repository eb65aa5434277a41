export const unread = {
  mark: 'New since you last looked',
  markAll: 'Mark everything as seen',
  markedAll: 'Everything is marked as seen',
};
