import {
  Acceptance,
  NewPin,
  NewTask,
  Pin,
  SendBack,
  Task,
  TaskEdit,
  TaskQuery,
  TaskSummary,
} from '../../domain/schemas/task.ts';
import { listOf } from '../../domain/schemas/values.ts';
import { type Route, reading, writing } from '../http/route.ts';
import { createTask } from './create-task.ts';
import { editTask } from './edit-task.ts';
import { pinDecision, unpin } from './pins.ts';
import { listTasks, readTask } from './queries.ts';
import { accept, sendBack } from './review.ts';
import { taskAt } from './task-row.ts';

export const taskRoutes: Route[] = [
  reading(
    { path: '/tasks', summary: 'List and search tasks', query: TaskQuery, answer: listOf(TaskSummary) },
    ({ db }, { query }) => listTasks(db, query),
  ),
  writing(
    { method: 'post', path: '/tasks', summary: 'Create a task', body: NewTask, status: 201, answer: Task },
    (write, { body }) => createTask(write, body),
  ),
  reading({ path: '/tasks/:id', summary: 'Read a task', answer: Task }, async ({ db }, { id }) =>
    readTask(db, await taskAt(db, id)),
  ),
  writing(
    {
      method: 'patch',
      path: '/tasks/:id',
      summary: 'Edit a task or change its status',
      body: TaskEdit,
      answer: Task,
    },
    (write, { id, body }) => editTask(write, id, body),
  ),
  writing(
    {
      method: 'post',
      path: '/tasks/:id/acceptance',
      summary: 'Accept a task in review',
      body: Acceptance,
      answer: Task,
    },
    (write, { id, body }) => accept(write, id, body),
  ),
  writing(
    {
      method: 'post',
      path: '/tasks/:id/send-back',
      summary: 'Send a task in review back',
      body: SendBack,
      answer: Task,
    },
    (write, { id, body }) => sendBack(write, id, body),
  ),
  writing(
    {
      method: 'post',
      path: '/tasks/:id/pins',
      summary: 'Pin a decision',
      body: NewPin,
      status: 201,
      answer: Pin,
    },
    (write, { id, body }) => pinDecision(write, id, body),
  ),
  writing(
    { method: 'delete', path: '/pins/:id', summary: 'Unpin a decision', answer: Pin },
    (write, { id }) => unpin(write, id),
  ),
];
