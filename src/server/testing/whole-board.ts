export const exportOf = async ({ app }) => (await app.request('/api/v1/export')).text();

export const importInto = ({ app }, body) =>
  app.request('/api/v1/import', { method: 'POST', headers: { 'Tasuki-Actor': 'owner' }, body });

/** All that the API says of a board, but for what depends on runners. */
export async function everythingOn({ owner }) {
  const all = { limit: 200 };
  const tasks = [];
  for (const { id } of (await owner.listTasks(all)).items) {
    const executions = [];
    for (const run of (await owner.listExecutions(id, all)).items) {
      executions.push([await owner.getExecution(run.id), await owner.listRunEvents(run.id, all)]);
    }
    tasks.push({
      task: await owner.getTask(id),
      comments: await owner.listComments(id, all),
      transfers: await owner.listTransfers(id, all),
      operations: await owner.listOperations(id, all),
      authority: await owner.getAuthority(id),
      activity: await owner.getTimeline(id, { ...all, tab: 'activity' }),
      brief: await owner.getBrief(id),
      executions,
    });
  }
  return { tasks, members: await owner.listMembers(all), inbox: await owner.getInbox(all) };
}
